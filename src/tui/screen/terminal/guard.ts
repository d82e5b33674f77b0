import { ENDING_SIGNALS, hasJobControl } from '../../signals.ts';
import type { Terminal } from './terminal.ts';

export interface Lifecycle {
  /** The game is to be saved and the program to end. */
  quit(): void;
  /** The program is about to stop, and has gone on again. */
  pause(): void;
  resume(): void;
  /** What the terminal shows can no longer be relied on. */
  redraw(): void;
}

type Listener = readonly [source: NodeJS.EventEmitter, event: string, listener: () => void];

/** Sees that the terminal is given back however the program stops, and taken again if it goes on. */
export class TerminalGuard {
  private readonly listeners: readonly Listener[];
  private readonly onStop = (): void => this.suspend();

  constructor(
    private readonly terminal: Terminal,
    private readonly program: Lifecycle,
  ) {
    const quit = (): void => program.quit();
    const giveBack = (): void => terminal.giveBack();
    const hangUp = (): void => {
      terminal.abandon();
      program.quit();
    };
    // These stay: conf raises each signal a second time.
    for (const signal of ENDING_SIGNALS) process.on(signal, quit);
    this.listeners = [
      [process, 'SIGTSTP', this.onStop],
      [process, 'SIGCONT', () => this.retake()],
      [process, 'exit', giveBack],
      // Before the error is printed, or it would vanish with the alternate screen.
      [process, 'uncaughtExceptionMonitor', giveBack],
      [process.stdin, 'end', hangUp],
      [process.stdin, 'error', hangUp],
      [process.stdout, 'error', hangUp],
      [process.stdout, 'resize', () => program.redraw()],
    ];
    for (const [source, event, listener] of this.listeners) source.prependListener(event, listener);
  }

  /** Stops the whole job, as Ctrl-Z does outside raw mode: `npx` or `npm start` may stand between us and the shell. */
  suspend(): void {
    if (!hasJobControl()) return;
    this.program.pause();
    this.terminal.giveBack();
    process.off('SIGTSTP', this.onStop);
    // This returns after `fg`; or at once, where there is no shell to go back to.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.onStop);
    this.retake();
    this.program.resume();
  }

  release(): void {
    this.terminal.giveBack();
    for (const [source, event, listener] of this.listeners) source.off(event, listener);
  }

  private retake(): void {
    this.terminal.take();
    this.program.redraw();
    // A stopped job is not told of a resize, and Node reads the size again only on this signal.
    process.kill(process.pid, 'SIGWINCH');
  }
}
