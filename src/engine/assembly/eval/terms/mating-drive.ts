/** How to finish a won ending: drive the king to the edge, and bring one's own. */
import { Army } from '../../../../chess/assembly/army';
import { Board } from '../../../../chess/assembly/board';
import { Color, KNIGHT, opposite, PAWN } from '../../../../chess/assembly/piece';
import { fileOf, NO_SQUARE, rankOf } from '../../../../chess/assembly/square';
import { LIGHT_SQUARES } from '../../../../chess/assembly/square-set';
import { lonePawnWins } from '../king-and-pawn';
import { centrality } from '../regions';
import * as F from '../slots';
import { times, Worth, when } from '../tally';
import { isLucena, queenBeatsPawn } from './known-endings';

export function canForceMate(army: Army): bool {
  const shades = i32((army.bishops & LIGHT_SQUARES) !== 0) + i32((army.bishops & ~LIGHT_SQUARES) !== 0);
  const knights = army.count(KNIGHT);
  return (army.queens | army.rooks) !== 0 || (shades > 0 && shades + knights > 1) || knights > 2;
}

export function tallyMatingDrive(board: Board, us: Color): Worth {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  if (theirs.pawns) return when(queenBeatsPawn(board, us), F.WON_ENDING, us, NO_SQUARE);
  if (ours.piecePoints === 0 && ours.count(PAWN) === 1 && theirs.isBare) {
    return when(lonePawnWins(board, us), F.WON_ENDING, us, NO_SQUARE);
  }
  if (ours.piecePoints === 5 && theirs.piecePoints === 5) return when(isLucena(board, us), F.WON_ENDING, us, NO_SQUARE);
  if (ours.piecePoints - theirs.piecePoints < 4 || theirs.piecePoints > 5 || !canForceMate(ours)) return 0;

  const king = theirs.king;
  const closeness = 14 - abs(fileOf(ours.king) - fileOf(king)) - abs(rankOf(ours.king) - rankOf(king));
  let worth = times(F.WON_ENDING, us, theirs.isBare ? 2 : 0, NO_SQUARE);
  worth += times(F.KING_CLOSING_IN, us, closeness, ours.king);
  if (ours.piecePoints === 6 && !ours.pawns && ours.count(KNIGHT) === 1) {
    // Bishop and knight mate only in a corner of the bishop's colour: count from the other long diagonal.
    // The count starts below zero, or this ending would look better than one with more material.
    const file = ours.bishops & LIGHT_SQUARES ? 7 - fileOf(king) : fileOf(king);
    worth += times(F.BISHOPS_CORNER, us, abs(7 - rankOf(king) - file) - 3, king);
  }
  return worth + times(F.KING_DRIVEN_BACK, us, 6 - centrality(king), king);
}
