/** Moving pieces by hand: the cursor and the mouse both come down to touching squares. */

import type { BoardView } from '../../../app/view.ts';
import { fromSquare, isCastling, isKingside, landingSquare, type Move, toSquare } from '../../../chess/rules/move.ts';
import { type Color, colorOf, EMPTY, WHITE } from '../../../chess/rules/piece.ts';
import { fileOf, rankOf, relativeSquare, type Square, squareAt, squareName } from '../../../chess/rules/square.ts';
import { clamp } from '../geometry.ts';
import type { Arrow } from './key.ts';
import type { Reaction, ScreenState } from './state.ts';

const KINGS_PAWN = squareAt(4, 1);
const STEPS: Readonly<Record<Arrow, readonly [files: number, ranks: number]>> = {
  up: [0, 1],
  down: [0, -1],
  left: [-1, 0],
  right: [1, 0],
};

/** The side whose pieces can be picked up. */
export const moverOf = (board: BoardView): Color | undefined => (board.isMovable ? board.position.turn : board.waiting);

export function canPickUp(board: BoardView, square: Square): boolean {
  const piece = board.position.pieceAt(square);
  return piece !== EMPTY && colorOf(piece) === moverOf(board);
}

/** While the other side thinks, these are the moves that the piece would have if that side passed. */
export function movesFrom({ position }: BoardView, square: Square): Move[] {
  const from = colorOf(position.pieceAt(square)) === position.turn ? position : position.pass();
  return from?.legalMoves().filter((move) => fromSquare(move) === square) ?? [];
}

export function cursorOf(state: ScreenState, board: BoardView): Square {
  return state.cursor ?? relativeSquare(moverOf(board) ?? board.orientation, KINGS_PAWN);
}

export function moveCursor(state: ScreenState, board: BoardView, arrow: Arrow): ScreenState {
  const from = cursorOf(state, board);
  const [files, ranks] = STEPS[arrow].map((step) => (board.orientation === WHITE ? step : -step));
  const cursor = squareAt(clamp(fileOf(from) + files, 0, 7), clamp(rankOf(from) + ranks, 0, 7));
  return { ...state, cursor, isCursorShown: true };
}

/** A king castles by going to its square or onto its rook, unless a plain step goes there too. */
function castlingTo(board: BoardView, from: Square, to: Square): Move | undefined {
  const moves = movesFrom(board, from).filter((move) => toSquare(move) === to || landingSquare(move) === to);
  return moves.every(isCastling) ? moves[0] : undefined;
}

export const emptyHanded = (state: ScreenState): ScreenState => ({ ...state, held: undefined, drag: undefined });

/** Picks a piece up, or puts it down. An illegal move is sent too, so that the player is told why. */
export function touch(state: ScreenState, board: BoardView, square: Square): Reaction {
  const { held } = state;
  const free = { ...emptyHanded(state), cursor: square };
  if (board.edited) return { state: free, send: `put ${squareName(square)}` };
  if (held === square) return { state: free };
  const castling = held === undefined ? undefined : castlingTo(board, held, square);
  if (castling !== undefined) return { state: free, send: isKingside(castling) ? 'O-O' : 'O-O-O' };
  // A premove may be a recapture, on a square where one's own piece still stands.
  const isRecapture = held !== undefined && !board.isMovable && board.position.attacksFrom(held).includes(square);
  if (canPickUp(board, square) && !isRecapture) return { state: { ...free, held: square } };
  return { state: free, send: held === undefined ? undefined : squareName(held) + squareName(square) };
}
