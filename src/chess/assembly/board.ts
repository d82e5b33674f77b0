import { Army } from './army';
import { between, KNIGHT_ATTACKS, pawnAttacks } from './attacks';
import {
  castledKingSquare,
  castledRookSquare,
  fromSquare,
  isCastling,
  isEnPassant,
  isPlain,
  isPromotion,
  Move,
  NO_MOVE,
  promotionRole,
  toSquare,
  victimSquare,
} from './move';
import { BLACK, Color, colorOf, EMPTY, KING, opposite, PAWN, Piece, pieceOf, ROOK, roleOf, WHITE } from './piece';
import { NO_SQUARE, Square } from './square';
import { first, hasMany, NO_SQUARES, rankFor, rest, SquareSet, setOf } from './square-set';
import { CASTLING_KEYS, EN_PASSANT_KEYS, pieceKey, TURN_KEY } from './zobrist';

/* After its fields, a board has the piece on each square, then White's army and Black's. */
export const SQUARES_AT = 64;
export const ARMIES_AT = 128;
export const ARMY_BYTES = 64;
export const BOARD_BYTES = 256;

/**
 * A position, unchecked. Boards stand in a row in memory: a move writes the next one and leaves this one as it is,
 * so nothing is ever taken back, and the boards before are the game's history.
 */
@unmanaged
export class Board {
  key: u64;
  checkers: SquareSet;
  /** The men, of either colour, that each stand alone between the king of the side to move and an enemy slider. */
  blockers: SquareSet;
  /** The rooks that may still castle. */
  castlingRooks: SquareSet;
  /** A hash of the pawns alone. */
  pawnKey: u32;
  turn: Color;
  /** Set only when the capture is legal, so that equal positions have equal keys. */
  epSquare: Square;
  halfmoves: i32;
  /** Plies since White's first move. */
  gamePly: i32;
  /** How many boards before this one were reached from each other by real moves, and so could be repeated. */
  sincePass: i32;
  /** What led here: `NO_MOVE` after a pass, and on a first board. */
  lastMove: Move;
  lastVictim: Piece;

  army(color: Color): Army {
    return changetype<Army>(changetype<usize>(this) + ARMY_BYTES * color + ARMIES_AT);
  }

  get white(): Army {
    return this.army(WHITE);
  }

  get black(): Army {
    return this.army(BLACK);
  }

  get occupied(): SquareSet {
    return this.white.all | this.black.all;
  }

  get pawns(): SquareSet {
    return this.white.pawns | this.black.pawns;
  }

  get inCheck(): bool {
    return this.checkers !== 0;
  }

  pieceAt(square: Square): Piece {
    return load<u8>(changetype<usize>(this) + square, SQUARES_AT);
  }

  /** The board of `plies` plies ago. */
  before(plies: i32): Board {
    return changetype<Board>(changetype<usize>(this) - BOARD_BYTES * plies);
  }

  /** The piece that `move` would take, or `EMPTY`. */
  victim(move: Move): Piece {
    if (isPlain(move) || isPromotion(move)) return this.pieceAt(toSquare(move));
    return isEnPassant(move) ? pieceOf(opposite(this.turn), PAWN) : EMPTY;
  }

  /** The men of `color` that attack `square`, sliders being stopped by `occupied`. */
  attackers(square: Square, color: Color, occupied: SquareSet): SquareSet {
    const army = this.army(color);
    return (pawnAttacks(opposite(color), square) & army.pawns) | army.piecesAttacking(square, occupied);
  }

  /** Like `attackers`, but a man that is missing from `occupied` does not count. */
  isAttacked(square: Square, color: Color, occupied: SquareSet): bool {
    return (this.attackers(square, color, occupied) & occupied) !== 0;
  }

  /** The men, of either colour, that each stand alone between `target` and a slider of `color`. */
  loneBlockers(target: Square, color: Color): SquareSet {
    let blockers = NO_SQUARES;
    for (let sliders = this.army(color).slidersFacing(target); sliders; sliders = rest(sliders)) {
      const inTheWay = between(target, first(sliders)) & this.occupied;
      blockers |= hasMany(inTheWay) ? NO_SQUARES : inTheWay;
    }
    return blockers;
  }

  /** The pawns of the side to move whose king is safe once they take en passant on `square`. */
  enPassantTakers(square: Square): SquareSet {
    const us = this.turn;
    let takers = NO_SQUARES;
    for (let pawns = pawnAttacks(opposite(us), square) & this.army(us).pawns; pawns; pawns = rest(pawns)) {
      const taker = setOf(first(pawns));
      const occupied = this.occupied ^ taker ^ setOf(square) ^ setOf(square ^ 8);
      if (!this.isAttacked(this.army(us).king, opposite(us), occupied)) takers |= taker;
    }
    return takers;
  }

  /** The key after a plain move, castling rights and en passant aside: good enough to fetch a table's entry by. */
  likelyKeyAfter(move: Move): u64 {
    const piece = this.pieceAt(fromSquare(move));
    const to = toSquare(move);
    return (
      this.key ^ TURN_KEY ^ pieceKey(piece, fromSquare(move)) ^ pieceKey(piece, to) ^ pieceKey(this.pieceAt(to), to)
    );
  }

