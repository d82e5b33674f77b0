/** What a move does for or against a king while there are pieces to attack it. */

import { isCastling } from '../../chess/rules/move.ts';
import { type Color, KING, opposite, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { distance, fileOf, relativeRank, type Square } from '../../chess/rules/square.ts';
import { pawnsOnFile } from '../../engine/levels/structure.ts';
import { kingOf } from '../step.ts';
import {
  centreDistance,
  isKingOnWing,
  isPiece,
  kingZone,
  newlyCovered,
  piecesOf,
  rankFor,
  settled,
  shieldOf,
} from './features.ts';
import { type Observer, type Point, point, type Scene } from './point.ts';

/** A queen and another piece, or four pieces. */
export function canAttackKing(position: Position, attacker: Color): boolean {
  return piecesOf(position, attacker).length >= (position.count(attacker, QUEEN) > 0 ? 2 : 4);
}

/** The squares next to a side's king that the enemy attacks. */
export function pressureOn(position: Position, color: Color): Square[] {
  return kingZone(position, color).filter((square) => position.attackersOf(square, opposite(color)).length > 0);
}

/** On the back rank, with its own men on every square in front. */
export function lacksLuft(position: Position, color: Color): boolean {
  const ahead = kingZone(position, color).filter((square) => relativeRank(color, square) === 1);
  const pawns = position.squaresOf(color, PAWN);
  const hasHeavyEnemy = position.count(opposite(color), ROOK) + position.count(opposite(color), QUEEN) > 0;
  const isShutIn = rankFor(kingOf(position, color)) === 0 && ahead.every((square) => pawns.includes(square));
  return isShutIn && hasHeavyEnemy && isKingOnWing(position, color);
}

function aimsAtKing({ step }: Scene): Point | undefined {
  const { before, after, us, them, from, to } = step;
  if (!isPiece(step) || !canAttackKing(after, us) || after.isCheck()) return undefined;
  const zone = kingZone(after, them);
  const squares = after.attacksFrom(to).filter((square) => zone.includes(square));
  const had = before.attacksFrom(from).filter((square) => zone.includes(square));
  const isJoint = zone.some((square) => after.attackersOf(square, us).some((other) => other !== to));
  // A king that may still castle is no lasting target for one piece.
  const isSettled = after.castlingRooks(them).length === 0;
  const isWorthIt = squares.length > had.length && (isJoint || (isSettled && squares.length >= 2));
  return isWorthIt ? point('aims-at-king', { squares: squares.slice(0, 2) }) : undefined;
}

function stormsKing({ step: { after, us, them, role, to, man, victim } }: Scene): Point | undefined {
  const king = after.kingOf(them);
  const isToward = role === PAWN && !victim && rankFor(man) >= 3 && Math.abs(fileOf(to) - fileOf(king)) <= 1;
  const isAway = Math.abs(fileOf(after.kingOf(us)) - fileOf(to)) >= 3 || rankFor(man) >= 4;
  return isToward && isAway && isKingOnWing(after, them) && canAttackKing(after, us) ? point('storms-king') : undefined;
}

function stripsKing(scene: Scene): Point | undefined {
  const { before, us, them, victim } = scene.step;
  const end = settled(scene);
  if (!victim || !isKingOnWing(before, them) || !canAttackKing(end, us)) return undefined;
  const lost = shieldOf(before, them).find(
    ({ square }) => !end.squaresOf(them, PAWN).includes(square) || square === victim.square,
  );
  return lost && shieldOf(end, them).length < shieldOf(before, them).length
    ? point('strips-king', { men: [lost] })
    : undefined;
}

function drivesKing({ step: { after, us, them }, rest: [reply] }: Scene): Point | undefined {
  const isDriven = after.isCheck() && reply?.role === KING && !reply.victim && canAttackKing(after, us);
  const isOut = isDriven && relativeRank(them, reply.to) > relativeRank(them, reply.from);
  return isOut ? point('drives-king', { squares: [reply.to] }) : undefined;
}

function makesLuft({ step: { before, after, us, them, role, from } }: Scene): Point | undefined {
  const isFree = distance(from, after.kingOf(us)) === 1 && after.attackersOf(from, them).length === 0;
  return role === PAWN && isFree && lacksLuft(before, us) ? point('makes-luft', { squares: [from] }) : undefined;
}

function sheltersKing({ step: { before, after, us, them, role, from, to, move } }: Scene): Point | undefined {
  if (role !== KING || isCastling(move) || !canAttackKing(after, them)) return undefined;
  const isSafer =
    centreDistance(to) > centreDistance(from) && pressureOn(after, us).length <= pressureOn(before, us).length;
  const isAlone = piecesOf(after, them).every(({ square }) => distance(square, to) > 2);
  return isSafer && isAlone && before.castlingRooks(us).length === 0 && isKingOnWing(after, us)
    ? point('shelters-king')
    : undefined;
}

function leavesOpenFile({ step: { after, us, them, role, from, to, move } }: Scene): Point | undefined {
  if (role !== KING || isCastling(move) || !canAttackKing(after, them)) return undefined;
  const isCovered = (square: Square): boolean =>
    shieldOf(after, us).some((pawn) => fileOf(pawn.square) === fileOf(square));
  const isBare = pawnsOnFile(after, us, fileOf(from)).length === 0;
  return isBare && isCovered(to) ? point('leaves-open-file') : undefined;
}

function guardsKing({ step }: Scene): Point | undefined {
  if (!isPiece(step) || !canAttackKing(step.after, step.them)) return undefined;
  const attacked = pressureOn(step.after, step.us);
  const squares = newlyCovered(step).filter((square) => attacked.includes(square));
  return squares.length > 0 ? point('guards-king', { squares: squares.slice(0, 2) }) : undefined;
}

export const KING_PLACEMENT_MERITS: readonly Observer[] = [
  aimsAtKing,
  drivesKing,
  leavesOpenFile,
  sheltersKing,
  guardsKing,
];
export const KING_MERITS: readonly Observer[] = [stormsKing, stripsKing, makesLuft];
