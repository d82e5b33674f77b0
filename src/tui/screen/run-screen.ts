import type { Runtime } from '../../app/runtime.ts';
import { Controller } from './controller.ts';
import type { Key } from './input/key.ts';
import { changes, type Patch } from './patch.ts';
import { capabilitiesOf } from './terminal/capabilities.ts';
import { Display } from './terminal/display.ts';
import { TerminalGuard } from './terminal/guard.ts';
import { readKeys } from './terminal/keyboard.ts';
import { Terminal } from './terminal/terminal.ts';

export interface ScreenOptions {
  readonly ascii?: boolean;
  readonly theme?: string;
  /** A guest can't suspend the game, since there must be no way to a shell. */
  readonly isGuest?: boolean;
}

const BELL = '\u0007';

function untilQuit(runtime: Runtime, terminal: Terminal): Promise<void> {
  return new Promise((resolve) => {
    runtime.subscribe(({ type }) => {
      if (type === 'bell') terminal.write(BELL);
      if (type === 'quit') resolve();
    });
  });
}

/** Shows the runtime's activities until the player leaves. One must be open. The terminal is then given back. */
export async function runScreen(runtime: Runtime, { ascii = false, theme, isGuest }: ScreenOptions): Promise<void> {
  if (runtime.hasQuit) return;
  const capabilities = capabilitiesOf(process.env, process.platform, ascii);
  const terminal = new Terminal(process.stdin, process.stdout, capabilities.isConsole);
  const display = new Display((text) => terminal.write(text));
  const controller = new Controller(runtime, terminal.size, capabilities, theme);
  const paint = (patches: readonly Patch[]): void => display.paint(patches, controller.frame().caret);
  const redraw = (): void => {
    controller.resize(terminal.size);
    display.clear();
  };
  const guard = new TerminalGuard(terminal, {
    quit: () => runtime.quit(),
    pause: () => runtime.send({ type: 'pause' }),
    resume: () => runtime.send({ type: 'resume' }),
    redraw,
  });
  const onKey = (key: Key): void => {
    const name = key.type === 'named' ? key.name : undefined;
    if (name === 'ctrl-c') runtime.quit();
    else if (name === 'ctrl-l') redraw();
    else if (name === 'ctrl-z' && !isGuest) guard.suspend();
    else controller.press(key);
  };
  const quit = untilQuit(runtime, terminal);
  const stopReading = readKeys(process.stdin, onKey);
  try {
    terminal.take();
    // The first frame does not wait for Ink, which takes longer to load than all the rest.
    const shown = controller.frame();
    display.clear();
    paint(changes(shown.rows));
    const app = (await import('./mount.tsx')).mount({ controller, shown }, paint);
    await Promise.race([quit, app.waitUntilExit()]).finally(app.unmount);
  } finally {
    stopReading();
    controller.close();
    guard.release();
  }
}
