import { Army } from '../../../chess/assembly/army';
import { KING_ATTACKS } from '../../../chess/assembly/attacks';
import { Color } from '../../../chess/assembly/piece';
import { fileOf, rankOf, squareAt } from '../../../chess/assembly/square';
import { advance, beside, east, SquareSet, west } from '../../../chess/assembly/square-set';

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
  /** The squares that count for its pieces' mobility. */
  free: SquareSet;
  /** How many of its pieces attack the other king's zone. */
  zoneAttackers: i32;

  start(army: Army, color: Color): void {
    const ahead = advance(color, army.pawns);
    const byPawns = beside(ahead);
    const byKing = KING_ATTACKS[army.king];
    this.byPawns = byPawns;
    this.byKing = byKing;
    this.any = byPawns | byKing;
    this.twice = (west(ahead) & east(ahead)) | (byPawns & byKing);
    // A king on the edge has as large a zone as any other, or the corner would look safe for that alone.
    const middle = squareAt(min(6, max(1, fileOf(army.king))), min(6, max(1, rankOf(army.king))));
    this.kingZone = KING_ATTACKS[middle] | byKing;
    this.zoneAttackers = 0;
  }

  add(attacks: SquareSet): void {
    this.twice |= this.any & attacks;
    this.any |= attacks;
  }
}
