import { type IPty, spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';

export interface TerminalOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly cwd?: string;
  /** Added to a bare environment, so that the caller's own can't change what is drawn. */
  readonly env?: Readonly<Record<string, string>>;
}

export type Condition = string | RegExp | (() => unknown);

/** Only a hang should meet this. */
const PATIENCE_MS = 90_000;

/** A program in a real pty, with a terminal emulator to say what a player would see. */
export class PtyTerminal {
  readonly emulator: xterm.Terminal;
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  /** All that the program has written and the emulator has shown, and when the last of it arrived. */
  output = '';
  arrival = 0;
  /** When the program was started, and when it ended. */
  readonly started: number;
  ended = 0;
  private readonly pty: IPty;
  private readonly watchers = new Set<() => void>();
  private hasExited = false;

  constructor(command: readonly string[], { columns = 80, rows = 24, cwd, env }: TerminalOptions = {}) {
    const { PATH, HOME } = process.env;
    const environment = { PATH, HOME, TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8', ...env };
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.started = performance.now();
    this.pty = spawn(command[0], command.slice(1), { cols: columns, rows, cwd, env: environment });
    this.pty.onData((data) => {
      const arrival = performance.now();
      this.emulator.write(data, () => {
        this.output += data;
        this.arrival = arrival;
        this.notify();
      });
    });
    this.exited = new Promise((resolve) => {
      this.pty.onExit((exit) => {
        this.ended = performance.now();
        this.emulator.write('', () => {
          this.hasExited = true;
          this.notify();
          resolve(exit);
        });
      });
    });
  }

  get pid(): number {
    return this.pty.pid;
  }

  get lines(): string[] {
    const buffer = this.emulator.buffer.active;
    const lineAt = (y: number): string => buffer.getLine(buffer.baseY + y)?.translateToString(true) ?? '';
    return Array.from({ length: this.emulator.rows }, (_, y) => lineAt(y));
  }

  get text(): string {
    return this.lines.join('\n');
  }

  type(keys: string): void {
    this.pty.write(keys);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** Closes the terminal's end, as a dropped link does. */
  hangUp(): void {
    (this.pty as IPty & { destroy(): void }).destroy();
  }

  kill(signal = 'SIGKILL'): void {
    if (!this.hasExited) this.pty.kill(signal);
  }

  /** Waits until the screen shows the text or pattern, or the function holds. Fails with the screen as it is. */
  until(condition: Condition): Promise<void> {
    return new Promise((resolve, reject) => {
      const finish = (failure?: string): void => {
        clearTimeout(timer);
        this.watchers.delete(check);
        if (failure) reject(new Error(`${failure} while waiting for ${condition}. The screen:\n${this.text}`));
        else resolve();
      };
      const check = (): void => {
        if (this.holds(condition)) finish();
        else if (this.hasExited) finish('the program ended');
      };
      const timer = setTimeout(finish, PATIENCE_MS, 'time ran out');
      this.watchers.add(check);
      check();
    });
  }

  private holds(condition: Condition): boolean {
    if (typeof condition === 'function') return Boolean(condition());
    return typeof condition === 'string' ? this.text.includes(condition) : condition.test(this.text);
  }

  private notify(): void {
    for (const check of [...this.watchers]) check();
  }
}
