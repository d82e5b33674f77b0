import type { Runtime } from '../../app/runtime.ts';
import { openScreen } from './open-screen.tsx';
import { capabilitiesOf } from './terminal/capabilities.ts';
import { TerminalGuard } from './terminal/guard.ts';
import { Terminal } from './terminal/terminal.ts';

export interface ScreenOptions {
  readonly ascii?: boolean;
  readonly theme?: string;
  /** A guest can't suspend the game, since there must be no way to a shell. */
  readonly isGuest?: boolean;
}

/** Shows the runtime's activities on the process's own terminal, which is then given back. One must be open. */
export async function runScreen(runtime: Runtime, { ascii = false, theme, isGuest }: ScreenOptions): Promise<void> {
  if (runtime.hasQuit) return;
  const terminal = new Terminal(process.stdin, process.stdout, capabilitiesOf(process.env, process.platform, ascii));
  let redraw = (): void => {};
  const guard = new TerminalGuard(terminal, {
    quit: () => runtime.quit(),
    pause: () => runtime.send({ type: 'pause' }),
    resume: () => runtime.send({ type: 'resume' }),
    redraw: () => redraw(),
  });
  try {
    terminal.take();
    const screen = openScreen(runtime, terminal, { theme, suspend: isGuest ? undefined : () => guard.suspend() });
    redraw = screen.redraw;
    await screen.closed;
  } finally {
    guard.release();
  }
}
