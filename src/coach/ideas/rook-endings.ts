/** Rook and pawn against rook: how it is won, and how it is held. */

import { COLORS, type Color, KING, opposite, PAWN, ROOK } from '../../chess/rules/piece.ts';
import { type Position, squaresBetween } from '../../chess/rules/position.ts';
import { distance, fileOf, forward, isOnRookFile, relativeRank } from '../../chess/rules/square.ts';
import { piecesOf, rankFor } from '../facts.ts';
import { type Man, menOf, type Step } from '../step.ts';
import { passersOf, queeningSquare } from './geometry.ts';
import type { Idea, IdeaOf } from './idea.ts';
import { HALF_POINT } from './results.ts';
import type { Trial } from './trial.ts';

/** A search sees neither the new queen nor the dead draw from afar, so its scores stay nearer to level than the result. */
const WINNING = 60;
const HOLDING = 35;
/** With more pawns on the board, the technique is only one way among others. */
const MAX_PAWNS = 3;

/** The furthest passed pawn of `color`, in an ending with a rook each. */
function pawnOf(position: Position, color: Color): Man | undefined {
  const hasOneRook = (side: Color): boolean =>
    piecesOf(position, side).length === 1 && position.count(side, ROOK) === 1;
  const pawns = position.count(color, PAWN) + position.count(opposite(color), PAWN);
  if (!COLORS.every(hasOneRook) || pawns > MAX_PAWNS) return undefined;
  return passersOf(position, color).sort((a, b) => rankFor(b) - rankFor(a))[0];
}

function lucenaStage(step: Step, pawn: Man): IdeaOf<'lucena'>['stage'] | undefined {
  const { before, after, us, them, role, from, to } = step;
  const [king, theirKing, [rook]] = [after.kingOf(us), after.kingOf(them), menOf(after, us, ROOK)];
  const isOnBridgeRank = [3, 4].includes(rankFor(rook));
  const isNearPawn = Math.abs(fileOf(king) - fileOf(pawn.square)) <= 1;
  if (role === KING)
    return isOnBridgeRank && isNearPawn && relativeRank(us, to) < relativeRank(us, from) ? 'walk' : undefined;
  if (before.checkers().some((checker) => squaresBetween(checker, king).includes(to)))
    return isNearPawn ? 'block' : undefined;
  if (king !== queeningSquare(pawn)) return undefined;
  const gap = Math.abs(fileOf(theirKing) - fileOf(pawn.square));
  if (after.isCheck()) return gap === 2 && fileOf(to) === fileOf(theirKing) ? 'drive' : undefined;
  return isOnBridgeRank && relativeRank(us, from) !== rankFor(rook) && gap > 2 ? 'lift' : undefined;
}

/** With the pawn on the seventh and its king in front: drive the other king off, and build a bridge against the checks. */
export function lucena({ step, chances }: Trial): Idea | undefined {
  const pawn = pawnOf(step.after, step.us);
  if (!pawn || step.role === PAWN || rankFor(pawn) !== 6 || isOnRookFile(pawn.square) || chances < WINNING)
    return undefined;
  const stage = lucenaStage(step, pawn);
  return stage && { kind: 'lucena', stage, pawn, steps: [step], size: HALF_POINT };
}

function philidorStage({ after, them, from, to }: Step, pawn: Man): IdeaOf<'philidor'>['stage'] | undefined {
  // Ranks are the attacker's, and count from 0: the defender's third rank is 5.
  const [rookRank, kingRank] = [relativeRank(them, to), relativeRank(them, after.kingOf(them))];
  if (rankFor(pawn) < 5) {
    const isFenced = after.attacksFrom(to).includes(pawn.square + (5 - rankFor(pawn)) * forward(them));
    return rookRank === 5 && kingRank < 5 && kingRank >= 3 && isFenced ? 'fence' : undefined;
  }
  if (rankFor(pawn) > 5 || rookRank > 2) return undefined;
  if (after.isCheck()) return fileOf(to) === fileOf(after.kingOf(them)) ? 'check' : undefined;
  return relativeRank(them, from) > 2 ? 'drop' : undefined;
}

/** With the king in front of the pawn: the rook holds its third rank until the pawn steps on it, then checks from behind. */
export function philidor({ step, chances }: Trial): Idea | undefined {
  const { after, us, them, role, victim } = step;
  const pawn = pawnOf(after, them);
  if (!pawn || role !== ROOK || victim || after.materialLead(us) >= 0 || chances < HOLDING) return undefined;
  const stage = distance(after.kingOf(us), queeningSquare(pawn)) <= 1 ? philidorStage(step, pawn) : undefined;
  return stage && { kind: 'philidor', stage, pawn, steps: [step], size: HALF_POINT };
}
