/** Places in a `GameTree`, and the positions there. */
import { makeSan } from '../notation/san.ts';
import { Game } from '../rules/game.ts';
import { type Move, NO_MOVE } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { type GameTree, type Line, type MoveNode, variationsAt } from './tree.ts';

/**
 * Plies along the main line; then, for each variation that is entered, which one (from 0) and plies along it. `[6]` is
 * after six plies of the game. `[6, 0, 2]` turns off there into the first variation, and plays two of its moves.
 */
export type Path = readonly number[];

/** How far along its innermost line a path goes. */
export const pliesInLine = (path: Path): number => path[path.length - 1];

export const isInVariation = (path: Path): boolean => path.length > 1;

/** Where the innermost variation leaves its parent line. */
export const forkOf = (path: Path): Path => path.slice(0, -2);

/** Plies from the start of the game. */
export const pliesTo = (path: Path): number => path.reduce((sum, part, index) => (index % 2 ? sum : sum + part), 0);

/** The lines that a path runs along, from the main line inwards. Undefined if the tree has no such place. */
function linesAlong(tree: Line, path: Path): Line[] | undefined {
  const lines = [tree];
  for (let at = 1; at < path.length && lines.at(-1); at += 2) {
    lines.push(variationsAt(lines[lines.length - 1], path[at - 1])[path[at]]);
  }
  const last = lines.at(-1);
  return last && path.length % 2 === 1 && pliesInLine(path) <= last.moves.length ? lines : undefined;
}

export const hasPath = (tree: Line, path: Path): boolean => linesAlong(tree, path) !== undefined;

/** The innermost line of a path, which must be in the tree. */
export const lineAt = (tree: Line, path: Path): Line => linesAlong(tree, path)?.at(-1) as Line;

/** The moves that lead to a place. */
export function nodesTo(tree: Line, path: Path): MoveNode[] {
  return (linesAlong(tree, path) as Line[]).flatMap(({ moves }, depth) => moves.slice(0, path[2 * depth]));
}

/** Where a move leads from a place, if the tree has it there. The line's own move comes before any variation. */
export function pathAfter(tree: Line, path: Path, move: Move): Path | undefined {
  const [line, plies] = [lineAt(tree, path), pliesInLine(path)];
  if (line.moves[plies]?.move === move) return path.with(-1, plies + 1);
  const index = variationsAt(line, plies).findIndex(({ moves }) => moves[0]?.move === move);
  return index < 0 ? undefined : [...path, index, 1];
}

/** The place that these moves lead to from the start, as far as the tree has them. */
export function pathOf(tree: Line, moves: readonly Move[]): Path {
  let path: Path = [0];
  for (const move of moves) {
    const next = pathAfter(tree, path, move);
    if (!next) break;
    path = next;
  }
  return path;
}

interface PlayedMove {
  readonly before: Position;
  readonly after: Position;
  readonly san: string;
}

/** A tree holds no positions, so that reading PGN is fast. They are made when first shown, and kept here. */
const PLAYED = new WeakMap<MoveNode, PlayedMove>();

export function playNode(before: Position, node: MoveNode): PlayedMove {
  const known = PLAYED.get(node);
  if (known?.before === before) return known;
  const played =
    node.move === NO_MOVE
      ? { before, after: before.pass() as Position, san: '--' }
      : { before, after: before.play(node.move), san: makeSan(before, node.move) };
  PLAYED.set(node, played);
  return played;
}

/** The game that leads to a place. A `Game` has only legal moves, so after a null move it starts anew. */
export function gameAt(tree: GameTree, path: Path): Game {
  let [positions, moves] = [[tree.start], [] as Move[]];
  for (const node of nodesTo(tree, path)) {
    const { after } = playNode(positions[moves.length], node);
    if (node.move === NO_MOVE) [positions, moves] = [[], []];
    else moves.push(node.move);
    positions.push(after);
  }
  return Game.through(positions, moves);
}
