import { fromSquare, landingSquare, type Move } from '../../../engine/rules/move.ts';
import type { Square } from '../../../engine/rules/square.ts';
import type { BoardView } from '../../../session/view.ts';
import { movesFrom } from '../input/board-input.ts';
import { textOf } from '../input/prompt.ts';
import type { Scene } from './scene.ts';
import type { Tint } from './themes.ts';

/** Each mark has signs to stand left and right of the piece, so that none rests on colour alone. */
export interface Mark {
  readonly signs: string;
  readonly tint?: Tint;
  /** Takes the place of the signs on an empty square. */
  readonly dot?: string;
}

const HELD: Mark = { signs: '><', tint: 'held' };
const CANDIDATE: Mark = { signs: '><' };
const TARGET: Mark = { signs: '()', dot: '●' };
const CHECK: Mark = { signs: '++', tint: 'check' };
const COACH: Mark = { signs: '**', tint: 'coach' };
const LAST_MOVE: Mark = { signs: '··', tint: 'lastMove' };

type Marked = readonly [mark: Mark, squares: readonly Square[]];

function typedMoves({ state, suggestions }: Scene): Move[] {
  const chosen = suggestions.filter(({ line }) => state.prompt.stem !== undefined && line === textOf(state.prompt));
  return (chosen.length > 0 ? chosen : suggestions).flatMap(({ move }) => move ?? []);
}

function playersMarks(scene: Scene, board: BoardView): Marked[] {
  const { held } = scene.state;
  const typed = typedMoves(scene);
  if (typed.length > 0 || held === undefined) {
    return [
      [typed.length === 1 ? HELD : CANDIDATE, typed.map(fromSquare)],
      [TARGET, typed.map(landingSquare)],
    ];
  }
  return [
    [HELD, [held]],
    [TARGET, scene.showsTargets ? movesFrom(board, held).map(landingSquare) : []],
  ];
}

/** For each square, its marks, the most pressing first. */
export function marksOf(scene: Scene, board: BoardView): (square: Square) => Mark[] {
  const { position, lastMove } = board;
  const all: Marked[] = [
    ...playersMarks(scene, board),
    [CHECK, position.isCheck() ? [position.kingOf(position.turn)] : []],
    [COACH, board.marks],
    [LAST_MOVE, lastMove ? [fromSquare(lastMove), landingSquare(lastMove)] : []],
  ];
  return (square) => all.flatMap(([mark, squares]) => (squares.includes(square) ? [mark] : []));
}
