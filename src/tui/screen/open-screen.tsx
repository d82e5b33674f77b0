import type { Readable } from 'node:stream';
import { render } from 'ink';
import { Screen } from './components/screen.tsx';
import { Controller, type Session } from './controller.ts';
import type { Size } from './geometry.ts';
import type { Key } from './input/key.ts';
import type { Capabilities } from './terminal/capabilities.ts';
import { Display } from './terminal/display.ts';
import { InkInput, InkOutput } from './terminal/ink-streams.ts';
import type { Received } from './terminal/key-decoder.ts';
import { readKeys } from './terminal/keyboard.ts';

/** Any terminal: the process's own, or one at the far end of a connection. */
export interface ScreenTerminal {
  readonly input: Readable;
  write(text: string): void;
  readonly size: Size;
  readonly capabilities: Capabilities;
}

export interface ScreenSettings {
  /** Holds until the player picks another. */
  readonly theme?: string;
  /** For Ctrl-Z. Without it, the key does nothing. */
  suspend?(): void;
  /** Says when each key is handled, by calling `handle`. Without it, at once. */
  pace?(received: Received, handle: () => void): void;
}

export interface OpenScreen {
  readonly controller: Controller;
  /** Draws all anew, at the terminal's size. */
  redraw(): void;
  /** Settles when the session has quit, or the screen has failed. */
  readonly closed: Promise<void>;
}

const BELL = '\u0007';

/** Shows a session on a terminal until it quits. It touches nothing of the process, so many can be open at once. */
export function openScreen(
  session: Session,
  terminal: ScreenTerminal,
  { theme, suspend, pace = (_, handle) => handle() }: ScreenSettings = {},
): OpenScreen {
  const controller = new Controller(session, terminal.size, terminal.capabilities, theme);
  const display = new Display((text) => terminal.write(text), terminal.capabilities);
  let isOpen = true;
  const stdout = new InkOutput(terminal.size.width, (frame) => isOpen && display.paint(frame, controller.caret()));
  controller.onTouchUp = (strips) => display.touchUp(strips, controller.caret());

  function redraw(): void {
    stdout.columns = terminal.size.width;
    controller.resize(terminal.size);
    display.clear();
    app.rerender(<Screen controller={controller} onKey={onKey} />);
  }

  function onKey(key: Key): void {
    const name = key.type === 'named' ? key.name : undefined;
    if (name === 'ctrl-c') session.quit();
    else if (name === 'ctrl-l') redraw();
    else if (name === 'ctrl-z') suspend?.();
    else controller.press(key);
  }

  const receive = (received: Received): void =>
    pace(received, () => (received.type === 'keystroke' ? stdin.press(received.bytes) : onKey(received)));
  let stopReading: (() => void) | undefined;
  const stdin = new InkInput((isListening) => {
    if (isListening) stopReading ??= readKeys(terminal.input, receive);
  });

  display.clear();
  // In debug mode Ink writes each frame at once and whole, whether or not `CI` is set.
  const app = render(<Screen controller={controller} onKey={onKey} />, {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  const hasQuit = new Promise<void>((resolve) =>
    session.subscribe(({ type }) => {
      if (type === 'bell') terminal.write(BELL);
      if (type === 'quit') resolve();
    }),
  );
  const closed = Promise.race([hasQuit, app.waitUntilExit().then(() => {})]).finally(() => {
    isOpen = false;
    stopReading?.();
    controller.close();
    app.unmount();
    app.cleanup();
  });
  return { controller, redraw, closed };
}
