/** How a passed pawn stands with the pieces and kings. That it is passed is counted in `pawns.ts`. */
import { distance, fileAttacks } from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { BLACK, Color, opposite, WHITE } from '../../../../chess/assembly/piece';
import { fileOf, forward, NO_SQUARE, relativeRank, relativeSquare, Square } from '../../../../chess/assembly/square';
import { first, has, rest, SquareSet } from '../../../../chess/assembly/square-set';
import { AttackMap } from '../attack-map';
import { fileAhead, ranksAhead } from '../regions';
import * as F from '../slots';
import { once, onEach, times, Worth, when } from '../tally';

const NEVER = 99;

function tallyPasser(board: Board, us: Color, square: Square, attacks: AttackMap, enemy: AttackMap): Worth {
  const them = opposite(us);
  const ours = board.army(us);
  const theirs = board.army(them);
  const rank = relativeRank(us, square);
  const stop = square + forward(us);
  let worth = times(F.OWN_KING_FROM_PASSER + rank, us, min(5, distance(ours.king, stop)) - 3, square);
  worth += times(F.ENEMY_KING_FROM_PASSER + rank, us, min(5, distance(theirs.king, stop)) - 3, square);
  if (rank < 3) return worth;

  const behind = fileAttacks(square, board.occupied) & ranksAhead(them, square);
  worth += onEach(F.ROOK_BEHIND_OWN_PASSER, us, behind & ours.rooks);
  worth -= onEach(F.ROOK_BEHIND_ENEMY_PASSER, them, behind & theirs.rooks);
  if (has(board.occupied, stop)) return worth + once(F.BLOCKADED_PASSER + rank, us, square);
  worth += when(has(attacks.any, stop), F.PASSER_ESCORTED + rank, us, square);
  if (behind & theirs.rooks || has(enemy.any, stop)) return worth;
  worth += once(F.PASSER_CAN_ADVANCE + rank, us, square);
  return worth + when(!(fileAhead(us, square) & (enemy.any | theirs.all)), F.PASSER_PATH_CLEAR + rank, us, square);
}

/** The plies until a pawn queens, if the other king is outside its square and nothing is in its way. */
function pliesToQueen(board: Board, us: Color, pawn: Square): i32 {
  const steps = min(5, 7 - relativeRank(us, pawn));
  const waits = i32(board.turn !== us);
  const isOutside = distance(board.army(opposite(us)).king, relativeSquare(us, 56 + fileOf(pawn))) - waits > steps;
  return isOutside && !(fileAhead(us, pawn) & board.occupied) ? 2 * steps + waits : NEVER;
}

/** The passer that queens first where no piece is left to stop it, or `NO_SQUARE`. */
function fastestPasser(board: Board, us: Color, passers: SquareSet): Square {
  if (board.army(opposite(us)).piecePoints > 0) return NO_SQUARE;
  let fastest = NO_SQUARE;
  let fewest = NEVER;
  for (let pawns = passers & board.army(us).pawns; pawns; pawns = rest(pawns)) {
    const plies = pliesToQueen(board, us, first(pawns));
    if (plies < fewest) fastest = first(pawns);
    fewest = min(fewest, plies);
  }
  return fastest;
}

/** White's lead. A pawn that queens on the very next ply draws the race. */
function tallyRace(board: Board, passers: SquareSet): Worth {
  const white = fastestPasser(board, WHITE, passers);
  const black = fastestPasser(board, BLACK, passers);
  const whitePlies = white === NO_SQUARE ? NEVER : pliesToQueen(board, WHITE, white);
  const blackPlies = black === NO_SQUARE ? NEVER : pliesToQueen(board, BLACK, black);
  return (
    when(whitePlies + 1 < blackPlies, F.UNSTOPPABLE_PASSER, WHITE, white) -
    when(blackPlies + 1 < whitePlies, F.UNSTOPPABLE_PASSER, BLACK, black)
  );
}

/** White's lead. */
export function tallyPassers(board: Board, passers: SquareSet, white: AttackMap, black: AttackMap): Worth {
  let lead = board.white.piecePoints === 0 || board.black.piecePoints === 0 ? tallyRace(board, passers) : 0;
  for (let pawns = passers & board.white.pawns; pawns; pawns = rest(pawns))
    lead += tallyPasser(board, WHITE, first(pawns), white, black);
  for (let pawns = passers & board.black.pawns; pawns; pawns = rest(pawns))
    lead -= tallyPasser(board, BLACK, first(pawns), black, white);
  return lead;
}
