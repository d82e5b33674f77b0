import type { BoardView } from '../../../app/view.ts';
import { fromSquare, landingSquare, type Move } from '../../../chess/rules/move.ts';
import type { Square } from '../../../chess/rules/square.ts';
import { movesFrom } from '../input/board-input.ts';
import { textOf } from '../input/prompt.ts';
import type { Scene } from './scene.ts';
import type { Tint } from './themes.ts';

/** Signs go in pairs, for the left and the right of the piece. A space leaves its place to another mark. */
type Signs = string;

/** Each mark has a shape of its own, so that none rests on colour alone. */
export interface Mark {
  /** Beside a piece of one character. */
  readonly signs: Signs;
  /** Down the sides of a large square. */
  readonly edges: readonly [top: Signs, middle: Signs, bottom: Signs];
  /** Of the edges and the dot. */
  readonly ink: 'pointer' | 'sign';
  readonly tint?: Tint;
  /** Takes the place of the signs on an empty square. */
  readonly hasDot?: boolean;
}

const HELD: Mark = { signs: '><', edges: ['▌▐', '▌▐', '▌▐'], ink: 'pointer', tint: 'held' };
const TARGET: Mark = { signs: '()', edges: ['▛▜', '  ', '▙▟'], ink: 'pointer', hasDot: true };
const CHECK: Mark = { signs: '++', edges: ['++', '  ', '++'], ink: 'sign', tint: 'check' };
const COACH: Mark = { signs: ' *', edges: [' ★', '  ', '  '], ink: 'sign', tint: 'coach' };
const LAST_MOVE: Mark = { signs: '· ', edges: ['• ', '  ', '  '], ink: 'sign', tint: 'lastMove' };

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
      [HELD, typed.map(fromSquare)],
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
