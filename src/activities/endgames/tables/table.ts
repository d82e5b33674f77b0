/**
 * Whether White wins, for every placing of the kings and of up to two pieces around pawns that stand still.
 * It is worked out backwards from the mates and from the tables that captures and pawn moves lead to.
 *
 * A word of a table holds 32 positions, one for each square of the white king in half the board. Its index is
 * the half, then the black king's square, then each mobile piece's, six bits to a square.
 */

import { BLACK, type Color, colorOf, KING, type Piece, WHITE } from '../../../chess/rules/piece.ts';
import { attacksPast } from '../../../chess/rules/position.ts';
import { distance, NO_SQUARE, SQUARES, type Square } from '../../../chess/rules/square.ts';
import { BETWEEN, bitIn, FILE_A, FILE_H, hasSquare, KING_ATTACKS, raysOf } from './halves.ts';
import { type Conversion, isPawn, KING_MOVES, type Man, NOBODY } from './material.ts';

export interface Table {
  /** White to move: the positions that are legal, and those of them that are not won. */
  readonly legal: Int32Array;
  readonly unwon: Int32Array;
  /** Black to move, and loses. */
  readonly lost: Int32Array;
}

/** How to find a position in the table that a conversion leads to. */
export interface Link {
  /** In place of a table that is out of reach: whether to suppose that White wins there. */
  readonly table: Table | boolean;
  /** For each mobile piece there, the number of the man here whose square it has; or, for a fixed square, `-1 - square`. */
  readonly sources: readonly number[];
}

export interface LinkedConversion extends Omit<Conversion, 'men' | 'replies'> {
  readonly link: Link;
  readonly replies: readonly Link[];
}

const KING_SHIFT = 1;
export const shiftOf = (slot: number): number => 7 + 6 * slot;
export const wordOf = (whiteKing: Square, blackKing: Square): number => (whiteKing >> 5) | (blackKing << KING_SHIFT);
/** Words to work through between pauses: a few milliseconds. */
const STRIDE = 1 << 14;

const widened = (bits: number): number => bits | ((bits << 1) & ~FILE_A) | ((bits >>> 1) & ~FILE_H);

const REACHES = new Map<Piece, Uint8Array[]>();

/** By square, where a piece goes on an empty board. */
function reachOf(piece: Piece): Uint8Array[] {
  const reach = REACHES.get(piece) ?? SQUARES.map((square) => Uint8Array.from(attacksPast(piece, square)));
  REACHES.set(piece, reach);
  return reach;
}

export class Solver implements Table {
  readonly legal: Int32Array;
  readonly unwon: Int32Array;
  readonly lost: Int32Array;
  /** Black to move: not yet known to be lost, and with no way out by a conversion or by stalemate. */
  private readonly open: Int32Array;
  private readonly mobile: number;
  private readonly reaches: Uint8Array[][];
  private readonly rays: Int32Array[];
  private readonly kingReach = reachOf(KING);

  /* The squares of the current word, set by `place`. */
  private readonly squares: Int8Array;
  private king = 0;
  private half = 0;
  private occupiedLo = 0;
  private occupiedHi = 0;

  constructor(
    private readonly men: readonly Man[],
    private readonly conversions: readonly LinkedConversion[],
  ) {
    this.mobile = men.filter(({ square }) => square === NO_SQUARE).length;
    this.reaches = men.slice(0, this.mobile).map(({ piece }) => reachOf(piece));
    this.rays = men.map(({ piece }) => raysOf(piece));
    this.squares = Int8Array.from(men, ({ square }) => square);
    const words = 1 << shiftOf(this.mobile);
    this.legal = new Int32Array(words);
    this.unwon = new Int32Array(words);
    this.lost = new Int32Array(words);
    this.open = new Int32Array(words);
  }

  /** Yields now and then, so that the caller can keep a screen alive. */
  *solve(): Generator<void, Table> {
    yield* this.sweep((word) => this.markLegal(word));
    yield* this.sweep((word) => this.takeConversions(word));
    while (yield* this.sweep((word) => this.open[word] !== 0 && this.markLosses(word)));
    return { legal: this.legal, unwon: this.unwon, lost: this.lost };
  }

