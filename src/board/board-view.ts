/** The parts of a view that every activity with a board builds alike. */

import type { MoveList, PlayerLine } from '../app/view.ts';
import { plyOf } from '../chess/notation/numbered.ts';
import { makeSan } from '../chess/notation/san.ts';
import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import { BLACK, type Color, EMPTY, type Role, roleOf, WHITE } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';

/** By the position that a move led to, which is made once, since views are asked for on every change. */
const SANS = new WeakMap<Position, string>();

function sanAt(game: Game, move: Move, ply: number): string {
  const san = SANS.get(game.positions[ply + 1]) ?? makeSan(game.positions[ply], move);
  SANS.set(game.positions[ply + 1], san);
  return san;
}

/** `marks` are by ply: `?!`, `?`, `??` or nothing. */
export function moveListOf(
  game: Game,
  current = game.moves.length,
  marks: readonly (string | undefined)[] = [],
): MoveList {
  const entries = game.moves.map((move, ply) => ({ san: sanAt(game, move, ply), mark: marks[ply] || undefined }));
  return { firstPly: plyOf(game.start), entries, current };
}

function capturedBy(game: Game, color: Color): Role[] {
  return game.moves
    .map((move, ply) => (game.positions[ply].turn === color ? game.positions[ply].victimOf(move) : EMPTY))
    .filter((piece) => piece !== EMPTY)
    .map(roleOf)
    .sort((a, b) => b - a);
}

/** Both players' lines, with what each has taken in `game` added to what `describe` gives. */
export function playerLines(game: Game, describe: (color: Color) => PlayerLine): [PlayerLine, PlayerLine] {
  const line = (color: Color): PlayerLine => ({
    captured: capturedBy(game, color),
    lead: Math.max(0, game.position.materialLead(color)),
    ...describe(color),
  });
  return [line(WHITE), line(BLACK)];
}
