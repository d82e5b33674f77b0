/** The parts of a view that every activity with a board builds alike. */

import type { BoardView, MoveLine, MoveList, PlayerLine } from '../app/view.ts';
import { plyOf } from '../chess/notation/numbered.ts';
import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import { BLACK, type Color, EMPTY, type Role, roleOf, WHITE } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { wordsIn } from '../chess/tree/comments.ts';
import type { TreePlace } from '../chess/tree/edit.ts';
import { nodesTo, type Path, playNode } from '../chess/tree/path.ts';
import { type GameTree, type Line, markOn, positionMarkOn, treeOf, variationsAt } from '../chess/tree/tree.ts';
import { commandFor } from './stepping.ts';

type Marks = readonly (string | undefined)[];

/** The whole tree, with a command on each move. `marks` are the coach's for the main line, by ply, and come first. */
export function moveListAt({ tree, path }: TreePlace, marks: Marks = []): MoveList {
  const current = nodesTo(tree, path).at(-1);
  const listed = (line: Line, start: Position, way: Path): MoveLine => {
    const variations = (plies: number, from: Position): MoveLine[] =>
      variationsAt(line, plies).map((variation, index) => listed(variation, from, [...way, plies, index]));
    let position = start;
    const entries = line.moves.map((node, ply) => {
      const { before, after, san } = playNode(position, node);
      position = after;
      return {
        san,
        mark: (line === tree && marks[ply]) || [markOn(node), positionMarkOn(node)].join('') || undefined,
        comment: wordsIn(node.comments ?? []) || undefined,
        isCurrent: node === current,
        command: commandFor([...way, ply + 1]),
        variations: [...variations(ply, before), ...(ply === line.moves.length - 1 ? variations(ply + 1, after) : [])],
      };
    });
    // With no move to hang it on, a variation is listed as the line itself.
    if (entries.length === 0 && line.continuations?.length) return variations(0, start)[path[way.length + 1] ?? 0];
    const isOnPath = way.every((part, index) => part === path[index]);
    return { firstPly: plyOf(start), entries, current: isOnPath ? path[way.length] : 0 };
  };
  return listed(tree, tree.start, []);
}

/** Views are made on every change, so each game's tree is kept, and with it the notation of its moves. */
const TREES = new WeakMap<Game, GameTree>();

/** For a game that can't be stepped through. */
export function moveListOf(game: Game, current = game.moves.length, marks: Marks = []): MoveList {
  const tree = TREES.get(game) ?? treeOf(game);
  TREES.set(game, tree);
  const list = moveListAt({ tree, path: [current] }, marks);
  return { ...list, entries: list.entries.map((entry) => ({ ...entry, command: undefined })) };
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

/** A board to look at, as in a preview. */
export function stillBoard(position: Position, orientation = position.turn, lastMove?: Move): BoardView {
  return { position, orientation, lastMove, marks: [], isMovable: false };
}
