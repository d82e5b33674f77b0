import { printable } from '../chess/text.ts';

const WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** A line on standard error that shows how far a command has got. It is drawn only on a terminal. */
export class ProgressBar {
  private readonly isShown = process.stderr.isTTY === true && process.env.TERM !== 'dumb';
  private drawnAt = Number.NEGATIVE_INFINITY;

  /** `share` runs from 0 to 1, and is undefined where the end is not known. */
  update(label: string, share: number | undefined): void {
    if (!this.isShown || performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    const bar =
      share === undefined
        ? ''
        : `[${'#'.repeat(Math.round(WIDTH * Math.min(1, share))).padEnd(WIDTH, '-')}] ${Math.floor(100 * Math.min(1, share))}% `;
    process.stderr.write(CLEAR_LINE + `${bar}${label}`.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
    this.drawnAt = Number.NEGATIVE_INFINITY;
  }

  /** Prints a line of standard error in the bar's place. */
  warn(text: string): void {
    this.clear();
    console.error(`chess-coach: ${printable(text)}`);
  }
}
