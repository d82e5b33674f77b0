/** Positions as chess books list them, which is easier to write and to proofread than FEN. */
import { makePlacement, parseFen } from '../chess/notation/fen.ts';
import { parsePieceLists } from '../chess/notation/piece-list.ts';
import type { Position } from '../chess/rules/position.ts';

/**
 * White's men, a slash, and Black's: `Kg1 Rd1 f2 / Kg8 g7`. White is to move, unless a second slash is followed
 * by the rest of a FEN: `/ b`, `/ w KQ`. Throws unless the position is possible.
 */
export function parseDiagram(diagram: string): Position {
  const [white, black, rest = 'w'] = diagram.split('/').map((part) => part.trim());
  return parseFen(`${makePlacement(parsePieceLists([white, black]))} ${rest}`);
}
