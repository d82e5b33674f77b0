import { parseFen, START_FEN } from '../../src/chess/notation/fen.ts';
import { parseSanLine } from '../../src/chess/notation/san.ts';
import { Game } from '../../src/chess/rules/game.ts';

/** A game from SAN moves with spaces between. */
export function gameOf(moves = '', fen = START_FEN) {
  const start = parseFen(fen);
  return Game.from(start, parseSanLine(start, moves));
}
