/**
 * Proofs that locked pawns rule out a mate. Each man is given a range that holds every square it could ever stand on,
 * provided that no pawn captures, is captured or promotes; the ranges then show that none can. They may be too
 * wide but never too narrow, so a proof can be missed but can't be wrong.
 */
import { COLORS, type Color, colorOf, KING, opposite, PAWN, type Piece, pieceOf, roleOf } from './piece.ts';
import { attacksPast, type Position } from './position.ts';
import { forward, relativeRank, type Square } from './square.ts';

interface Man {
  readonly piece: Piece;
  readonly range: ReadonlySet<Square>;
  /** What it attacks from anywhere in its range, with only the wall in the way. */
  readonly attacks: ReadonlySet<Square>;
}

/** The squares that a pawn stands on or can walk to, or undefined if no enemy pawn bars its file. */
function pawnRange(position: Position, from: Square): Square[] | undefined {
  const pawn = position.pieceAt(from);
  const color = colorOf(pawn);
  const path: Square[] = [];
  for (let square = from; relativeRank(color, square) < 7; square += forward(color)) {
    if (position.pieceAt(square) === pieceOf(opposite(color), PAWN)) {
      return path.slice(0, path.length + 1 - path.filter((step) => position.pieceAt(step) === pawn).length);
    }
    path.push(square);
  }
  return undefined;
}

/** The pawns that can never move. */
class Wall {
  constructor(
    private readonly position: Position,
    private readonly squares: readonly Square[],
  ) {}

  attacksOf(piece: Piece, square: Square): Square[] {
    return attacksPast(piece, square, this.squares);
  }

  /** The squares that the wall's pawns of one colour attack for ever. */
  guardedBy(color: Color): Square[] {
    const pawn = pieceOf(color, PAWN);
    return this.squares
      .filter((square) => this.position.pieceAt(square) === pawn)
      .flatMap((square) => this.attacksOf(pawn, square));
  }

  manAt(from: Square): Man {
    const piece = this.position.pieceAt(from);
    const isPawn = roleOf(piece) === PAWN;
    const barred = new Set([
      ...this.squares,
      ...(roleOf(piece) === KING ? this.guardedBy(opposite(colorOf(piece))) : []),
    ]);
    const range = new Set(isPawn ? pawnRange(this.position, from) : [from]);
    const attacks = new Set<Square>();
    for (const square of range) {
      for (const target of this.attacksOf(piece, square)) {
        attacks.add(target);
        if (!isPawn && !barred.has(target)) range.add(target);
      }
    }
    return { piece, range, attacks };
  }
}

/** Whether one man could take the other, where either is a pawn. Other captures only leave fewer men. */
function canBreakIn(wall: Wall, taker: Man, victim: Man): boolean {
  const [takerRole, victimRole] = [roleOf(taker.piece), roleOf(victim.piece)];
  if (victimRole === KING || (takerRole !== PAWN && victimRole !== PAWN)) return false;
  const safe = takerRole === KING ? wall.guardedBy(colorOf(victim.piece)) : [];
  return [...victim.range].some((square) => taker.attacks.has(square) && !safe.includes(square));
}

/** Whether the king could be checked on a square where each flight is attacked, or filled by a man of its own. */
function canBeMated(wall: Wall, attackers: readonly Man[], defenders: readonly Man[]): boolean {
  const king = defenders.find(({ piece }) => roleOf(piece) === KING) as Man;
  return [...king.range].some((square) => {
    if (!attackers.some(({ piece, attacks }) => roleOf(piece) !== KING && attacks.has(square))) return false;
    const flights = wall
      .attacksOf(king.piece, square)
      .filter((flight) => king.range.has(flight) && !attackers.some(({ attacks }) => attacks.has(flight)));
    const fillers = defenders.filter((man) => man !== king && flights.some((flight) => man.range.has(flight)));
    return (
      fillers.length >= flights.length && flights.every((flight) => fillers.some(({ range }) => range.has(flight)))
    );
  });
}

function wallOf(position: Position): Wall | undefined {
  const fixed: Square[] = [];
  for (const square of COLORS.flatMap((color) => position.squaresOf(color, PAWN))) {
    const range = pawnRange(position, square);
    if (!range) return undefined;
    if (range.length === 1) fixed.push(square);
  }
  // It takes three pairs to fence a board, as each bars three files to a king.
  return fixed.length >= 6 && position.epSquare === undefined ? new Wall(position, fixed) : undefined;
}

/** True only when the pawns are locked for good, and `color` can't mate from its side of them. */
export function isLockedOut(position: Position, color: Color): boolean {
  const wall = wallOf(position);
  if (!wall) return false;
  const [ours, theirs] = [color, opposite(color)].map((side) =>
    position.squaresOf(side).map((square) => wall.manAt(square)),
  );
  const canBreak = ours.some((a) => theirs.some((b) => canBreakIn(wall, a, b) || canBreakIn(wall, b, a)));
  return !canBreak && !canBeMated(wall, ours, theirs);
}