  /** Whether `visit` changed anything. */
  private *sweep(visit: (word: number) => boolean): Generator<void, boolean> {
    const words = this.legal.length;
    const stretch = (first: number): boolean => {
      let isChanged = false;
      for (let word = first; word < Math.min(words, first + STRIDE); word++) isChanged = visit(word) || isChanged;
      return isChanged;
    };
    let isChanged = false;
    for (let first = 0; first < words; first += STRIDE) {
      isChanged = stretch(first) || isChanged;
      yield;
    }
    return isChanged;
  }

  /** Makes a word the current one. False if two of its men share a square. */
  private place(word: number): boolean {
    const { squares } = this;
    this.half = word & 1;
    this.king = (word >> KING_SHIFT) & 63;
    let lo = bitIn(0, this.king);
    let hi = bitIn(1, this.king);
    for (let man = 0; man < squares.length; man++) {
      if (man < this.mobile) squares[man] = (word >> shiftOf(man)) & 63;
      if (hasSquare(lo, hi, squares[man])) return false;
      lo |= bitIn(0, squares[man]);
      hi |= bitIn(1, squares[man]);
    }
    this.occupiedLo = lo;
    this.occupiedHi = hi;
    return true;
  }

  private isOccupied(square: Square): boolean {
    return hasSquare(this.occupiedLo, this.occupiedHi, square);
  }

  /** The white king's squares that leave the way clear: none, if another man is in it. */
  private clearWay(from: Square, to: Square): number {
    const way = 128 * from + 2 * to;
    const isBlocked = ((BETWEEN[way] & this.occupiedLo) | (BETWEEN[way + 1] & this.occupiedHi)) !== 0;
    return isBlocked ? 0 : ~BETWEEN[way + this.half];
  }

  /** The white king's squares for which a man attacks `target`. */
  private attack(man: number, target: Square): number {
    const rays = this.rays[man];
    const from = this.squares[man];
    return hasSquare(rays[2 * from], rays[2 * from + 1], target) ? this.clearWay(from, target) : 0;
  }

  /** The squares of the current half that a man attacks. */
  private attacksOf(man: number): number {
    const from = this.squares[man];
    let attacks = this.rays[man][2 * from + this.half];
    for (let left = attacks; left !== 0; left &= left - 1) {
      const bit = left & -left;
      if (this.clearWay(from, 32 * this.half + 31 - Math.clz32(bit)) === 0) attacks ^= bit;
    }
    return attacks;
  }

  /** Fills `legal`, and `open` with all that is legal with Black to move. */
  private markLegal(word: number): boolean {
    if (!this.place(word)) return false;
    const { men, half, occupiedLo, occupiedHi } = this;
    const free = ~((half ? occupiedHi : occupiedLo) | KING_ATTACKS[2 * this.king + half]);
    let checking = 0;
    let checked = 0;
    for (let man = 0; man < men.length; man++) {
      if (colorOf(men[man].piece) === WHITE) checking |= this.attack(man, this.king);
      else checked |= this.attacksOf(man);
    }
    this.legal[word] = free & ~checking;
    this.unwon[word] = free & ~checking;
    this.open[word] = free & ~checked;
    // Queen and rook beat a rook, once White has a free move or the queen can take it.
    if (men.length > 2 && this.mobile === 2 && !isPawn(men[2]))
      this.unwon[word] &= checked & ~this.attack(2, this.squares[1]);
    return true;
  }

  private wordAfter({ sources }: Link, king: Square): number {
    let word = this.half | (king << KING_SHIFT);
    for (let slot = 0; slot < sources.length; slot++) {
      word |= (sources[slot] < 0 ? -1 - sources[slot] : this.squares[sources[slot]]) << shiftOf(slot);
    }
    return word;
  }

  /** The white king's squares for which a move of `color` along `link` wins (for White) or holds (for Black). */
  private success(link: Link, color: Color, king = this.king): number {
    const { table } = link;
    if (typeof table === 'boolean') return table === (color === WHITE) ? -1 : 0;
    return (color === WHITE ? table.lost : table.unwon)[this.wordAfter(link, king)];
  }

