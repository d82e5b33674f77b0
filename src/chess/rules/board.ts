import { given, listed, rules, WORKING_BOARD } from './compiled.ts';
import { isCastling, isEnPassant, type Move, NO_MOVE, toSquare } from './move.ts';
import { type Color, EMPTY, opposite, PAWN, type Piece, pieceOf, type Role } from './piece.ts';
import type { Setup } from './setup.ts';
import { NO_SQUARE, type Square } from './square.ts';

/* Where things stand in a board: the first six in words, the rest in bytes. */
const WORDS = WORKING_BOARD.length;
const KEY = rules.KEY_AT.value / 4;
const TURN = rules.TURN_AT.value / 4;
const EP_SQUARE = rules.EP_SQUARE_AT.value / 4;
const HALFMOVES = rules.HALFMOVES_AT.value / 4;
const GAME_PLY = rules.GAME_PLY_AT.value / 4;
const CHECKERS = rules.CHECKERS_AT.value / 4;
const SQUARES = rules.SQUARES_AT.value;
const COUNTS = rules.ARMIES_AT.value + rules.COUNTS_AT.value;
const KINGS = rules.ARMIES_AT.value + rules.KING_AT.value;
const ARMY_BYTES = rules.ARMY_BYTES.value;

/** The board whose position the compiled rules hold now. */
let loaded: Board | undefined;

/**
 * A mutable board, on which nothing is checked: for replaying many moves quickly. Everything else uses `Position`.
 * It keeps its positions as the bytes of `assembly/board.ts`, and hands them to the compiled rules to be worked on.
 */
export class Board {
  /** Where the current position starts in `words`. Those that can be gone back to stand before it. */
  private at = 0;

  private constructor(private words: Int32Array) {}

  /** `setup` needs one king of each colour. */
  static from({ pieces, castlingRooks, turn, epSquare = NO_SQUARE, halfmoves, fullmoves }: Setup): Board {
    rules.clear();
    pieces.forEach((piece, square) => {
      if (piece !== EMPTY) rules.put(piece, square);
    });
    for (const rook of castlingRooks) rules.allowCastling(rook);
    rules.begin(turn, epSquare, halfmoves, 2 * (fullmoves - 1) + turn);
    return Board.working();
  }

  private static working(): Board {
    loaded = new Board(WORKING_BOARD.slice());
    return loaded;
  }

  /** The same position, without its history. It takes over the memory of `spent`, which must not be used again. */
  copy(spent?: Board): Board {
    spent?.words.set(this.current());
    return new Board(spent?.words ?? this.words.slice(this.at, this.at + WORDS));
  }

  /** A new board, one legal move on. `NO_MOVE` passes. */
  after(move: Move): Board {
    this.load().play(move);
    return Board.working();
  }

  /** Writes the position where compiled code can read it. */
  copyTo(memory: WebAssembly.Memory, address: number): void {
    new Int32Array(memory.buffer, address, WORDS).set(this.current());
  }

  get turn(): Color {
    return this.words[this.at + TURN] as Color;
  }

  /** `NO_SQUARE` unless the capture is legal. */
  get epSquare(): Square {
    return this.words[this.at + EP_SQUARE];
  }

  get halfmoves(): number {
    return this.words[this.at + HALFMOVES];
  }

  /** Plies since White's first move. */
  get gamePly(): number {
    return this.words[this.at + GAME_PLY];
  }

  /** 53 bits of the position's hash. */
  get key(): number {
    return (this.words[this.at + KEY + 1] >>> 11) * 2 ** 32 + (this.words[this.at + KEY] >>> 0);
  }

  pieceAt(square: Square): Piece {
    return this.byte(SQUARES + square);
  }

  kingOf(color: Color): Square {
    return this.byte(KINGS + ARMY_BYTES * color);
  }

  count(color: Color, role: Role): number {
    return this.byte(COUNTS + ARMY_BYTES * color + role);
  }

  inCheck(): boolean {
    return (this.words[this.at + CHECKERS] | this.words[this.at + CHECKERS + 1]) !== 0;
  }

  /** The piece that `move` would take, or `EMPTY`. */
  victim(move: Move): Piece {
    if (isEnPassant(move)) return pieceOf(opposite(this.turn), PAWN);
    return isCastling(move) ? EMPTY : this.pieceAt(toSquare(move));
  }

  squaresOf(color: Color, role?: Role): Square[] {
    return listed(this.load().listMen(color, role ?? 0));
  }

  castlingRooks(color: Color): Square[] {
    return listed(this.load().listCastlingRooks(color));
  }

  attackersOf(square: Square, color: Color, lifted: readonly Square[] = []): Square[] {
    return listed(this.load().listAttackers(square, color, given(lifted)));
  }

  attacksFrom(square: Square, piece: Piece): Square[] {
    return listed(this.load().listAttacks(piece, square));
  }

  isPinned(square: Square): boolean {
    return this.load().isPinned(square) === 1;
  }

  /** Any 16 bits may be asked about. */
  isLegal(move: Move): boolean {
    return this.load().isLegal(move) === 1;
  }

  /** `move` must be legal. */
  givesCheck(move: Move): boolean {
    return this.load().givesCheck(move) === 1;
  }

  legalMoves(): Move[] {
    return listed(this.load().listMoves());
  }

  hasLegalMove(): boolean {
    return this.load().listMoves() > 0;
  }

  exchange(move: Move): number {
    return this.load().exchangePoints(move);
  }

  /** The number of legal move sequences of `depth` plies. */
  perft(depth: number): number {
    return this.load().perft(depth);
  }

  /** `move` must be legal. */
  make(move: Move): void {
    this.load().play(move);
    this.at += WORDS;
    if (this.at === this.words.length) {
      const earlier = this.words;
      this.words = new Int32Array(Math.max(16 * WORDS, 4 * earlier.length));
      this.words.set(earlier);
    }
    this.words.set(WORKING_BOARD, this.at);
  }

  /** Gives the other side the move. Not while in check. */
  pass(): void {
    this.make(NO_MOVE);
  }

  /** Undoes the last `make` or `pass`. */
  unmake(): void {
    this.at -= WORDS;
    if (loaded === this) loaded = undefined;
  }

  private byte(offset: number): number {
    return (this.words[this.at + (offset >> 2)] >> (8 * (offset & 3))) & 255;
  }

  private current(): Int32Array {
    return this.words.length === WORDS ? this.words : this.words.subarray(this.at, this.at + WORDS);
  }

  private load(): typeof rules {
    if (loaded !== this) WORKING_BOARD.set(this.current());
    loaded = this;
    return rules;
  }
}
