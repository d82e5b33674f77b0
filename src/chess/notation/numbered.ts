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

/** Numbers the first move, and each of White's. */
export const numberedLine = (firstPly: number, sans: readonly string[]): string[] =>
  sans.map((san, index) => (index === 0 || (firstPly + index) % 2 === WHITE ? numbered(firstPly + index, san) : san));

/** "12... Nd5 13. Qxc4 Nb6". */
export const lineInWords = (start: Position, moves: readonly Move[]): string =>
  numberedLine(plyOf(start), makeSanLine(start, moves)).join(' ');

/** "12... Nd5", for a ply of the game. */
export const moveLabel = (game: Game, ply: number): string => lineInWords(game.positions[ply], [game.moves[ply]]);
