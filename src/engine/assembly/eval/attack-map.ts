import { attacksOfPawns, KING_ATTACKS } from '../../../chess/assembly/attacks';
import { Board } from '../../../chess/assembly/board';
import { Color, opposite } from '../../../chess/assembly/piece';
import { advance, beside, east, rankFor, SquareSet, west } from '../../../chess/assembly/square-set';
import { KING_ZONES } from './regions';

/** What one side attacks in the position being evaluated. It starts with pawns and king; the piece terms add the rest. */
@unmanaged
export class AttackMap {
  any: SquareSet;
  /** By two men or more. */
  twice: SquareSet;
  byPawns: SquareSet;
  byKnights: SquareSet;
  byBishops: SquareSet;
  byRooks: SquareSet;
  byQueens: SquareSet;
  byKing: SquareSet;
  /** The squares around its own king. */
  kingZone: SquareSet;
  /** The men, of either colour, that each stand alone between its king and an enemy slider. */
  blockers: SquareSet;
  /** Its pawns that have a man in their way. */
  blockedPawns: SquareSet;
  /** The squares that count for its pieces' mobility, as far as pawns and king decide. */
  free: SquareSet;

  get byMinors(): SquareSet {
    return this.byKnights | this.byBishops;
  }

  start(board: Board, us: Color): void {
    const them = opposite(us);
    const ours = board.army(us);
    const ahead = advance(us, ours.pawns);
    const byPawns = beside(ahead);
    const byKing = KING_ATTACKS[ours.king];
    const blockedPawns = ours.pawns & advance(them, board.occupied);
    this.byPawns = byPawns;
    this.byKing = byKing;
    this.any = byPawns | byKing;
    this.twice = (west(ahead) & east(ahead)) | (byPawns & byKing);
    this.kingZone = KING_ZONES[ours.king];
    this.blockers = us === board.turn ? board.blockers : board.loneBlockers(ours.king, them);
    this.blockedPawns = blockedPawns;
    this.free = ~(
      attacksOfPawns(them, board.army(them).pawns) |
      blockedPawns |
      ours.kings |
      (ours.pawns & rankFor(us, 1))
    );
  }

  add(attacks: SquareSet): void {
    this.twice |= this.any & attacks;
    this.any |= attacks;
  }
}
