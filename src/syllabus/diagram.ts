/** Positions as chess books list them, which is easier to write and to proofread than FEN. */
import { parseFen } from '../chess/notation/fen.ts';
import type { Position } from '../chess/rules/position.ts';
import { parseSquare } from '../chess/rules/square.ts';

/**
 * White's men, a slash, and Black's: `Kg1 Rd1 f2 / Kg8 g7`. White is to move, unless a second slash is followed
 * by the rest of a FEN: `/ b`, `/ w KQ`. Throws unless the position is possible.
 */
export function parseDiagram(diagram: string): Position {
  const [white, black, rest = 'w'] = diagram.split('/').map((part) => part.trim());
  const cells: string[] = Array(64).fill('1');
  const place = (man: string, isWhite: boolean): void => {
    const square = parseSquare(man.slice(-2));
    if (square === undefined || cells[square] !== '1') throw new RangeError(`${man} has no free square in ${diagram}`);
    const letter = man.slice(0, -2) || 'P';
    cells[square] = isWhite ? letter : letter.toLowerCase();
  };
  for (const man of white.split(' ')) place(man, true);
  for (const man of black.split(' ')) place(man, false);
  const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => cells.slice(8 * rank, 8 * rank + 8).join(''));
  return parseFen(`${ranks.join('/').replace(/1+/g, (run) => String(run.length))} ${rest}`);
}
