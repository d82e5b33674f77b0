/** What a move does to either side's pawns. */

import { isPromotion } from '../../chess/rules/move.ts';
import { type Color, EMPTY, KING, PAWN, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, isOnRookFile, relativeRank } from '../../chess/rules/square.ts';
import { isDoubled, isIsolated, isPassed, pawnGuards } from '../../engine/levels/structure.ts';
import { isForcing, type Man, menHit, menOf } from '../step.ts';
import { isMinor, newlyCovered, newlyHit, passersOf, rankFor, settled, weaknessOf } from './features.ts';
import { type Observer, type Point, point, type Scene } from './point.ts';
import { pathOf } from './race.ts';

function weakPawns(position: Position, color: Color): Man[] {
  return menOf(position, color, PAWN).filter(
    ({ square }) =>
      isDoubled(position, square) ||
      (isIsolated(position, square) && !isPassed(position, square) && !isOnRookFile(square)),
  );
}

/** A pawn of `color` that is doubled or isolated `after`, where that side has more such pawns than `before`. */
export function newWeakPawn(before: Position, after: Position, color: Color): Man | undefined {
  const [old, now] = [weakPawns(before, color), weakPawns(after, color)];
  return now.length > old.length ? now.find((pawn) => old.every(({ square }) => square !== pawn.square)) : undefined;
}

/** A passed pawn that `color` has `after`, where it has more of them than `before`. */
export function newPasser(before: Position, after: Position, color: Color): Man | undefined {
  const [old, now] = [passersOf(before, color), passersOf(after, color)];
  return now.length > old.length ? now.find((pawn) => old.every(({ square }) => square !== pawn.square)) : undefined;
}

function hitsWeakPawn({ step }: Scene): Point | undefined {
  const { after, them } = step;
  const pawn = newlyHit(step, them).find(
    ({ role, square }) => role === PAWN && weaknessOf(after, square) && !pawnGuards(after, them, square),
  );
  return pawn && step.role !== PAWN ? point('hits-weak-pawn', { men: [pawn] }) : undefined;
}

function spoilsPawns({ step, rest: [reply] }: Scene): Point | undefined {
  const isPawnRecapture = step.victim && reply?.role === PAWN && reply.to === step.to;
  const pawn = isPawnRecapture ? newWeakPawn(step.before, reply.after, step.them) : undefined;
  return pawn && point('spoils-pawns', { men: [pawn], steps: [reply] });
}

function pawnBreak({ step }: Scene): Point | undefined {
  const pawn = newlyHit(step, step.them).find(({ role }) => role === PAWN);
  return pawn && step.role === PAWN && !step.victim ? point('pawn-break', { men: [pawn] }) : undefined;
}

function linksPawns({ step }: Scene): Point | undefined {
  const pawn = newlyHit(step, step.us).find(({ role }) => role === PAWN);
  return pawn && step.role === PAWN ? point('links-pawns', { men: [pawn] }) : undefined;
}

function gainsSpace({ step, phase }: Scene): Point | undefined {
  if (step.role !== PAWN || step.victim || rankFor(step.man) < 3) return undefined;
  if (isPassed(step.after, step.to)) return undefined;
  const wing = (color: Color): number =>
    step.after.squaresOf(color, PAWN).filter((pawn) => fileOf(pawn) >> 2 === fileOf(step.to) >> 2).length;
  if (phase === 'endgame' && wing(step.us) > wing(step.them)) {
    return point('advances-majority', { counts: [wing(step.us), wing(step.them)] });
  }
  const facesPawn = newlyHit(step, step.them).some(({ role }) => role === PAWN);
  return facesPawn ? undefined : point('gains-space', { squares: step.after.attacksFrom(step.to) });
}

function deniesSquare({ step, phase }: Scene): Point | undefined {
  const { before, after, us, them, role } = step;
  if (role !== PAWN || step.victim) return undefined;
  const intruders = menOf(after, them).filter((man) => isMinor(man) || (phase === 'endgame' && man.role === KING));
  for (const square of newlyCovered(step)) {
    const man = intruders.find((intruder) => after.attacksFrom(intruder.square).includes(square));
    const wasFree = after.pieceAt(square) === EMPTY && !pawnGuards(before, us, square);
    if (man && wasFree && !isOnRookFile(square)) return point('denies-square', { men: [man], squares: [square] });
  }
  return undefined;
}

/** The least that can be said for a pawn move: the empty squares that no pawn of its side covered before. */
function coversSquares({ step }: Scene): Point | undefined {
  const { before, after, us, role } = step;
  const squares = newlyCovered(step).filter(
    (square) => after.pieceAt(square) === EMPTY && !pawnGuards(before, us, square),
  );
  return role === PAWN && !isForcing(step) && squares.length > 0 ? point('covers-squares', { squares }) : undefined;
}

function ownPasser(scene: Scene): Point | undefined {
  const { before, after, us, role, from, to, move } = scene.step;
  if (role === PAWN && !isPromotion(move) && isPassed(before, from) && isPassed(after, to)) {
    return scene.phase === 'opening' ? undefined : point('pushes-passer', { counts: [7 - relativeRank(us, to)] });
  }
  const made = newPasser(before, settled(scene), us);
  const counts = made && (rankFor(made) >= 3 || scene.phase === 'endgame');
  const lasts = counts && scene.rest.slice(0, 3).every(({ victim }) => victim?.square !== made.square);
  return lasts ? point('makes-passer', { men: [made] }) : undefined;
}

function escortsPasser({ step, phase }: Scene): Point | undefined {
  if (phase !== 'endgame' || step.role === PAWN) return undefined;
  const covered = newlyCovered(step);
  for (const pawn of passersOf(step.after, step.us).filter((man) => rankFor(man) >= 3 || step.role === KING)) {
    const square = pathOf(pawn)
      .slice(0, step.role === KING ? undefined : 1)
      .find((ahead) => covered.includes(ahead));
    if (square !== undefined) return point('escorts-passer', { men: [pawn], squares: [square] });
  }
  return undefined;
}

function holdsPasser({ step }: Scene): Point | undefined {
  const { before, after, them, role, from, to } = step;
  if (role === PAWN) return undefined;
  for (const pawn of passersOf(after, them).filter((man) => rankFor(man) >= 3)) {
    const path = pathOf(pawn);
    if (path[0] === to) return point('blockades', { men: [pawn] });
    const wasWatching = path.some((square) => square === from || before.attacksFrom(from).includes(square));
    const watched = path.find((square) => square === to || after.attacksFrom(to).includes(square));
    if (!wasWatching && watched !== undefined && rankFor(pawn) >= 4) return point('watches-passer', { men: [pawn] });
  }
  return undefined;
}

function rookBehind({ step: { after, us, them, role, from, to } }: Scene): Point | undefined {
  if (role !== ROOK || fileOf(from) === fileOf(to)) return undefined;
  const pawn = [...menHit(after, to, us), ...menHit(after, to, them)].find(
    (man) =>
      man.role === PAWN &&
      fileOf(man.square) === fileOf(to) &&
      relativeRank(man.color, to) < rankFor(man) &&
      isPassed(after, man.square),
  );
  return pawn && point('rook-behind', { men: [pawn] });
}

export const PAWN_PLACEMENT_MERITS: readonly Observer[] = [
  hitsWeakPawn,
  linksPawns,
  gainsSpace,
  deniesSquare,
  coversSquares,
  escortsPasser,
  holdsPasser,
  rookBehind,
];
export const PAWN_MERITS: readonly Observer[] = [spoilsPawns, pawnBreak, ownPasser];
