/** Pawns move seldom, so their sums are cached. An entry is known by its pawns, never by a hash alone. */
import { Board } from '../../../chess/assembly/board';
import { BLACK, WHITE } from '../../../chess/assembly/piece';
import { NO_SQUARES, SquareSet } from '../../../chess/assembly/square-set';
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
  /** White's lead in structure. */
  structure: Worth;
  /* The king, as a set, that each side's shelter was summed for. */
  whiteKing: SquareSet;
  blackKing: SquareSet;
  whiteShelter: Worth;
  blackShelter: Worth;

  get lead(): Worth {
    return this.structure + this.whiteShelter - this.blackShelter;
  }
}

let entries: usize = 0;

export function setUpPawnCache(): void {
  entries = reserve<usize>(ENTRIES * ENTRY_BYTES);
}

/** The cached sums hold weights, so they go when those change. */
export function clearPawnCache(): void {
  memory.fill(entries, 0, ENTRIES * ENTRY_BYTES);
}

export function pawnEntryOf(board: Board): PawnEntry {
  const entry = changetype<PawnEntry>(entries + (IS_TRACING ? 0 : ENTRY_BYTES * (board.pawnKey & (ENTRIES - 1))));
  if (IS_TRACING || (entry.whitePawns ^ board.white.pawns) | (entry.blackPawns ^ board.black.pawns)) {
    entry.whitePawns = board.white.pawns;
    entry.blackPawns = board.black.pawns;
    entry.passers = passersOf(board, WHITE) | passersOf(board, BLACK);
    entry.structure = tallyStructure(board, WHITE, entry.passers) - tallyStructure(board, BLACK, entry.passers);
    entry.whiteKing = NO_SQUARES;
    entry.blackKing = NO_SQUARES;
  }
  if (entry.whiteKing !== board.white.kings) {
    entry.whiteKing = board.white.kings;
    entry.whiteShelter = tallyKingAndPawns(board, WHITE);
  }
  if (entry.blackKing !== board.black.kings) {
    entry.blackKing = board.black.kings;
    entry.blackShelter = tallyKingAndPawns(board, BLACK);
  }
  return entry;
}
