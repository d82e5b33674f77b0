/** The `[%clk]` and `[%eval]` commands that sites put in comments. */
import type { Score } from '../score.ts';
import type { MoveNode } from '../tree/tree.ts';

const CLOCK = /\[%clk\s+(?:(\d{1,4}):)?(\d{1,3}):(\d{1,2}(?:\.\d+)?)\s*\]/;

/** The mover's time left after the move, in milliseconds. */
export function clockOf({ comments = [] }: MoveNode): number | undefined {
  const parts = CLOCK.exec(comments.join(' '));
  if (!parts) return undefined;
  return Math.round(1000 * (3600 * Number(parts[1] ?? 0) + 60 * Number(parts[2]) + Number(parts[3])));
}

/** To the tenth of a second. */
export function clockCommand(milliseconds: number): string {
  const tenths = Math.floor(Math.max(0, milliseconds) / 100);
  const twoDigits = (unit: number): string => String(Math.floor(tenths / unit) % 60).padStart(2, '0');
  const fraction = tenths % 10 === 0 ? '' : `.${tenths % 10}`;
  return `[%clk ${Math.floor(tenths / 36_000)}:${twoDigits(600)}:${twoDigits(10)}${fraction}]`;
}

/** `score` is seen by White. */
export function evalCommand(score: Score): string {
  return `[%eval ${'mate' in score ? `#${score.mate}` : (score.cp / 100).toFixed(2)}]`;
}
