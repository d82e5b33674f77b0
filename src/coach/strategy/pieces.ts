/** What a move does for the mover's pieces: their squares, their files, and which of them stay on. */

import { BISHOP, type Color, KNIGHT, opposite, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { FILES, fileOf, rankOf, relativeRank, type Square } from '../../chess/rules/square.ts';
import { pawnsOnFile } from '../../engine/levels/structure.ts';
import { isDefended, kingOf, type Man, manAt, menHit, menOf, worth } from '../step.ts';
import {
  freedom,
  isMinor,
  isOpenFile,
  isOutpost,
  isPiece,
  isTakenAtOnce,
  moverOf,
  newlyCovered,
  newlyHit,
  piecesOf,
  rankFor,
  settled,
} from './features.ts';
import { type Observer, type Point, point, type Scene } from './point.ts';

/** The lead, in points, from which trading pieces is worth a word. */
export const TRADING_LEAD = 2;

/** A piece is more active if it reaches this many times the squares that it did. */
const MORE_ACTIVE = 1.3;
const ACTIVE_SQUARES = 4;
/** With more open files than this, to hold one of them means nothing. */
const FEW_FILES = 3;

export const hasPairAlone = (position: Position, color: Color): boolean =>
  position.count(color, BISHOP) === 2 && position.count(opposite(color), BISHOP) < 2;

/** A piece takes one of the same worth, and is taken back. */
export function isPieceTrade(scene: Scene): boolean {
  const { victim, role } = scene.step;
  return !!victim && isPiece(victim) && worth(victim) === worth({ role }) && isTakenAtOnce(scene);
}

function outpost({ step }: Scene): Point | undefined {
  const { after, us, them, to, role } = step;
  if (!isMinor(step) || after.count(them, PAWN) < 3) return undefined;
  if (isOutpost(after, us, to)) return point('outpost');
  const own = after.squaresOf(us);
  const home = newlyCovered(step).find((square) => !own.includes(square) && isOutpost(after, us, square));
  return role === KNIGHT && home !== undefined ? point('eyes-outpost', { squares: [home] }) : undefined;
}

function activates({ step }: Scene): Point | undefined {
  const counts = [freedom(step.before, moverOf(step)).length, freedom(step.after, step.man).length];
  return isPiece(step) && counts[1] >= Math.max(ACTIVE_SQUARES, counts[0] + 2, counts[0] * MORE_ACTIVE)
    ? point('activates', { counts })
    : undefined;
}

function freesPiece({ step: { before, after, us, to, role } }: Scene): Point | undefined {
  const freed = piecesOf(after, us).find(
    (man) =>
      man.square !== to &&
      man.role !== QUEEN &&
      man.role !== role &&
      freedom(after, man).length >= freedom(before, man).length + 3,
  );
  return freed && point('frees-piece', { men: [freed] });
}

function reroutes({ step, rest: [, next] }: Scene): Point | undefined {
  const goesOn = isPiece(step) && next?.from === step.to && next.to !== step.from && !next.victim;
  const isBetter = goesOn && freedom(next.after, next.man).length > freedom(step.before, moverOf(step)).length;
  return isBetter ? point('reroutes', { squares: [next.to] }) : undefined;
}

function rookFile({ step: { after, us, role, from, to } }: Scene): Point | undefined {
  const file = fileOf(to);
  if (role !== ROOK || fileOf(from) === file || pawnsOnFile(after, us, file).length > 0) return undefined;
  if (after.count(us, PAWN) < 3 || FILES.filter((other) => isOpenFile(after, other)).length > FEW_FILES)
    return undefined;
  const partner = menHit(after, to, us).find((man) => man.role === ROOK && fileOf(man.square) === file);
  if (partner) return point('doubles-rooks', { men: [partner] });
  return point(isOpenFile(after, file) ? 'open-file' : 'half-open-file');
}

function opensFile({ step: { after, us, role, from, victim } }: Scene): Point | undefined {
  const rook = menOf(after, us, ROOK).find(({ square }) => fileOf(square) === fileOf(from));
  const isCleared = role === PAWN && victim && pawnsOnFile(after, us, fileOf(from)).length === 0;
  return rook && isCleared ? point('opens-file', { men: [rook] }) : undefined;
}

function seventhRank({ step: { after, us, them, role, from, man } }: Scene): Point | undefined {
  if (role !== ROOK || rankFor(man) !== 6 || relativeRank(us, from) === 6) return undefined;
  const hasWork = rankFor(kingOf(after, them)) === 0 || menOf(after, them, PAWN).some((pawn) => rankFor(pawn) === 1);
  const rooks = menOf(after, us, ROOK).filter((rook) => rankFor(rook) === 6);
  return hasWork ? point('seventh-rank', { men: rooks }) : undefined;
}

function winsBishopPair(scene: Scene): Point | undefined {
  const { before, us, victim } = scene.step;
  const isWon = victim?.role === BISHOP && hasPairAlone(settled(scene), us) && !hasPairAlone(before, us);
  return isWon ? point('wins-bishop-pair', { men: [victim] }) : undefined;
}

function tradesAhead(scene: Scene): Point | undefined {
  const { before, after, us, them, role, man, victim } = scene.step;
  if (Math.min(before.materialLead(us), settled(scene).materialLead(us)) < TRADING_LEAD) return undefined;
  if (victim) return isPieceTrade(scene) ? point('trades-ahead', { men: [victim] }) : undefined;
  const rival = newlyHit(scene.step, them).find((other) => other.role === role && isPiece(other));
  return rival && isDefended(after, man) ? point('offers-trade', { men: [rival] }) : undefined;
}

function keepsPieces({ step: { before, after, us, them, role, from, to, victim } }: Scene): Point | undefined {
  if (victim || before.materialLead(us) > -TRADING_LEAD || (role !== QUEEN && role !== ROOK)) return undefined;
  const rival = before.attackersOf(from, them).find((square) => manAt(before, square).role === role);
  const isClear = after.attackersOf(to, them).length === 0;
  return rival !== undefined && isClear ? point('keeps-pieces', { men: [manAt(before, rival)] }) : undefined;
}

function keepsBishop({ step: { before, after, them, role, from, to, victim } }: Scene): Point | undefined {
  const knightOn = (position: Position, square: Square): Man | undefined =>
    menOf(position, them, KNIGHT).find((knight) => position.attacksFrom(knight.square).includes(square));
  const knight = role === BISHOP && !victim && !knightOn(after, to) ? knightOn(before, from) : undefined;
  return knight && point('keeps-bishop', { men: [knight] });
}

/** Two pieces that move alike now stand on a file or diagonal together. */
function linesUp({ step }: Scene): Point | undefined {
  const { after, us, to } = step;
  const partner = newlyHit(step, us).find(
    (man) =>
      isPiece(man) &&
      man.role !== KNIGHT &&
      rankOf(man.square) !== rankOf(to) &&
      after.attacksFrom(man.square).includes(to),
  );
  // Behind a pawn of their own they point at nothing.
  const isShut = partner && fileOf(partner.square) === fileOf(to) && pawnsOnFile(after, us, fileOf(to)).length > 0;
  return isPiece(step) && partner && !isShut ? point('lines-up', { men: [partner] }) : undefined;
}

/** These hold only if the mover stays where it landed. */
export const PLACEMENT_MERITS: readonly Observer[] = [
  outpost,
  activates,
  reroutes,
  rookFile,
  seventhRank,
  keepsPieces,
  keepsBishop,
  linesUp,
];
export const PIECE_MERITS: readonly Observer[] = [freesPiece, opensFile, winsBishopPair, tradesAhead];
