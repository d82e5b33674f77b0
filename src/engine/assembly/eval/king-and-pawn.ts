/** King and pawn against king, exactly: worked out backwards from the promotions. The pawn is White's. */
import { distance, KING_ATTACKS, pawnAttacks } from '../../../chess/assembly/attacks';
import { Board } from '../../../chess/assembly/board';
import { Color, opposite, WHITE } from '../../../chess/assembly/piece';
import { fileOf, rankOf, relativeSquare, Square } from '../../../chess/assembly/square';
import { ALL_SQUARES, first, has, NO_SQUARES, rest, SquareSet, setOf } from '../../../chess/assembly/square-set';
import { Table } from '../../../chess/assembly/table';
import { around } from './regions';

/* By `64 * pawn + strong king`: the weak king's squares for which it is won, with either side to move. */
const STRONG_TO_MOVE = changetype<Table<SquareSet>>(memory.data(8 * 56 * 64));
const WEAK_TO_MOVE = changetype<Table<SquareSet>>(memory.data(8 * 56 * 64));

function wonByPushing(pawn: Square, king: Square): SquareSet {
  const next = pawn + 8;
  if (next === king) return NO_SQUARES;
  // A queen that can't be taken wins; where it would stalemate, a rook does.
  if (next >= 56) return ~setOf(next) & (distance(king, next) === 1 ? ALL_SQUARES : ~KING_ATTACKS[next]);
  const byDoubleStep = rankOf(pawn) === 1 ? WEAK_TO_MOVE[64 * (next + 8) + king] & ~setOf(next) : NO_SQUARES;
  return WEAK_TO_MOVE[64 * next + king] | byDoubleStep;
}

/** Returns whether it found more wins. */
function findWins(pawn: Square, king: Square): bool {
  const at = 64 * pawn + king;
  const apart = ~(KING_ATTACKS[king] | setOf(king));
  const unattacked = apart & ~pawnAttacks(WHITE, pawn);
  let won = wonByPushing(pawn, king);
  for (let steps = KING_ATTACKS[king]; steps; steps = rest(steps)) won |= WEAK_TO_MOVE[64 * pawn + first(steps)];
  won &= unattacked & ~setOf(pawn);
  if (won === STRONG_TO_MOVE[at]) return false;
  STRONG_TO_MOVE[at] = won;
  WEAK_TO_MOVE[at] = apart & ~setOf(pawn) & around(won) & ~around(unattacked & ~won);
  return true;
}

export function solveKingAndPawn(): void {
  for (let pawn = 55; pawn >= 8; pawn--) {
    for (let isGrowing = fileOf(pawn) < 4; isGrowing; ) {
      isGrowing = false;
      for (let king = 0; king < 64; king++) if (king !== pawn && findWins(pawn, king)) isGrowing = true;
    }
  }
}

/** Whether `strong`, which has one pawn and nothing else against a bare king, wins by best play. */
export function lonePawnWins(board: Board, strong: Color): bool {
  const pawn = first(board.army(strong).pawns);
  const flip = relativeSquare(strong, fileOf(pawn) > 3 ? 7 : 0);
  const table = board.turn === strong ? STRONG_TO_MOVE : WEAK_TO_MOVE;
  return has(table[64 * (pawn ^ flip) + (board.army(strong).king ^ flip)], board.army(opposite(strong)).king ^ flip);
}
