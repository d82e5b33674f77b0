import type { Board } from './board.ts';
import { given, listed, rules } from './compiled.ts';
import { type Move, NO_MOVE } from './move.ts';
import {
  BLACK,
  COLORS,
  type Color,
  colorOf,
  EMPTY,
  opposite,
  PAWN,
  type Piece,
  POINTS,
  ROLES,
  type Role,
  WHITE,
} from './piece.ts';
import type { Setup } from './setup.ts';
import { NO_SQUARE, SQUARES, type Square } from './square.ts';
import { validBoard } from './validate.ts';

/** The squares strictly between two, lowest first; none unless they share a line. */
export function squaresBetween(a: Square, b: Square): Square[] {
  return listed(rules.listBetween(a, b));
}

/** The squares that `piece` would attack from `square`, with nothing on the board but `blockers`. */
export function attacksPast(piece: Piece, square: Square, blockers: readonly Square[] = []): Square[] {
  return listed(rules.listAttacksPast(piece, square, given(blockers)));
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
    return new Position(board.copy());
  }

  /** A board of the caller's own, in the memory of `spent` if there is one. */
  toBoard(spent?: Board): Board {
    return this.board.copy(spent);
  }

  toSetup(): Setup {
    const { turn, epSquare, halfmoves, fullmoves } = this;
    const castlingRooks = COLORS.flatMap((color) => this.castlingRooks(color));
    return {
      pieces: SQUARES.map((square) => this.pieceAt(square)),
      turn,
      castlingRooks,
      epSquare,
      halfmoves,
      fullmoves,
    };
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
    return this.board.key;
  }

  /** The piece there, or `EMPTY`. */
  pieceAt(square: Square): Piece {
    return this.board.pieceAt(square);
  }

  kingOf(color: Color): Square {
    return this.board.kingOf(color);
  }

  /** Where a side's pieces stand: all of them, or those of one role. */
  squaresOf(color: Color, role?: Role): Square[] {
    return this.board.squaresOf(color, role);
  }

  count(color: Color, role: Role): number {
    return this.board.count(color, role);
  }

  /** A side's pieces, pawns aside, in 3/3/5/9 points. */
  piecePoints(color: Color): number {
    return ROLES.reduce((sum, role) => sum + POINTS[role] * this.count(color, role), 0) - this.count(color, PAWN);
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
    return this.board.castlingRooks(color);
  }

  /** The pieces of `color` that attack or defend a square, pinned or not, looking through `lifted` squares. */
  attackersOf(square: Square, color: Color, lifted: readonly Square[] = []): Square[] {
    return this.board.attackersOf(square, color, lifted);
  }

  /** The squares that the piece on `square` attacks or defends, or that `piece` would from there. */
  attacksFrom(square: Square, piece: Piece = this.pieceAt(square)): Square[] {
    return piece === EMPTY ? [] : this.board.attacksFrom(square, piece);
  }

  /** The enemy piece that pins the one on `square` to its king. */
  pinnerOf(square: Square): Square | undefined {
    const color = colorOf(this.pieceAt(square));
    const king = this.kingOf(color);
    if (!this.board.isPinned(square)) return undefined;
    return this.attackersOf(king, opposite(color), [square]).find((from) =>
      squaresBetween(king, from).includes(square),
    );
  }

  checkers(): Square[] {
    return this.attackersOf(this.kingOf(this.turn), opposite(this.turn));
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
    this.moves ??= this.board.legalMoves();
    return this.moves;
  }

  isLegal(move: Move): boolean {
    return move === (move & 0xffff) && this.board.isLegal(move);
  }

  /** The piece that `move` takes, or `EMPTY`. */
  victimOf(move: Move): Piece {
    return this.board.victim(move);
  }

  /** The mover's gain in points if both sides go on capturing on the move's square. Blind to pins and checks. */
  exchange(move: Move): number {
    return this.board.exchange(move);
  }

  /** Throws unless the move is legal. */
  play(move: Move): Position {
    if (!this.isLegal(move)) throw new RangeError(`move ${move} is not legal in this position`);
    return new Position(this.board.after(move));
  }

  /** The same board with the other side to move, to see its threats. Undefined while in check. */
  pass(): Position | undefined {
    return this.isCheck() ? undefined : new Position(this.board.after(NO_MOVE));
  }
}
