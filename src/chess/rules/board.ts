import {
  BISHOP_RAYS,
  bishopAttacks,
  HI,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  PAWN_ATTACKS,
  ROOK_RAYS,
  rookAttacks,
} from './attacks.ts';
import { hiBit, loBit } from './bitboard.ts';
import {
  castledKingSquare,
  castledRookSquare,
  fromSquare,
  isCastling,
  isEnPassant,
  isPromotion,
  type Move,
  NO_MOVE,
  toSquare,
} from './move.ts';
import {
  BISHOP,
  type Color,
  colorOf,
  EMPTY,
  KING,
  KNIGHT,
  opposite,
  PAWN,
  type Piece,
  pieceOf,
  QUEEN,
  ROOK,
  roleOf,
  WHITE,
} from './piece.ts';
import type { Setup } from './setup.ts';
import { fileOf, NO_SQUARE, type Square } from './square.ts';
import { CASTLING_KEYS, EN_PASSANT_KEYS, PIECE_KEYS, TURN_KEY_HI, TURN_KEY_LO } from './zobrist.ts';

/* One record of `history` for each move made: what `unmake` cannot work out. */
const RECORD = 8;
const KEY_LO = 0;
const KEY_HI = 1;
const CHECKERS_LO = 2;
const CHECKERS_HI = 3;
const MOVE_AND_VICTIM = 4;
const RIGHTS_AND_EP = 5;
const HALFMOVES = 6;
const PAWN_KEY = 7;

/** The bit of `Board.castling` for a rook on its back rank. */
export const castlingBit = (color: Color, file: number): number => 1 << (8 * color + file);

/**
 * The fast, mutable board: moves are made and unmade in place, and nothing is checked. The search and other
 * hot loops use it; everything else uses `Position`.
 */
export class Board {
  /** The piece on each square. */
  readonly squares = new Uint8Array(64);
  /** The squares of each piece, at `2 * piece`. At `16 * color` stands the set of all that colour's pieces. */
  readonly sets = new Int32Array(32);
  /** How many there are of each piece. */
  readonly counts = new Uint8Array(16);
  readonly kings = new Uint8Array(2);
  turn: Color = WHITE;
  /** A `castlingBit` for each rook that may still castle. */
  castling = 0;
  /** Set only when the capture is legal, so that equal positions have equal keys. */
  epSquare: Square = NO_SQUARE;
  halfmoves = 0;
  /** Plies since White's first move. */
  gamePly = 0;
  /** Moves made on this board that can be unmade. */
  depth = 0;
  keyLo = 0;
  keyHi = 0;
  /** A hash of the pawns alone. */
  pawnKey = 0;
  checkersLo = 0;
  checkersHi = 0;
  private history = new Int32Array(2 * RECORD);

  /** `setup` needs one king of each colour. */
  static from(setup: Setup): Board {
    const board = new Board();
    setup.pieces.forEach((piece, square) => {
      if (piece !== EMPTY) board.put(piece, square);
    });
    for (const rook of setup.castlingRooks) {
      board.castling |= castlingBit(colorOf(setup.pieces[rook]), fileOf(rook));
      board.toggleKey(CASTLING_KEYS, rook);
    }
    if (setup.turn !== WHITE) board.switchTurn();
    board.halfmoves = setup.halfmoves;
    board.gamePly = 2 * (setup.fullmoves - 1) + setup.turn;
    board.findCheckers();
    if (setup.epSquare !== undefined) board.offerEnPassant(setup.epSquare);
    return board;
  }

  /** Becomes the same position as `other`, without its history. */
  copyFrom(other: Board): this {
    this.squares.set(other.squares);
    this.sets.set(other.sets);
    this.counts.set(other.counts);
    this.kings.set(other.kings);
    this.turn = other.turn;
    this.castling = other.castling;
    this.epSquare = other.epSquare;
    this.halfmoves = other.halfmoves;
    this.gamePly = other.gamePly;
    this.depth = 0;
    this.keyLo = other.keyLo;
    this.keyHi = other.keyHi;
    this.pawnKey = other.pawnKey;
    this.checkersLo = other.checkersLo;
    this.checkersHi = other.checkersHi;
    return this;
  }

  occupiedLo(): number {
    return this.sets[0] | this.sets[16];
  }

  occupiedHi(): number {
    return this.sets[1] | this.sets[17];
  }

  inCheck(): boolean {
    return (this.checkersLo | this.checkersHi) !== 0;
  }

  /** The piece that `move` would take, or `EMPTY`. */
  victim(move: Move): Piece {
    if (isEnPassant(move)) return pieceOf(opposite(this.turn), PAWN);
    return isCastling(move) ? EMPTY : this.squares[toSquare(move)];
  }

