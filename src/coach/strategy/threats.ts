/** The attacks that a move makes and meets, as far as the rules alone show them. */
import { isCastling, toSquare } from '../../chess/rules/move.ts';
import { BISHOP, type Color, EMPTY, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { type Position, squaresBetween } from '../../chess/rules/position.ts';
import { fileOf, type Square } from '../../chess/rules/square.ts';
import { takes } from '../motifs/motif.ts';
import { pinsOf, type Ray, uncovered } from '../motifs/rays.ts';
import { dearestFirst, isAttacked, isDefended, type Man, manAt, menOf, type Step, stepOf, worth } from '../step.ts';
import { isEnPrise, mateInOne, threatenedMate } from '../verify/captures.ts';
import { isMinor, isPiece, newlyHit, passersOf, rankFor } from './features.ts';
import { type Observer, type Point, point, type Scene } from './point.ts';

/** The men of `color` that could be taken at a profit, dearest first. */
export function menEnPrise(position: Position, color: Color): Man[] {
  const attacked = menOf(position, color).filter((man) => man.role !== KING && isAttacked(position, man));
  return dearestFirst(attacked.filter((man) => isEnPrise(position, man)));
}

const isSamePin = (a: Ray, b: Ray): boolean => a.front.square === b.front.square && a.behind.role === b.behind.role;

function threatensMate({ step: { before, after } }: Scene): Point | undefined {
  const [passed, mate] = [after.pass(), threatenedMate(after)];
  if (!passed || mate === undefined || mateInOne(before) !== undefined) return undefined;
  return point('threatens-mate', { steps: [stepOf(passed, mate)] });
}

/** A piece of the mover's own kind that it faces: each can take the other. */
const isRival = (step: Step, man: Man): boolean =>
  isPiece(man) && man.role === step.role && step.after.attacksFrom(man.square).includes(step.to);

function offersSwap({ step }: Scene): Point | undefined {
  const rival = newlyHit(step, step.them).find((man) => isRival(step, man));
  return rival && !step.victim && isDefended(step.after, step.man) ? point('offers-swap', { men: [rival] }) : undefined;
}

function attacks({ step }: Scene): Point | undefined {
  const { before, after, them } = step;
  const hit = [...newlyHit(step, them), ...uncovered(step).map(({ target }) => target)];
  const men = hit.filter(
    (man) => man.role !== KING && !isRival(step, man) && isEnPrise(after, man) && !isEnPrise(before, man),
  );
  return men.length > 0 && !after.isCheck()
    ? point('attacks', { men: dearestFirst(men).slice(0, 2), stake: dearestFirst(men)[0] })
    : undefined;
}

function checks({ step, rest }: Scene): Point | undefined {
  if (!step.after.isCheck()) return undefined;
  const [, next] = rest;
  const prey = newlyHit(step, step.them).find((man) => next?.from === step.to && takes(next, man));
  if (prey && isEnPrise(next.before, prey)) return point('checks-and-attacks', { men: [prey] });
  return point('checks', { steps: step.after.legalMoves().map((move) => stepOf(step.after, move)) });
}

function pins({ step: { before, after, us, to } }: Scene): Point | undefined {
  const old = pinsOf(before, us);
  const made = pinsOf(after, us).find(
    (ray) =>
      ray.by.square === to && isPiece(ray.front) && ray.behind.role > 4 && !old.some((pin) => isSamePin(pin, ray)),
  );
  return made && point('pins', { men: [made.front, made.behind] });
}

function unpins({ step: { before, after, them, from, victim } }: Scene): Point | undefined {
  const now = pinsOf(after, them);
  const broken = pinsOf(before, them).find(
    ({ front }) => isPiece(front) && front.square !== from && now.every((pin) => pin.front.square !== front.square),
  );
  return broken && !victim ? point('unpins', { men: [broken.front] }) : undefined;
}

function presses({ step }: Scene): Point | undefined {
  const { after, us, them } = step;
  const man = dearestFirst(newlyHit(step, them)).find(
    (target) =>
      target.role !== KING &&
      !isRival(step, target) &&
      (after.attackersOf(target.square, us).length >= 2 || !isDefended(after, target)),
  );
  return man && point('presses', { men: [man] });
}

function huntsBishop({ step }: Scene): Point | undefined {
  const bishop = newlyHit(step, step.them).find(({ role }) => role === BISHOP);
  return bishop && step.role === KNIGHT && rankFor(bishop) > 0 ? point('hunts-bishop', { men: [bishop] }) : undefined;
}

function protects({ step }: Scene): Point | undefined {
  const { before, after, us } = step;
  const isStrained = (own: Man): boolean =>
    isAttacked(after, own) &&
    after.attackersOf(own.square, step.them).length >= before.attackersOf(own.square, us).length;
  const man = dearestFirst(newlyHit(step, us)).find(
    (own) => own.role !== KING && (isStrained(own) || (isMinor(own) && !isDefended(before, own))),
  );
  return man && !isCastling(step.move) ? point('protects', { men: [man] }) : undefined;
}

function stopsMate({ step: { before, after } }: Scene): Point | undefined {
  const [passed, mate] = [before.pass(), threatenedMate(before)];
  if (!passed || mate === undefined || after.isCheck() || mateInOne(after) !== undefined) return undefined;
  return point('stops-mate', { steps: [stepOf(passed, mate)] });
}

function rescues({ step }: Scene): Point | undefined {
  const { before, after, us, them, from, to, victim } = step;
  const loose = menEnPrise(before, us);
  const man = loose.find((own) => own.square === from && worth(own) === worth(loose[0])) ?? loose[0];
  if (!man || victim || after.isCheck()) return undefined;
  const attackers = before.attackersOf(man.square, them).map((square) => manAt(before, square));
  if (man.square === from) {
    // A pawn that goes forward with a threat, or as a passer, is not fleeing.
    const runsOn =
      passersOf(before, us).some(({ square }) => square === from) ||
      (man.role === PAWN && newlyHit(step, them).length > 0);
    return runsOn || isEnPrise(after, step.man)
      ? undefined
      : point('escapes', { men: dearestFirst(attackers).slice(-1), stake: man });
  }
  if (isCastling(step.move) && man.square === toSquare(step.move)) return undefined;
  if (isEnPrise(after, man)) return undefined;
  if (attackers.some(({ square }) => squaresBetween(square, man.square).includes(to)))
    return point('shields', { men: [man], stake: man });
  // A piece behind a defender, on the same line, defends too.
  const guards = before.attackersOf(man.square, us);
  const isGuarded =
    after.attackersOf(man.square, us, guards).includes(to) || after.attackersOf(man.square, us).length > guards.length;
  return isGuarded ? point('guards', { men: [man], stake: man }) : undefined;
}

/** A queen or king leaves the line of an enemy piece that only one man stood in the way of. */
function sidesteps({ step: { before, after, them, role, from, to, victim, move } }: Scene): Point | undefined {
  if ((role !== QUEEN && role !== KING) || victim || isCastling(move) || before.isCheck()) return undefined;
  const facing = (position: Position, square: Square): Man[] =>
    menOf(position, them, BISHOP, ROOK).filter((man) => {
      const screens = squaresBetween(man.square, square).filter((between) => position.pieceAt(between) !== EMPTY);
      if (screens.length !== 1 || !position.attackersOf(square, them, screens).includes(man.square)) return false;
      // A pawn that goes forward stays in the way of its rook.
      return fileOf(square) !== fileOf(man.square) || !position.squaresOf(them, PAWN).includes(screens[0]);
    });
  const [man] = facing(before, from);
  return man && facing(after, to).length === 0 ? point('sidesteps', { men: [man] }) : undefined;
}

function meetsCheck({ step: { before, victim } }: Scene): Point | undefined {
  const men = before.checkers().map((square) => manAt(before, square));
  return men.length > 0 && !victim ? point('meets-check', { men }) : undefined;
}

export const THREAT_PLACEMENT_MERITS: readonly Observer[] = [
  attacks,
  offersSwap,
  pins,
  huntsBishop,
  presses,
  protects,
  sidesteps,
];
export const THREAT_MERITS: readonly Observer[] = [threatensMate, checks, unpins, stopsMate, rescues, meetsCheck];
