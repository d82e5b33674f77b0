/** Draws against a much stronger side: the wrong bishop, and stalemate. */

import { fromSquare, isPromotion, promotionMove } from '../../chess/rules/move.ts';
import { BISHOP, type Color, KING, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { distance, fileOf, isLightSquare, isOnRookFile } from '../../chess/rules/square.ts';
import { isPiece, piecesOf, rankFor } from '../facts.ts';
import { endOf, type Man, menOf, type Step, stepOf, stepsOf } from '../step.ts';
import { movesTo, queeningSquare } from './geometry.ts';
import type { Idea } from './idea.ts';
import { HALF_POINT, isDrawn, LEVEL, WON } from './results.ts';
import type { Trial } from './trial.ts';

/** The stalemate has to come within this many plies. */
const MAX_PLIES = 8;

/** The leading pawn, if all that `color` has are pawns on one rook's file and a bishop that misses their corner. */
function wrongPawn(position: Position, color: Color): Man | undefined {
  const [pieces, pawns] = [piecesOf(position, color), menOf(position, color, PAWN)];
  const [pawn] = pawns.toSorted((a, b) => rankFor(b) - rankFor(a));
  if (!pawn || !isOnRookFile(pawn.square) || pawns.some(({ square }) => fileOf(square) !== fileOf(pawn.square)))
    return undefined;
  const isWrong = ({ role, square }: Man): boolean =>
    role === BISHOP && isLightSquare(square) !== isLightSquare(queeningSquare(pawn));
  return pieces.length > 0 && pieces.every(isWrong) ? pawn : undefined;
}

/** The defender makes for the corner, or gives what it has to reach this ending. The attacker keeps the king out. */
export async function wrongBishop(trial: Trial): Promise<Idea | undefined> {
  const { step, chances } = trial;
  const { before, after, us, them, role, from, to } = step;
  const own = wrongPawn(after, us);
  if (own && piecesOf(after, them).length === 0) {
    const size = chances >= WON && distance(after.kingOf(them), queeningSquare(own)) <= 4 ? await trial.gain() : 0;
    const isOnlyChance = isDrawn(chances - size) && size > 0;
    return isOnlyChance ? { kind: 'wrong-bishop', use: 'shut-out', pawn: own, steps: [step], size } : undefined;
  }
  if (!isDrawn(chances) || piecesOf(after, us).length > 1 || before.materialLead(us) >= 0) return undefined;
  const idea = { kind: 'wrong-bishop', size: HALF_POINT } as const;
  const pawn = wrongPawn(before, them);
  if (pawn) {
    const [now, was] = [to, from].map((square) => distance(square, queeningSquare(pawn)));
    const isHeadingHome = role === KING && !step.victim && (now < was || now <= 1);
    return isHeadingHome ? { ...idea, use: 'corner', pawn, steps: [step] } : undefined;
  }
  for (const moves of [[step.move], ...movesTo(after, to).map((capture) => [step.move, capture])]) {
    const steps = stepsOf(before, moves);
    const left = wrongPawn(endOf(steps), them);
    if (left && isDrawn((await trial.after(...moves)).chances)) return { ...idea, use: 'simplify', pawn: left, steps };
  }
  return undefined;
}

const stepsFrom = (position: Position): Step[] => position.legalMoves().map((move) => stepOf(position, move));

/** The capture of a piece, or of the last pawn, that would leave its owner stalemated. */
const stalemateBy = (position: Position): Step | undefined =>
  stepsFrom(position).find(
    ({ victim, after }) => victim && (isPiece(victim) || after.count(victim.color, PAWN) === 0) && after.isStalemate(),
  );

/** The line up to the first check that could be taken with stalemate, and that capture. */
function offerIn(line: readonly Step[]): Step[] | undefined {
  for (let plies = 2; plies <= line.length; plies += 2) {
    for (const check of stepsFrom(line[plies - 1].after).filter(({ after }) => after.isCheck())) {
      const capture = stalemateBy(check.after);
      if (capture) return [...line.slice(0, plies), check, capture];
    }
  }
  return undefined;
}

/** A side that is behind offers its last mobile piece. The line of the idea ends in the stalemate. */
export function stalemateTrick({ step, steps: expected, chances }: Trial): Idea | undefined {
  const { before, after, us, from, role } = step;
  if (before.materialLead(us) >= 0 || (chances > LEVEL && !isDrawn(chances))) return undefined;
  const idea = { kind: 'stalemate', size: isDrawn(chances) ? HALF_POINT : LEVEL - chances } as const;
  const capture = stalemateBy(after);
  const taken = capture && [step, capture];

  const line = expected.slice(0, MAX_PLIES);
  const isGiven = line.some(({ victim }) => victim?.color === us && isPiece(victim));
  if (endOf(line).isStalemate() && endOf(line).turn === us && isGiven) return { ...idea, trick: 'offer', steps: line };
  const isAlone = [ROOK, QUEEN].includes(role) && before.legalMoves().every((other) => fromSquare(other) === from);
  const chase = isAlone && after.isCheck() && !before.isCheck() && (taken ?? offerIn(line));
  if (chase) return { ...idea, trick: 'desperado', steps: chase };
  return taken && { ...idea, trick: isDrawn(chances) ? 'offer' : 'trap', steps: taken };
}

/** A pawn promotes to less than a queen, which would stalemate, or have to take a piece with stalemate. */
export async function underpromotion(trial: Trial): Promise<Idea | undefined> {
  const { step, chances } = trial;
  const { before, move, from, to, man } = step;
  if (!isPromotion(move) || man.role === QUEEN || chances < WON) return undefined;
  const queening = promotionMove(from, to, QUEEN);
  const idea = { kind: 'underpromotion', steps: [step], size: chances - LEVEL } as const;
  if (before.play(queening).isStalemate()) return idea;
  const check = stepsFrom(before.play(queening)).find(({ after }) => after.isCheck() && stalemateBy(after));
  return check && isDrawn((await trial.after(queening)).chances) ? { ...idea, check } : undefined;
}
