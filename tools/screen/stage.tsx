/** The screen without a terminal, for the monkey and the tests. It is drawn only when a frame is asked for. */
import { render } from 'ink';
import { Screen } from '../../src/tui/screen/components/screen.tsx';
import type { Controller } from '../../src/tui/screen/controller.ts';
import type { Key } from '../../src/tui/screen/input/key.ts';
import { InkInput, InkOutput } from '../../src/tui/screen/terminal/ink-streams.ts';
import { KeyDecoder } from '../../src/tui/screen/terminal/key-decoder.ts';

export interface Stage {
  /** Sends what a terminal would, and lets any undecided escape or paste end. */
  type(...chunks: string[]): void;
  /** Ink's rows, with their colours. Throws what a component has thrown. */
  rows(): string[];
  close(): void;
}

export function stage(controller: Controller, onKey = (key: Key): void => controller.press(key)): Stage {
  const { scene, regionSources, liveParts } = controller;
  const unannounced = { scene, regionSources, liveParts, subscribe: () => (): void => {} };
  const [stdin, stdout] = [new InkInput(() => {}), new InkOutput(scene().size.width, () => {})];
  const screen = () => <Screen controller={unannounced} onKey={onKey} />;
  const app = render(screen(), {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
  });
  const decoder = new KeyDecoder();
  let drawn = scene();
  return {
    type(...chunks) {
      for (const received of [...chunks.flatMap((chunk) => decoder.decode(chunk)), ...decoder.flush()]) {
        if (received.type === 'keystroke') stdin.press(received.bytes);
        else onKey(received);
      }
    },
    rows() {
      stdout.columns = scene().size.width;
      if (scene() !== drawn) app.rerender(screen());
      drawn = scene();
      if (regionSources.size === 0) throw new Error(`the screen has failed:\n${stdout.frame}`);
      return stdout.frame.split('\n');
    },
    close() {
      controller.close();
      app.unmount();
      app.cleanup();
    },
  };
}
