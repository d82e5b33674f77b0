/** The lines that the trainer asks, and their cards. */
import { bookMoves } from '../../book/book.ts';
import { BOOK_ENTRIES } from '../../book/entries.ts';
import type { BookEntry } from '../../book/opening.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { parseSanLine } from '../../chess/notation/san.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { OpeningLine } from '../../records/repertoires.ts';

/** "Sicilian Defence", for each of its variations. */
export const familyOf = ({ name }: BookEntry): string => name.split(':')[0];
export const FAMILIES: readonly string[] = [...new Set(BOOK_ENTRIES.map(familyOf))].sort();

export const isBookLine = ({ source }: OpeningLine): boolean => BOOK_ENTRIES.some(({ name }) => name === source);

/** The longer a line keeps to moves that many lines share, the higher. */
const weightOf = ({ game }: OpeningLine): number =>
  game.moves.reduce(
    (sum, move, ply) =>
      sum + Math.log(bookMoves(game.positions[ply]).find((known) => known.move === move)?.weight ?? 1),
    0,
  );

/** The main lines first. Each ends with a move of `side`, and none is just the start of another. */
export function bookLines(entries: readonly BookEntry[], side: Color): OpeningLine[] {
  const written = entries.flatMap(({ name, moves, lines }) =>
    (lines.length > 0 ? lines : ['']).map((line) => {
      const sans = `${moves} ${line}`.trim().split(' ');
      return { source: name, text: `${sans.slice(0, sans.length - ((sans.length + side + 1) % 2)).join(' ')} ` };
    }),
  );
  const isKept = ({ text }: { text: string }, index: number): boolean =>
    text !== ' ' && written.every((other, at) => !other.text.startsWith(text) || (other.text === text && at >= index));
  const start = startPosition();
  return written
    .filter(isKept)
    .map(({ source, text }) => ({ source, side, game: Game.from(start, parseSanLine(start, text)), notes: [] }))
    .map((line) => ({ line, weight: weightOf(line) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ line }) => line);
}
