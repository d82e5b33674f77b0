/** What a move does for the centre, for development and for castling. */
import { castledRookSquare, isCastling } from '../../chess/rules/move.ts';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, rankOf, relativeRank } from '../../chess/rules/square.ts';
import { isAttacked, type Man, menOf, type Step, stepOf } from '../step.ts';
import { CENTRE, freedom, isMinor, isPiece, newlyCovered, newlyHit, rankFor, shieldOf, sleepers } from './features.ts';
import { type Observer, type Point, point, type Scene } from './point.ts';

const isCentralPawn = ({ role, square }: Man): boolean => role === PAWN && CENTRE.includes(square);
const canCastle = (position?: Position): boolean => position?.legalMoves().some(isCastling) ?? false;

const isDeveloping = ({ before, us, from, man }: Step): boolean =>
  rankFor(man) > 0 && sleepers(before, us).some(({ square }) => square === from);

function castles({ step: { after, move, us } }: Scene): Point | undefined {
  if (!isCastling(move)) return undefined;
  return point('castles', { squares: [castledRookSquare(move)], men: shieldOf(after, us) });
}

function stopsCastling({ step: { after, them }, rest: [reply], phase }: Scene): Point | undefined {
  const isForced = after.isCheck() && reply?.role === KING && after.castlingRooks(them).length > 0;
  return isForced && phase !== 'endgame' ? point('stops-castling', { steps: [reply] }) : undefined;
}

function develops({ step }: Scene): Point | undefined {
  if (!isDeveloping(step)) return undefined;
  const { before, after, us, to, role } = step;
  const squares = after.attacksFrom(to).filter((square) => CENTRE.includes(square));
  if (!before.isCheck() && !canCastle(before) && canCastle(after.pass())) return point('clears-castling');
  const isFirst = role === KNIGHT && squares.length === 2 && sleepers(before, us).length === 4;
  return point(isFirst ? 'knight-first' : 'develops', { squares });
}

function freesBishop({ step: { before, after, us, role, from, man: pawn } }: Scene): Point | undefined {
  const bishop = sleepers(after, us).find(
    (man) => man.role === BISHOP && freedom(before, man).length <= 1 && freedom(after, man).length >= 2,
  );
  if (role !== PAWN) return undefined;
  const flanker = sleepers(after, us).find(
    (man) => man.role === BISHOP && after.attacksFrom(man.square).includes(from),
  );
  const isFlank = (fileOf(from) === 1 || fileOf(from) === 6) && rankFor(pawn) === 2;
  if (isFlank && flanker) return point('fianchetto', { men: [flanker] });
  return bishop && point('frees-bishop', { men: [bishop] });
}

function connectsRooks({ step: { before, after, us, role } }: Scene): Point | undefined {
  const [left, right] = menOf(after, us, ROOK).filter((rook) => rankFor(rook) === 0);
  const sees = (position: Position): boolean => position.attacksFrom(left.square).includes(right.square);
  return role !== ROOK && right && sees(after) && !sees(before)
    ? point('connects-rooks', { men: [left, right] })
    : undefined;
}

function chasesQueen({ step, phase }: Scene): Point | undefined {
  const hit = newlyHit(step, step.them);
  const queen = hit.find((man) => man.role === QUEEN && rankFor(man) > 1);
  const isEarly = phase === 'opening' && sleepers(step.after, step.them).length >= 2;
  const isUseful = isDeveloping(step) || step.role === PAWN;
  const isFork = hit.filter(isPiece).length > 1;
  return queen && isEarly && isUseful && !isFork ? point('chases-queen', { men: [queen] }) : undefined;
}

function centrePawn({ step }: Scene): Point | undefined {
  if (step.role !== PAWN || step.victim) return undefined;
  const challenged = newlyHit(step, step.them).filter(isCentralPawn);
  if (challenged.length > 0) return point('challenges-centre', { men: challenged.slice(0, 1) });
  return CENTRE.includes(step.to) && !CENTRE.includes(step.from) ? point('takes-centre') : undefined;
}

function supportsCentre({ step }: Scene): Point | undefined {
  const pawn = newlyHit(step, step.us).find(
    (man) => isCentralPawn(man) && (step.role === PAWN || isAttacked(step.after, man)),
  );
  return pawn && point('supports-centre', { men: [pawn] });
}

function centralises({ step }: Scene): Point | undefined {
  const { role, from, to, us } = step;
  if (role === ROOK) {
    const isMiddle = (square: number): boolean => fileOf(square) === 3 || fileOf(square) === 4;
    const isAlongRank = rankOf(from) === rankOf(to) && relativeRank(us, to) <= 1;
    return isAlongRank && isMiddle(to) && !isMiddle(from) ? point('central-file') : undefined;
  }
  return isPiece(step) && CENTRE.includes(to) && !CENTRE.includes(from) ? point('centralises') : undefined;
}

function eyesCentre({ step }: Scene): Point | undefined {
  const own = step.after.squaresOf(step.us);
  const squares = newlyCovered(step).filter((square) => CENTRE.includes(square) && !own.includes(square));
  const counts = isMinor(step) || step.role === PAWN || step.role === QUEEN;
  return counts && squares.length > 0 ? point('eyes-centre', { squares }) : undefined;
}

/** The mover covers the square that a centre pawn goes to next, or, if it is a pawn itself, could go to. */
function preparesPawn({ step, rest: [, next] }: Scene): Point | undefined {
  const contested = newlyCovered(step).filter(
    (square) => CENTRE.includes(square) && step.after.attackersOf(square, step.them).length > 0,
  );
  if (contested.length === 0) return undefined;
  const passed = step.role === PAWN ? step.after.pass() : undefined;
  const sequels = [...(next ? [next] : []), ...(passed?.legalMoves().map((move) => stepOf(passed, move)) ?? [])];
  const advance = sequels.find(
    ({ role, victim, from, to }) => role === PAWN && !victim && from !== step.to && contested.includes(to),
  );
  return advance && point('prepares-pawn', { squares: [advance.to] });
}

const beforeEndgame =
  (observe: Observer): Observer =>
  (scene) =>
    scene.phase === 'endgame' ? undefined : observe(scene);

export const OPENING_MERITS: readonly Observer[] = [
  castles,
  stopsCastling,
  ...[develops, freesBishop, connectsRooks, centrePawn].map(beforeEndgame),
];
export const OPENING_PLACEMENT_MERITS: readonly Observer[] = [
  centralises,
  ...[chasesQueen, supportsCentre, eyesCentre, preparesPawn].map(beforeEndgame),
];