  /** The pieces of `color` that attack `square`, sliders being stopped by the given set. Sets `HI`. */
  attackers(square: Square, color: Color, occupiedLo: number, occupiedHi: number): number {
    const sets = this.sets;
    const side = 16 * color;
    const at = 2 * square;
    const pawnAt = 128 * (color ^ 1) + at;
    let lo =
      (PAWN_ATTACKS[pawnAt] & sets[side + 2 * PAWN]) |
      (KNIGHT_ATTACKS[at] & sets[side + 2 * KNIGHT]) |
      (KING_ATTACKS[at] & sets[side + 2 * KING]);
    let hi =
      (PAWN_ATTACKS[pawnAt + 1] & sets[side + 2 * PAWN + 1]) |
      (KNIGHT_ATTACKS[at + 1] & sets[side + 2 * KNIGHT + 1]) |
      (KING_ATTACKS[at + 1] & sets[side + 2 * KING + 1]);
    const queensLo = sets[side + 2 * QUEEN];
    const queensHi = sets[side + 2 * QUEEN + 1];
    const diagonalLo = (sets[side + 2 * BISHOP] | queensLo) & BISHOP_RAYS[at];
    const diagonalHi = (sets[side + 2 * BISHOP + 1] | queensHi) & BISHOP_RAYS[at + 1];
    if ((diagonalLo | diagonalHi) !== 0) {
      lo |= bishopAttacks(square, occupiedLo, occupiedHi) & diagonalLo;
      hi |= HI[0] & diagonalHi;
    }
    const straightLo = (sets[side + 2 * ROOK] | queensLo) & ROOK_RAYS[at];
    const straightHi = (sets[side + 2 * ROOK + 1] | queensHi) & ROOK_RAYS[at + 1];
    if ((straightLo | straightHi) !== 0) {
      lo |= rookAttacks(square, occupiedLo, occupiedHi) & straightLo;
      hi |= HI[0] & straightHi;
    }
    HI[0] = hi;
    return lo;
  }

  /** Like `attackers`, but a piece that is missing from the given set does not count. */
  isAttacked(square: Square, color: Color, occupiedLo: number, occupiedHi: number): boolean {
    const lo = this.attackers(square, color, occupiedLo, occupiedHi);
    return ((lo & occupiedLo) | (HI[0] & occupiedHi)) !== 0;
  }

  /** Whether a pawn of the side to move stands on `from`, and its king is safe once it takes en passant. */
  canTakeEnPassant(from: Square, to: Square): boolean {
    const victim = to ^ 8;
    if (this.squares[from] !== pieceOf(this.turn, PAWN) || from >> 3 !== victim >> 3) return false;
    const lo = this.occupiedLo() ^ loBit(from) ^ loBit(to) ^ loBit(victim);
    const hi = this.occupiedHi() ^ hiBit(from) ^ hiBit(to) ^ hiBit(victim);
    return !this.isAttacked(this.kings[this.turn], opposite(this.turn), lo, hi);
  }

  /** `move` must be legal. */
  make(move: Move): void {
    const us = this.turn;
    const from = fromSquare(move);
    const to = toSquare(move);
    const piece = this.squares[from];
    const victim = this.victim(move);
    this.advance(move, victim);
    if (victim !== EMPTY) {
      this.remove(victim, isEnPassant(move) ? to ^ 8 : to);
      this.halfmoves = 0;
    }
    this.remove(piece, from);
    if (isCastling(move)) {
      this.remove(pieceOf(us, ROOK), to);
      this.put(pieceOf(us, ROOK), castledRookSquare(move));
      this.put(piece, castledKingSquare(move));
    } else {
      this.put(isPromotion(move) ? (us << 3) | ((move >> 12) & 7) : piece, to);
    }
    if (this.castling !== 0) {
      if (roleOf(piece) === KING) this.loseCastling(255 << (8 * us));
      this.loseCastling(CASTLING_BITS[from] | CASTLING_BITS[to]);
    }
    this.findCheckers();
    if (roleOf(piece) === PAWN) {
      this.halfmoves = 0;
      if ((from ^ to) === 16) this.offerEnPassant(to ^ 8);
    }
  }

  /** Gives the other side the move. Not while in check. */
  pass(): void {
    this.advance(NO_MOVE, EMPTY);
  }

  /** Undoes the last `make` or `pass`. */
  unmake(): void {
    const history = this.history;
    const record = --this.depth * RECORD;
    const move = history[record + MOVE_AND_VICTIM] & 0xffff;
    const victim = history[record + MOVE_AND_VICTIM] >> 16;
    const us = opposite(this.turn);
    const to = toSquare(move);
    if (isCastling(move)) {
      this.lift(pieceOf(us, KING), castledKingSquare(move));
      this.lift(pieceOf(us, ROOK), castledRookSquare(move));
      this.place(pieceOf(us, KING), fromSquare(move));
      this.place(pieceOf(us, ROOK), to);
    } else if (move !== NO_MOVE) {
      const piece = this.squares[to];
      this.lift(piece, to);
      this.place(isPromotion(move) ? pieceOf(us, PAWN) : piece, fromSquare(move));
      if (victim !== EMPTY) this.place(victim, isEnPassant(move) ? to ^ 8 : to);
    }
    this.turn = us;
    this.gamePly--;
    this.keyLo = history[record + KEY_LO];
    this.keyHi = history[record + KEY_HI];
    this.pawnKey = history[record + PAWN_KEY];
    this.checkersLo = history[record + CHECKERS_LO];
    this.checkersHi = history[record + CHECKERS_HI];
    this.castling = history[record + RIGHTS_AND_EP] & 0xffff;
    this.epSquare = history[record + RIGHTS_AND_EP] >> 16;
    this.halfmoves = history[record + HALFMOVES];
  }

