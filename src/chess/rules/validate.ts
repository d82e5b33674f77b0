import { Board } from './board.ts';
import {
  BISHOP,
  COLORS,
  type Color,
  colorName,
  EMPTY,
  KING,
  KNIGHT,
  opposite,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  type Role,
  roleOf,
} from './piece.ts';
import type { Setup } from './setup.ts';
import { distance, forward, rankOf, relativeRank, SQUARES, squareName } from './square.ts';

/** A position that no game can reach. The message is the cause, for a player to read. */
export class ImpossiblePosition extends Error {}

function checkArmy(setup: Setup, color: Color): void {
  const count = (role: Role): number => setup.pieces.filter((piece) => piece === pieceOf(color, role)).length;
  const name = colorName(color);
  if (count(KING) !== 1)
    throw new ImpossiblePosition(`${name} has ${count(KING) ? `${count(KING)} kings` : 'no king'}`);
  if (count(PAWN) > 8) throw new ImpossiblePosition(`${name} has ${count(PAWN)} pawns`);
  const beyond = (role: Role, usual: number): number => Math.max(0, count(role) - usual);
  if (count(PAWN) + beyond(QUEEN, 1) + beyond(ROOK, 2) + beyond(BISHOP, 2) + beyond(KNIGHT, 2) > 8) {
    throw new ImpossiblePosition(`${name} has more pieces than its missing pawns could have promoted to`);
  }
}

function checkCastling(setup: Setup, color: Color): void {
  const king = setup.pieces.indexOf(pieceOf(color, KING));
  const rooks = setup.castlingRooks.filter((square) => relativeRank(color, square) === 0);
  const refuse = (cause: string): never => {
    throw new ImpossiblePosition(`${colorName(color)} has a castling right, but ${cause}`);
  };
  for (const rook of rooks) {
    if (rankOf(king) !== rankOf(rook)) refuse('its king has left the back rank');
    if (setup.pieces[rook] !== pieceOf(color, ROOK)) refuse(`no rook on ${squareName(rook)}`);
    if (rooks.some((other) => other !== rook && other > king === rook > king)) refuse('for two rooks on one side');
  }
}

function checkEnPassant({ pieces, turn, epSquare }: Setup): void {
  if (epSquare === undefined) return;
  const isFresh =
    relativeRank(turn, epSquare) === 5 &&
    pieces[epSquare - forward(turn)] === pieceOf(opposite(turn), PAWN) &&
    pieces[epSquare] === EMPTY &&
    pieces[epSquare + forward(turn)] === EMPTY;
  if (!isFresh) {
    throw new ImpossiblePosition(`the en passant square is ${squareName(epSquare)}, but no pawn has just passed it`);
  }
}

/** The board for `setup`, or an `ImpossiblePosition` error. */
export function validBoard(setup: Setup): Board {
  for (const color of COLORS) checkArmy(setup, color);
  const stray = SQUARES.find((square) => roleOf(setup.pieces[square]) === PAWN && rankOf(square) % 7 === 0);
  if (stray !== undefined) {
    throw new ImpossiblePosition(`a pawn stands on ${squareName(stray)}, on the ${stray < 8 ? 'first' : 'last'} rank`);
  }
  for (const color of COLORS) checkCastling(setup, color);
  checkEnPassant(setup);

  const board = Board.from(setup);
  const [white, black] = COLORS.map((color) => board.kingOf(color));
  if (distance(white, black) === 1) {
    throw new ImpossiblePosition(`the kings are adjacent, on ${squareName(white)} and ${squareName(black)}`);
  }
  const waiting = opposite(setup.turn);
  if (board.attackersOf(board.kingOf(waiting), setup.turn).length > 0) {
    throw new ImpossiblePosition(`${colorName(waiting)} is in check, but it is ${colorName(setup.turn)}'s move`);
  }
  const checks = board.attackersOf(board.kingOf(setup.turn), waiting).length;
  if (checks > 2) throw new ImpossiblePosition(`${colorName(setup.turn)} is in check from ${checks} pieces at once`);
  return board;
}