  /** The white king's squares for which a conversion can be played, checks aside. Not for the white king's own. */
  private playable({ mover, victim, to, via }: LinkedConversion): number {
    if (mover === KING_MOVES) return distance(this.king, this.squares[victim]) === 1 ? -1 : 0;
    if (to === NO_SQUARE) return this.attack(mover, this.squares[victim]);
    if (victim !== NOBODY) return this.squares[victim] === to ? -1 : 0;
    if (this.isOccupied(to) || (via !== NO_SQUARE && this.isOccupied(via))) return 0;
    return ~(bitIn(this.half, to) | bitIn(this.half, via));
  }

  private kingCapture({ victim, link }: LinkedConversion): number {
    const square = this.squares[victim];
    const { table } = link;
    const word = (this.wordAfter(link, this.king) & ~1) | (square >> 5);
    const isWon = typeof table === 'boolean' ? table : (table.lost[word] & (1 << square)) !== 0;
    return isWon ? KING_ATTACKS[2 * square + this.half] : 0;
  }

  private takeConversions(word: number): boolean {
    if ((this.legal[word] | this.open[word]) === 0) return false;
    this.place(word);
    // A side in check has lost if it has no move, so only the others need one.
    let moveless = this.open[word] & this.legal[word];
    for (const conversion of this.conversions) {
      const { color, link } = conversion;
      if (color === WHITE && conversion.mover === KING_MOVES) {
        this.unwon[word] &= ~this.kingCapture(conversion);
        continue;
      }
      const playable = this.playable(conversion);
      if (playable === 0) continue;
      const king = conversion.mover === KING_MOVES ? this.squares[conversion.victim] : this.king;
      let gained = playable & this.success(link, color, king);
      for (const reply of conversion.replies) gained &= ~this.success(reply, color === WHITE ? BLACK : WHITE);
      if (color === WHITE) this.unwon[word] &= ~gained;
      else {
        this.open[word] &= ~gained;
        moveless &= ~(playable & (typeof link.table === 'boolean' ? -1 : link.table.legal[this.wordAfter(link, king)]));
      }
    }
    this.open[word] &= ~this.withoutWayTo(this.legal, word, moveless);
    return true;
  }

  /** Those of `positions` in which no black move within this table reaches `targets`. */
  private withoutWayTo(targets: Int32Array, word: number, positions: number): number {
    let left = positions;
    const steps = this.kingReach[this.king];
    for (let at = 0; at < steps.length && left !== 0; at++) {
      left &= ~targets[word + ((steps[at] - this.king) << KING_SHIFT)];
    }
    for (let man = 0; man < this.mobile; man++) {
      if (colorOf(this.men[man].piece) === WHITE) continue;
      const from = this.squares[man];
      const reach = this.reaches[man][from];
      for (let at = 0; at < reach.length && left !== 0; at++) {
        const found = left & targets[word + ((reach[at] - from) << shiftOf(man))];
        if (found !== 0) left &= ~(found & this.clearWay(from, reach[at]));
      }
    }
    return left;
  }

  /** Marks the positions where Black has run out of moves that hold, and White's moves that lead to them. */
  private markLosses(word: number): boolean {
    this.place(word);
    const lost = this.withoutWayTo(this.unwon, word, this.open[word]);
    if (lost === 0) return false;
    this.open[word] &= ~lost;
    this.lost[word] |= lost;
    const row = widened(lost);
    this.unwon[word] &= ~(((lost << 1) & ~FILE_A) | ((lost >>> 1) & ~FILE_H) | (row << 8) | (row >>> 8));
    this.unwon[word ^ 1] &= ~(this.half ? row << 24 : row >>> 24);
    for (let man = 0; man < this.mobile; man++) {
      if (colorOf(this.men[man].piece) === BLACK) continue;
      const to = this.squares[man];
      const reach = this.reaches[man][to];
      for (let at = 0; at < reach.length; at++) {
        const before = word + ((reach[at] - to) << shiftOf(man));
        if ((this.unwon[before] & lost) !== 0) this.unwon[before] &= ~(lost & this.clearWay(reach[at], to));
      }
    }
    return true;
  }
}
