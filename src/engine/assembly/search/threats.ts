import {
  attacksOfPawns,
  bishopAttacks,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  queenAttacks,
  rookAttacks,
} from '../../../chess/assembly/attacks';
import { Board } from '../../../chess/assembly/board';
import { fromSquare, Move, toSquare } from '../../../chess/assembly/move';
import { opposite, PAWN, Role } from '../../../chess/assembly/piece';
import { first, has, rest, SquareSet } from '../../../chess/assembly/square-set';

/** What the side that has just moved attacks: it decides which quiet moves are worth a look first. */
@unmanaged
export class Threats {
  /** By role, from pawn to king: the squares that a cheaper man attacks. For the pawn and the king there are none. */
  toPawns: SquareSet;
  toKnights: SquareSet;
  toBishops: SquareSet;
  toRooks: SquareSet;
  toQueens: SquareSet;
  toKing: SquareSet;
  any: SquareSet;

  find(board: Board): void {
    const them = opposite(board.turn);
    const theirs = board.army(them);
    const occupied = board.occupied;
    let attacked = attacksOfPawns(them, theirs.pawns);
    this.toKnights = attacked;
    this.toBishops = attacked;
    for (let men = theirs.knights; men; men = rest(men)) attacked |= KNIGHT_ATTACKS[first(men)];
    for (let men = theirs.bishops; men; men = rest(men)) attacked |= bishopAttacks(first(men), occupied);
    this.toRooks = attacked;
    for (let men = theirs.rooks; men; men = rest(men)) attacked |= rookAttacks(first(men), occupied);
    this.toQueens = attacked;
    for (let men = theirs.queens; men; men = rest(men)) attacked |= queenAttacks(first(men), occupied);
    this.any = attacked | KING_ATTACKS[theirs.king];
  }

  /** 1 if the move takes a piece away from a cheaper attacker, -1 if it puts it in the way of one, or else 0. */
  relief(role: Role, move: Move): i32 {
    const unsafe = load<SquareSet>(changetype<usize>(this) + 8 * (role - PAWN));
    return i32(has(unsafe, fromSquare(move))) - i32(has(unsafe, toSquare(move)));
  }

  /** From 0 to 3: whether the move's two squares are attacked. */
  touching(move: Move): i32 {
    return 2 * i32(has(this.any, fromSquare(move))) + i32(has(this.any, toSquare(move)));
  }
}
