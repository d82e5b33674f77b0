import type { BoardView, ShapeRole } from '../../../app/view.ts';
import { fromSquare, landingSquare, type Move } from '../../../chess/rules/move.ts';
import { EMPTY } from '../../../chess/rules/piece.ts';
import type { Square } from '../../../chess/rules/square.ts';
import { movesFrom } from '../input/board-input.ts';
import { textOf } from '../input/prompt.ts';
import type { Scene } from '../scene.ts';
import type { Tint } from '../themes.ts';

export interface Mark {
  readonly tint?: Tint;
  /** For the left and the right of the piece, where colour alone won't do. A space leaves its place to another mark. */
  readonly signs: string;
  /** In place of the signs. */
  readonly hasDot?: boolean;
}

const HELD: Mark = { signs: '><', tint: 'held' };
const STEP: Mark = { signs: '  ', hasDot: true };
const CAPTURE: Mark = { signs: '()', tint: 'held' };
const CHECK: Mark = { signs: '++', tint: 'check' };
const LAST_MOVE: Mark = { signs: '· ', tint: 'lastMove' };
const SHAPES: Readonly<Record<ShapeRole, Mark>> = {
  danger: { signs: ' !', tint: 'danger' },
  target: { signs: ' x', tint: 'target' },
  suggestion: { signs: ' ✓', tint: 'suggestion' },
  key: { signs: ' *', tint: 'key' },
};

export type Marked = readonly [mark: Mark, squares: readonly Square[]];

function typedMoves({ state, suggestions }: Scene): Move[] {
  const chosen = suggestions.filter(({ line }) => state.prompt.stem !== undefined && line === textOf(state.prompt));
  return (chosen.length > 0 ? chosen : suggestions).flatMap(({ move }) => move ?? []);
}

/** The piece that the player has in hand or is typing a move of, and where it can go. */
export function playersMarks(scene: Scene, board: BoardView): Marked[] {
  const { held } = scene.state;
  if (board.hides === 'pieces') return [[HELD, held === undefined ? [] : [held]]];
  const typed = typedMoves(scene);
  const isTyping = typed.length > 0 || held === undefined;
  const landings = (isTyping ? typed : scene.showsTargets ? movesFrom(board, held) : []).map(landingSquare);
  return [
    [HELD, isTyping ? typed.map(fromSquare) : [held]],
    [STEP, landings.filter((square) => board.position.pieceAt(square) === EMPTY)],
    [CAPTURE, landings.filter((square) => board.position.pieceAt(square) !== EMPTY)],
  ];
}

/** For each square, its marks, the most pressing first. An arrow's end has its sign, and keeps its colour. */
export function marksOf(board: BoardView, first: readonly Marked[]): (square: Square) => Mark[] {
  const { position, lastMove, shapes = [] } = board;
  const isMarked = (square: Square): boolean =>
    shapes.some(({ from, to }) => from === square || to === square) ||
    (lastMove !== undefined && square === landingSquare(lastMove));
  const all: Marked[] = [
    ...first,
    [CHECK, position.isCheck() && !board.edited && board.hides !== 'pieces' ? [position.kingOf(position.turn)] : []],
    ...shapes.map(
      ({ role, from, to }): Marked =>
        to === undefined ? [SHAPES[role], [from]] : [{ signs: SHAPES[role].signs }, [to]],
    ),
    [SHAPES.key, board.marks.filter((square) => !isMarked(square))],
    [LAST_MOVE, lastMove ? [fromSquare(lastMove), landingSquare(lastMove)] : []],
  ];
  return (square) => all.flatMap(([mark, squares]) => (squares.includes(square) ? [mark] : []));
}
