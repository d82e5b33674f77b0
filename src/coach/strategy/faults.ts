/** What a move gives up. */

import { isCastling } from '../../chess/rules/move.ts';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { fileOf, isOnRookFile, relativeRank } from '../../chess/rules/square.ts';
import { isHole, pawnGuards } from '../../engine/levels/structure.ts';
import { captureOf, isForcing } from '../step.ts';
import { isEnPrise } from '../verify/captures.ts';
import {
  CENTRE,
  centreDistance,
  freedom,
  isKingOnWing,
  isMinor,
  isOpenFile,
  isPawnEnding,
  isPiece,
  isTakenAtOnce,
  moverOf,
  passersOf,
  piecesOf,
  rankFor,
  settled,
  shieldOf,
  sleepers,
} from './features.ts';
import { canAttackKing, pressureOn } from './kings.ts';
import { newPasser, newWeakPawn } from './pawns.ts';
import { hasPairAlone, isPieceTrade, TRADING_LEAD } from './pieces.ts';
import { type Observer, type Point, point, type Scene } from './point.ts';
import { runnerOf } from './race.ts';

function wastesTime({ step, phase }: Scene): Point | undefined {
  const { before, after, us, role, from, man } = step;
  if (phase !== 'opening' || step.victim || before.isCheck() || isEnPrise(before, moverOf(step))) return undefined;
  const men = sleepers(after, us);
  const wasHome = relativeRank(us, from) === 0;
  if (isMinor(step) && !wasHome && rankFor(man) === 0) return point('undevelops');
  if (men.length < 2) return undefined;
  if (role === QUEEN && wasHome && rankFor(man) >= 2) return point('early-queen', { men });
  return isPiece(step) && !wasHome ? point('moves-twice', { men }) : undefined;
}

function losesCastling({ step: { before, after, us, them, move } }: Scene): Point | undefined {
  const isLost = before.castlingRooks(us).length > 0 && after.castlingRooks(us).length === 0 && !isCastling(move);
  return isLost && canAttackKing(after, them) ? point('loses-castling') : undefined;
}

function misplaces({ step }: Scene): Point | undefined {
  const { before, after, role, from, to, man, victim } = step;
  if (!isPiece(step) || victim) return undefined;
  if (role === KNIGHT && isOnRookFile(to)) return point('rim-knight');
  if (role === ROOK && isOpenFile(before, fileOf(from)) && !isOpenFile(after, fileOf(to))) return point('leaves-file');
  const counts = [freedom(before, moverOf(step)).length, freedom(after, man).length];
  return counts[1] <= counts[0] - 3 && counts[1] <= 5 ? point('goes-passive', { counts }) : undefined;
}

function shutsIn({ step: { before, after, us, to } }: Scene): Point | undefined {
  const bishop = piecesOf(after, us).find((man) => {
    const left = freedom(after, man).length;
    return man.role === BISHOP && man.square !== to && left <= 2 && freedom(before, man).length >= left + 3;
  });
  return bishop && point('shuts-in', { men: [bishop] });
}

function cedesCentre(scene: Scene): Point | undefined {
  const { role, from, to, us } = scene.step;
  const holds = CENTRE.some((square) => settled(scene).squaresOf(us, PAWN).includes(square));
  const leaves = role === PAWN && CENTRE.includes(from) && scene.step.victim && isTakenAtOnce(scene);
  return leaves && !holds && scene.phase !== 'endgame' ? point('cedes-centre', { squares: [from, to] }) : undefined;
}

function weakensKing({ step }: Scene): Point | undefined {
  const { before, after, us, them, role, from, to, move } = step;
  if (!canAttackKing(after, them) || isCastling(move)) return undefined;
  if (role === KING) {
    const isBolder = relativeRank(us, to) > relativeRank(us, from) || centreDistance(to) < centreDistance(from);
    return isBolder && pressureOn(after, us).length >= 2 ? point('exposes-king') : undefined;
  }
  const wasCover = shieldOf(before, us).some(({ square }) => square === from);
  const matters = isKingOnWing(before, us) || fileOf(from) === 5;
  return wasCover && matters ? point('weakens-king') : undefined;
}

function weakensPawns(scene: Scene): Point | undefined {
  const { before, after, us, role } = scene.step;
  const pawn = role === PAWN && !isTakenAtOnce(scene) ? newWeakPawn(before, after, us) : undefined;
  return pawn && point('weakens-pawns', { men: [pawn] });
}

function leavesHole({ step: { before, after, us, them, role }, rest }: Scene): Point | undefined {
  const entry = rest
    .slice(0, 5)
    .find(
      (step) =>
        step.us === them &&
        isMinor(step) &&
        !isForcing(step) &&
        isHole(after, step.to, them) &&
        (!isHole(before, step.to, them) || pawnGuards(before, us, step.to)),
    );
  return role === PAWN && entry ? point('leaves-hole', { squares: [entry.to] }) : undefined;
}

function tradesBadly(scene: Scene): Point | undefined {
  const { before, us, them, role } = scene.step;
  if (!isPieceTrade(scene)) return undefined;
  if (isPawnEnding(settled(scene))) return point('lost-pawn-ending');
  if (settled(scene).materialLead(us) <= -TRADING_LEAD) return point('trades-behind');
  const cedesPair = role === BISHOP && hasPairAlone(settled(scene), them) && !hasPairAlone(before, them);
  return cedesPair ? point('cedes-bishop-pair') : undefined;
}

function kingStrays({ step: { before, after, them, role, from, to, victim }, phase }: Scene): Point | undefined {
  if (role !== KING || phase !== 'endgame') return undefined;
  const runner = runnerOf(after, them);
  if (runner && !runnerOf(before, them)) return point('leaves-square', { men: [runner] });
  const strays = !victim && after.count(them, QUEEN) === 0 && centreDistance(to) > centreDistance(from);
  return strays ? point('king-strays') : undefined;
}

function freesPasser(scene: Scene): Point | undefined {
  const pawn = newPasser(scene.step.before, settled(scene), scene.step.them);
  return pawn && point('frees-passer', { men: [pawn] });
}

/** A passed pawn in the other half falls at the end of a run of captures, even if it is paid for. */
function losesPasser({ step, rest }: Scene): Point | undefined {
  const line = [step, ...rest.slice(0, 3)];
  for (const pawn of passersOf(step.before, step.us)) {
    const capture = rankFor(pawn) >= 4 && captureOf(pawn, line);
    if (!capture) continue;
    const steps = rest.slice(0, line.indexOf(capture));
    const isLost = pawn.square !== step.from && steps.every(isForcing);
    return isLost ? point('loses-passer', { men: [pawn], steps }) : undefined;
  }
  return undefined;
}

export const FAULTS: readonly Observer[] = [
  wastesTime,
  losesCastling,
  misplaces,
  shutsIn,
  cedesCentre,
  weakensKing,
  weakensPawns,
  leavesHole,
  tradesBadly,
  kingStrays,
  freesPasser,
  losesPasser,
];
