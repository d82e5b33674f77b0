/** Material that a line gives up when it could plainly be kept. That is a choice, and no move can be said to win it. */

import { fromSquare, toSquare } from '../../chess/rules/move.ts';
import { KING, PAWN, QUEEN } from '../../chess/rules/piece.ts';
import { piecesOf } from '../facts.ts';
import { captureOf, isForcing, manAt, type Step } from '../step.ts';
import { captureGain, gainBy, isEnPrise, mateInOne } from './captures.ts';

/** Whether the second side, under no threat to it, puts a pawn where it is then taken. */
export function isGambit(steps: readonly Step[]): boolean {
  return steps.some((offer, ply) => {
    if (ply % 2 === 0 || offer.role !== PAWN || offer.victim || offer.before.isCheck()) return false;
    const wasSafe = !isEnPrise(offer.before, manAt(offer.before, offer.from));
    return wasSafe && !!captureOf(offer.man, steps.slice(ply + 1));
  });
}

/** Whether the first move is an even trade of pawns, but for the other side's not taking back. */
export function isTradeDeclined([{ victim, after, to }, reply]: readonly Step[]): boolean {
  if (victim?.role !== PAWN || reply?.to === to) return false;
  return after.legalMoves().some((move) => toSquare(move) === to && captureGain(after, move) >= 1);
}

/** Whether the second side makes a quiet move and loses a piece that could have gone to safety instead. */
export function isPieceLeft(steps: readonly Step[]): boolean {
  return steps.some((idle, ply) => {
    const piece = steps[ply + 1]?.victim;
    if (ply % 2 === 0 || !piece || piece.role === PAWN || piece.square === idle.to || isForcing(idle)) return false;
    const { before } = idle;
    return before.legalMoves().some((move) => fromSquare(move) === piece.square && captureGain(before, move) >= -1);
  });
}

/** Whether the second side throws a piece that is not attacked at a lesser man. */
export function isPieceThrown(steps: readonly Step[]): boolean {
  return steps.some(
    ({ before, move, from, victim }, ply) =>
      ply % 2 === 1 &&
      !!victim &&
      !before.isCheck() &&
      before.exchange(move) <= -2 &&
      !isEnPrise(before, manAt(before, from)),
  );
}

/** Whether a king that a lone piece checks leaves a man which it could have stepped up to guard. */
export function isGuardNeglected([check, reply, capture]: readonly Step[]): boolean {
  if (
    !capture?.victim ||
    reply.role !== KING ||
    check.role === QUEEN ||
    piecesOf(check.after, check.us).length > 1 ||
    !check.after.isCheck()
  )
    return false;
  const { before } = reply;
  return before.legalMoves().some((answer) => {
    if (fromSquare(answer) !== reply.from) return false;
    const next = before.play(answer);
    const isKept = next.isLegal(capture.move) && gainBy(next, capture.move) <= 0;
    return isKept && mateInOne(next) === undefined;
  });
}