  /** Writes the board after a legal move, and returns it. */
  play(move: Move): Board {
    const us = this.turn;
    const from = fromSquare(move);
    const to = toSquare(move);
    const piece = this.pieceAt(from);
    const victim = this.victim(move);
    const next = this.handOver(move, victim);
    if (victim !== EMPTY) {
      next.remove(victim, victimSquare(move));
      next.halfmoves = 0;
    }
    if (isCastling(move)) {
      next.remove(pieceOf(us, ROOK), to);
      next.shift(piece, from, castledKingSquare(move));
      next.put(pieceOf(us, ROOK), castledRookSquare(move));
    } else if (isPromotion(move)) {
      next.remove(piece, from);
      next.put(pieceOf(us, promotionRole(move)), to);
    } else {
      next.shift(piece, from, to);
    }
    next.army(us).findKing();
    let lost = this.castlingRooks & (roleOf(piece) === KING ? rankFor(us, 0) | setOf(to) : setOf(from) | setOf(to));
    for (; lost; lost = rest(lost)) next.toggleCastling(first(lost));
    next.findChecksAndPins();
    if (roleOf(piece) === PAWN) {
      next.halfmoves = 0;
      if ((from ^ to) === 16) next.offerEnPassant(to ^ 8);
    }
    return next;
  }

  /** Writes the board with the other side to move, and returns it. Not while in check. */
  pass(): Board {
    const next = this.handOver(NO_MOVE, EMPTY);
    next.sincePass = 0;
    next.findChecksAndPins();
    return next;
  }

  /** To set a position up: `clear`, `put` each man, `toggleCastling` for each right, and `begin`. */
  clear(): void {
    memory.fill(changetype<usize>(this), 0, BOARD_BYTES);
  }

  put(piece: Piece, square: Square): void {
    this.army(colorOf(piece)).recount(roleOf(piece), square, 1);
    this.setSquare(square, piece);
    this.rehash(piece, pieceKey(piece, square));
  }

  toggleCastling(rook: Square): void {
    this.castlingRooks ^= setOf(rook);
    this.key ^= CASTLING_KEYS[rook];
  }

  begin(turn: Color, epSquare: Square, halfmoves: i32, gamePly: i32): void {
    this.turn = turn;
    if (turn === BLACK) this.key ^= TURN_KEY;
    this.halfmoves = halfmoves;
    this.gamePly = gamePly;
    this.epSquare = NO_SQUARE;
    this.white.findKing();
    this.black.findKing();
    this.findChecksAndPins();
    if (epSquare !== NO_SQUARE) this.offerEnPassant(epSquare);
  }

  /** Copies the men to the next board, where it is the other side's turn. */
  private handOver(move: Move, victim: Piece): Board {
    const next = this.before(-1);
    // `memory.copy` would be a call out of the compiled code.
    for (let at = SQUARES_AT; at < BOARD_BYTES; at += 64) {
      const source = changetype<usize>(this) + at;
      v128.store(source, v128.load(source), BOARD_BYTES);
      v128.store(source, v128.load(source, 16), BOARD_BYTES + 16);
      v128.store(source, v128.load(source, 32), BOARD_BYTES + 32);
      v128.store(source, v128.load(source, 48), BOARD_BYTES + 48);
    }
    next.key = this.key ^ TURN_KEY ^ (this.epSquare === NO_SQUARE ? 0 : EN_PASSANT_KEYS[this.epSquare]);
    next.castlingRooks = this.castlingRooks;
    next.pawnKey = this.pawnKey;
    next.turn = opposite(this.turn);
    next.epSquare = NO_SQUARE;
    next.halfmoves = this.halfmoves + 1;
    next.gamePly = this.gamePly + 1;
    next.sincePass = this.sincePass + 1;
    next.lastMove = move;
    next.lastVictim = victim;
    return next;
  }

  private findChecksAndPins(): void {
    const king = this.army(this.turn).king;
    const theirs = this.army(opposite(this.turn));
    let checkers = (pawnAttacks(this.turn, king) & theirs.pawns) | (KNIGHT_ATTACKS[king] & theirs.knights);
    let blockers = NO_SQUARES;
    for (let sliders = theirs.slidersFacing(king); sliders; sliders = rest(sliders)) {
      const inTheWay = between(king, first(sliders)) & this.occupied;
      checkers |= inTheWay ? NO_SQUARES : sliders & -sliders;
      blockers |= hasMany(inTheWay) ? NO_SQUARES : inTheWay;
    }
    this.checkers = checkers;
    this.blockers = blockers;
  }

  private offerEnPassant(square: Square): void {
    if (!this.enPassantTakers(square)) return;
    this.epSquare = square;
    this.key ^= EN_PASSANT_KEYS[square];
  }

  private remove(piece: Piece, square: Square): void {
    this.army(colorOf(piece)).recount(roleOf(piece), square, -1);
    this.setSquare(square, EMPTY);
    this.rehash(piece, pieceKey(piece, square));
  }

  /** In Chess960 a castling king may stay where it is. */
  private shift(piece: Piece, from: Square, to: Square): void {
    this.army(colorOf(piece)).toggle(roleOf(piece), setOf(from) ^ setOf(to));
    this.setSquare(from, EMPTY);
    this.setSquare(to, piece);
    this.rehash(piece, pieceKey(piece, from) ^ pieceKey(piece, to));
  }

  private setSquare(square: Square, piece: Piece): void {
    store<u8>(changetype<usize>(this) + square, piece, SQUARES_AT);
  }

  private rehash(piece: Piece, change: u64): void {
    this.key ^= change;
    this.pawnKey ^= roleOf(piece) === PAWN ? u32(change) : 0;
  }
}
