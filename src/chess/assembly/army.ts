import { BISHOP_RAYS, bishopAttacks, KING_ATTACKS, KNIGHT_ATTACKS, ROOK_RAYS, rookAttacks } from './attacks';
import { PAWN, pointsOf, Role } from './piece';
import { Square } from './square';
import { SquareSet, setOf } from './square-set';

/** One side's men. The sets, and then the counts, stand in the order of the roles. */
@unmanaged
export class Army {
  all: SquareSet;
  pawns: SquareSet;
  knights: SquareSet;
  bishops: SquareSet;
  rooks: SquareSet;
  queens: SquareSet;
  kings: SquareSet;
  /** Its pieces, pawns aside, in 3/3/5/9 points. */
  pointCount: u8;
  pawnCount: u8;
  knightCount: u8;
  bishopCount: u8;
  rookCount: u8;
  queenCount: u8;
  kingCount: u8;
  private kingSquare: u8;

  get king(): Square {
    return this.kingSquare;
  }

  get piecePoints(): i32 {
    return this.pointCount;
  }

  get minors(): SquareSet {
    return this.knights | this.bishops;
  }

  get isBare(): bool {
    return this.all === this.kings;
  }

  of(role: Role): SquareSet {
    return load<SquareSet>(changetype<usize>(this) + 8 * role);
  }

  count(role: Role): i32 {
    return load<u8>(changetype<usize>(this) + role, offsetof<Army>('pointCount'));
  }

  /** Its bishops, rooks and queens that would attack `target` on an empty board. */
  slidersFacing(target: Square): SquareSet {
    return ((this.bishops | this.queens) & BISHOP_RAYS[target]) | ((this.rooks | this.queens) & ROOK_RAYS[target]);
  }

  /** Those of its pieces, pawns aside, that attack `target` when `occupied` stops the sliders. */
  piecesAttacking(target: Square, occupied: SquareSet): SquareSet {
    let attackers = (KNIGHT_ATTACKS[target] & this.knights) | (KING_ATTACKS[target] & this.kings);
    const diagonal = (this.bishops | this.queens) & BISHOP_RAYS[target];
    if (diagonal) attackers |= bishopAttacks(target, occupied) & diagonal;
    const straight = (this.rooks | this.queens) & ROOK_RAYS[target];
    if (straight) attackers |= rookAttacks(target, occupied) & straight;
    return attackers;
  }

  /** Puts a man on each empty square of `squares`, and takes it off each of the others. The counts stay. */
  toggle(role: Role, squares: SquareSet): void {
    store<SquareSet>(changetype<usize>(this) + 8 * role, this.of(role) ^ squares);
    this.all ^= squares;
  }

  /** `change` is 1 for a man that comes onto the board, and -1 for one that leaves it. */
  recount(role: Role, square: Square, change: i32): void {
    this.toggle(role, setOf(square));
    store<u8>(changetype<usize>(this) + role, this.count(role) + change, offsetof<Army>('pointCount'));
    if (role !== PAWN) this.pointCount += u8(change * pointsOf(role));
  }

  findKing(): void {
    this.kingSquare = u8(ctz(this.kings));
  }
}