  /** The move made `back` plies ago (1 is the last), or `NO_MOVE`. */
  pastMove(back: number): Move {
    return back > this.depth ? NO_MOVE : this.history[(this.depth - back) * RECORD + MOVE_AND_VICTIM] & 0xffff;
  }

  /** The piece taken by the move made `back` plies ago, or `EMPTY`. */
  pastVictim(back: number): Piece {
    return back > this.depth ? EMPTY : this.history[(this.depth - back) * RECORD + MOVE_AND_VICTIM] >> 16;
  }

  /** Whether this position stood on the board `back` plies ago; `back` is at most `depth`. */
  repeats(back: number): boolean {
    const record = (this.depth - back) * RECORD;
    return this.history[record + KEY_LO] === this.keyLo && this.history[record + KEY_HI] === this.keyHi;
  }

  /** Records the state, and hands the turn over. */
  private advance(move: Move, victim: Piece): void {
    const record = this.depth++ * RECORD;
    if (record === this.history.length) this.growHistory();
    const history = this.history;
    history[record + KEY_LO] = this.keyLo;
    history[record + KEY_HI] = this.keyHi;
    history[record + PAWN_KEY] = this.pawnKey;
    history[record + CHECKERS_LO] = this.checkersLo;
    history[record + CHECKERS_HI] = this.checkersHi;
    history[record + MOVE_AND_VICTIM] = move | (victim << 16);
    history[record + RIGHTS_AND_EP] = this.castling | (this.epSquare << 16);
    history[record + HALFMOVES] = this.halfmoves;
    if (this.epSquare !== NO_SQUARE) {
      this.toggleKey(EN_PASSANT_KEYS, this.epSquare);
      this.epSquare = NO_SQUARE;
    }
    this.halfmoves++;
    this.gamePly++;
    this.switchTurn();
  }

  private growHistory(): void {
    const larger = new Int32Array(8 * this.history.length);
    larger.set(this.history);
    this.history = larger;
  }

  private switchTurn(): void {
    this.turn = opposite(this.turn);
    this.keyLo ^= TURN_KEY_LO;
    this.keyHi ^= TURN_KEY_HI;
  }

  private findCheckers(): void {
    this.checkersLo = this.attackers(this.kings[this.turn], opposite(this.turn), this.occupiedLo(), this.occupiedHi());
    this.checkersHi = HI[0];
  }

  private offerEnPassant(square: Square): void {
    const pawn = square ^ 8;
    if (!this.canTakeEnPassant(pawn - 1, square) && !this.canTakeEnPassant(pawn + 1, square)) return;
    this.epSquare = square;
    this.toggleKey(EN_PASSANT_KEYS, square);
  }

  private loseCastling(bits: number): void {
    for (let lost = this.castling & bits; lost !== 0; lost &= lost - 1) {
      this.toggleKey(CASTLING_KEYS, castlingRookSquare(lost));
    }
    this.castling &= ~bits;
  }

  private toggleKey(keys: Int32Array, index: number): void {
    this.keyLo ^= keys[2 * index];
    this.keyHi ^= keys[2 * index + 1];
  }

  private put(piece: Piece, square: Square): void {
    this.place(piece, square);
    this.hashPiece(piece, square);
  }

  private remove(piece: Piece, square: Square): void {
    this.lift(piece, square);
    this.hashPiece(piece, square);
  }

  private hashPiece(piece: Piece, square: Square): void {
    const at = 128 * piece + 2 * square;
    this.keyLo ^= PIECE_KEYS[at];
    this.keyHi ^= PIECE_KEYS[at + 1];
    if (roleOf(piece) === PAWN) this.pawnKey ^= PIECE_KEYS[at];
  }

  private place(piece: Piece, square: Square): void {
    this.squares[square] = piece;
    this.sets[2 * piece + (square >> 5)] |= 1 << square;
    this.sets[2 * (piece & 8) + (square >> 5)] |= 1 << square;
    this.counts[piece]++;
    if (roleOf(piece) === KING) this.kings[piece >> 3] = square;
  }

  private lift(piece: Piece, square: Square): void {
    this.squares[square] = EMPTY;
    this.sets[2 * piece + (square >> 5)] ^= 1 << square;
    this.sets[2 * (piece & 8) + (square >> 5)] ^= 1 << square;
    this.counts[piece]--;
  }
}

/** The square of the rook that the lowest of these `castlingBit`s stands for. */
export function castlingRookSquare(bits: number): Square {
  const index = 31 - Math.clz32(bits & -bits);
  return index < 8 ? index : index + 48;
}

/** The right that is lost when something moves from or to each square. */
const CASTLING_BITS = Int32Array.from({ length: 64 }, (_, square) => {
  if (square < 8) return 1 << square;
  return square >= 56 ? 1 << (square - 48) : 0;
});
