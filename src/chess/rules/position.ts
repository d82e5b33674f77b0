import { BETWEEN, HI, pieceAttacks, RAY } from './attacks.ts';
import { hasSquare, hiBit, listSquares, loBit } from './bitboard.ts';
import { Board, castlingBit } from './board.ts';
import { exchangePoints } from './exchange.ts';
import { isLegal, loneBlockers } from './legality.ts';
import type { Move } from './move.ts';
import { listMoves } from './movegen.ts';
import {
  BLACK,
  COLORS,
  type Color,
  colorOf,
  EMPTY,
  opposite,
  type Piece,
  POINTS,
  pieceOf,
  ROLES,
  type Role,
  WHITE,
} from './piece.ts';
import type { Setup } from './setup.ts';
import { FILES, NO_SQUARE, type Square, squareAt } from './square.ts';
import { validBoard } from './validate.ts';

/** The squares strictly between two, lowest first; none unless they share a line. */
export function squaresBetween(a: Square, b: Square): Square[] {
  return listSquares(BETWEEN[128 * a + 2 * b], BETWEEN[128 * a + 2 * b + 1]);
}

/** A checked, immutable position. It knows nothing of the moves that led to it: `Game` does. */
export class Position {
  private moves: readonly Move[] | undefined;

  private constructor(private readonly board: Board) {}

  /** Throws `ImpossiblePosition`. */
  static from(setup: Setup): Position {
    return new Position(validBoard(setup));
  }

  /** A snapshot of a board that was reached by legal moves. */
  static of(board: Board): Position {
    return new Position(new Board().copyFrom(board));
  }

  /** A board of the caller's own. */
  toBoard(): Board {
    return new Board().copyFrom(this.board);
  }

  toSetup(): Setup {
    const { turn, epSquare, halfmoves, fullmoves } = this;
    const castlingRooks = COLORS.flatMap((color) => this.castlingRooks(color));
    return { pieces: [...this.board.squares], turn, castlingRooks, epSquare, halfmoves, fullmoves };
  }

  get turn(): Color {
    return this.board.turn;
  }

  /** Plies since the last capture or pawn move. */
  get halfmoves(): number {
    return this.board.halfmoves;
  }

  get fullmoves(): number {
    return (this.board.gamePly >> 1) + 1;
  }

  /** Defined only when the capture is legal. */
  get epSquare(): Square | undefined {
    return this.board.epSquare === NO_SQUARE ? undefined : this.board.epSquare;
  }

  /** A 53-bit hash, equal for positions that count as the same in a repetition. Not for storing. */
  get key(): number {
    return (this.board.keyHi >>> 11) * 2 ** 32 + (this.board.keyLo >>> 0);
  }

  /** The piece there, or `EMPTY`. */
  pieceAt(square: Square): Piece {
    return this.board.squares[square];
  }

  kingOf(color: Color): Square {
    return this.board.kings[color];
  }

  /** Where a side's pieces stand: all of them, or those of one role. */
  squaresOf(color: Color, role?: Role): Square[] {
    const at = 16 * color + 2 * (role ?? 0);
    return listSquares(this.board.sets[at], this.board.sets[at + 1]);
  }

  count(color: Color, role: Role): number {
    return this.board.counts[pieceOf(color, role)];
  }

  /** How far `color` is ahead, in 1/3/3/5/9 points. */
  materialLead(color: Color): number {
    const lead = ROLES.reduce(
      (sum, role) => sum + POINTS[role] * (this.count(WHITE, role) - this.count(BLACK, role)),
      0,
    );
    return color === WHITE ? lead : 0 - lead;
  }

  /** The rooks that a side still has the right to castle with, from the a-file on. */
  castlingRooks(color: Color): Square[] {
    const files = FILES.filter((file) => this.board.castling & castlingBit(color, file));
    return files.map((file) => squareAt(file, 7 * color));
  }

  /** The pieces of `color` that attack or defend a square, pinned or not, looking through `lifted` squares. */
  attackersOf(square: Square, color: Color, lifted: readonly Square[] = []): Square[] {
    const lo = lifted.reduce((bits, gone) => bits & ~loBit(gone), this.board.occupiedLo());
    const hi = lifted.reduce((bits, gone) => bits & ~hiBit(gone), this.board.occupiedHi());
    return listSquares(this.board.attackers(square, color, lo, hi) & lo, HI[0] & hi);
  }

  /** The squares that the piece on `square` attacks or defends, or that `piece` would from there. */
  attacksFrom(square: Square, piece: Piece = this.pieceAt(square)): Square[] {
    if (piece === EMPTY) return [];
    return listSquares(pieceAttacks(piece, square, this.board.occupiedLo(), this.board.occupiedHi()), HI[0]);
  }

  /** The enemy piece that pins the one on `square` to its king. */
  pinnerOf(square: Square): Square | undefined {
    const color = colorOf(this.pieceAt(square));
    const king = this.kingOf(color);
    if (!hasSquare(loneBlockers(this.board, king, opposite(color)), HI[0], square)) return undefined;
    const ray = 128 * king + 2 * square;
    return this.attackersOf(king, opposite(color), [square]).find((from) => hasSquare(RAY[ray], RAY[ray + 1], from));
  }

  checkers(): Square[] {
    return listSquares(this.board.checkersLo, this.board.checkersHi);
  }

  isCheck(): boolean {
    return this.board.inCheck();
  }

  isCheckmate(): boolean {
    return this.isCheck() && this.legalMoves().length === 0;
  }

  isStalemate(): boolean {
    return !this.isCheck() && this.legalMoves().length === 0;
  }

  legalMoves(): readonly Move[] {
    this.moves ??= listMoves(this.board);
    return this.moves;
  }

  isLegal(move: Move): boolean {
    return move === (move & 0xffff) && isLegal(this.board, move);
  }

  /** The piece that `move` takes, or `EMPTY`. */
  victimOf(move: Move): Piece {
    return this.board.victim(move);
  }

  /** The mover's gain in points if both sides go on capturing on the move's square. Blind to pins and checks. */
  exchange(move: Move): number {
    return exchangePoints(this.board, move);
  }

  /** Throws unless the move is legal. */
  play(move: Move): Position {
    if (!this.isLegal(move)) throw new RangeError(`move ${move} is not legal in this position`);
    const board = this.toBoard();
    board.make(move);
    return new Position(board);
  }

  /** The same board with the other side to move, to see its threats. Undefined while in check. */
  pass(): Position | undefined {
    if (this.isCheck()) return undefined;
    const board = this.toBoard();
    board.pass();
    return new Position(board);
  }
}
