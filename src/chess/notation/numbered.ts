/** Moves with their numbers. */
import type { Game } from '../rules/game.ts';
import type { Move } from '../rules/move.ts';
import { WHITE } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { makeSanLine } from './san.ts';

/** Plies before this position, counted from White's first move. */
export const plyOf = (position: Position): number => 2 * (position.fullmoves - 1) + position.turn;

/** "12. Nf3" or "12... Nf6". */
export const numbered = (ply: number, san: string): string => `${(ply >> 1) + 1}${ply % 2 ? '...' : '.'} ${san}`;

/** "12... Nd5 13. Qxc4 Nb6". */
export function lineInWords(start: Position, moves: readonly Move[]): string {
  const first = plyOf(start);
  return makeSanLine(start, moves)
    .map((san, index) => (index === 0 || (first + index) % 2 === WHITE ? numbered(first + index, san) : san))
    .join(' ');
}

/** "12... Nd5", for a ply of the game. */
export const moveLabel = (game: Game, ply: number): string => lineInWords(game.positions[ply], [game.moves[ply]]);
