/** Pawns move seldom, so their sums are cached. An entry is known by its pawns, never by a hash alone. */
import { Board } from '../../../chess/assembly/board';
import { BLACK, WHITE } from '../../../chess/assembly/piece';
import { NO_SQUARE, Square } from '../../../chess/assembly/square';
import { ALL_SQUARES, SquareSet } from '../../../chess/assembly/square-set';
import { reserve } from '../thread-memory';
import { Worth } from './tally';
import { passersOf, tallyKingAndPawns, tallyStructure } from './terms/pawns';

const ENTRIES = 1 << 14;
const ENTRY_BYTES = 64;

@unmanaged
export class PawnEntry {
  whitePawns: SquareSet;
  blackPawns: SquareSet;
  /** Of both sides. */
  passers: SquareSet;
  whiteStructure: Worth;
  blackStructure: Worth;
  /* What depends on the king too, and the square that it was summed for. */
  whiteShelter: Worth;
  blackShelter: Worth;
  whiteKing: Square;
  blackKing: Square;
}

let entries: usize = 0;

export function setUpPawnCache(): void {
  entries = reserve<usize>(ENTRIES * ENTRY_BYTES);
}

/** The cached sums hold weights, so they go when those change. */
export function clearPawnCache(): void {
  for (let at = 0; at < ENTRIES; at++) changetype<PawnEntry>(entries + ENTRY_BYTES * at).whitePawns = ALL_SQUARES;
}

export function pawnEntryOf(board: Board): PawnEntry {
  const entry = changetype<PawnEntry>(entries + (IS_TRACING ? 0 : ENTRY_BYTES * (board.pawnKey & (ENTRIES - 1))));
  if (IS_TRACING || (entry.whitePawns ^ board.white.pawns) | (entry.blackPawns ^ board.black.pawns)) {
    entry.whitePawns = board.white.pawns;
    entry.blackPawns = board.black.pawns;
    entry.passers = passersOf(board, WHITE) | passersOf(board, BLACK);
    entry.whiteStructure = tallyStructure(board, WHITE, entry.passers);
    entry.blackStructure = tallyStructure(board, BLACK, entry.passers);
    entry.whiteKing = NO_SQUARE;
    entry.blackKing = NO_SQUARE;
  }
  if (entry.whiteKing !== board.white.king) {
    entry.whiteKing = board.white.king;
    entry.whiteShelter = tallyKingAndPawns(board, WHITE);
  }
  if (entry.blackKing !== board.black.king) {
    entry.blackKing = board.black.king;
    entry.blackShelter = tallyKingAndPawns(board, BLACK);
  }
  return entry;
}
