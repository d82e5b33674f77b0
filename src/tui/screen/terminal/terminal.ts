import type { ReadStream, WriteStream } from 'node:tty';
import type { Size } from '../geometry.ts';
import type { Capabilities } from './capabilities.ts';
import { CSI } from './styled-row.ts';

/** The alternate screen, and reports of clicks and drags in the form that has no limit on columns. */
const WINDOW_MODES = [1049, 1002, 1006];
/** Has the terminal mark where a paste starts and ends. */
const PASTE_MODE = 2004;

/** What sets a terminal up for the screen. */
export function takingOver({ isConsole }: Capabilities): string {
  const modes = isConsole ? [] : WINDOW_MODES.map((mode) => `${CSI}?${mode}h`);
  return `${modes.join('')}${CSI}?${PASTE_MODE}h${CSI}?7l`;
}

/** What puts it back as it was. */
export function givingBack({ isConsole }: Capabilities, { height }: Size): string {
  const modes = WINDOW_MODES.map((mode) => `${CSI}?${mode}l`).reverse();
  return `${CSI}m${CSI}?${PASTE_MODE}l${CSI}?7h${CSI}?25h${isConsole ? `${CSI}${height}H\r\n` : modes.join('')}`;
}

/** The player's terminal, which is taken over for the screen and must always be given back as it was. */
export class Terminal {
  private isTaken = false;

  constructor(
    readonly input: ReadStream,
    private readonly output: WriteStream,
    readonly capabilities: Capabilities,
  ) {}

  /** A serial line, or a pty that was never told its size, reports none. */
  get size(): Size {
    return { width: this.output.columns || 80, height: this.output.rows || 24 };
  }

  write(text: string): void {
    if (this.isTaken) this.output.write(text);
  }

  take(): void {
    // Node skips the call if it believes that the mode is set, though a shell may have changed it since.
    this.input.setRawMode(false).setRawMode(true);
    this.isTaken = true;
    this.write(takingOver(this.capabilities));
  }

  giveBack(): void {
    if (!this.isTaken) return;
    this.write(givingBack(this.capabilities, this.size));
    this.isTaken = false;
    this.input.setRawMode(false);
  }

  /** For a terminal that has hung up, and can't be written to. */
  abandon(): void {
    this.isTaken = false;
  }
}
