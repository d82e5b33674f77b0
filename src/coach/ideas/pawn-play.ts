/** Plans that pawns carry out: breaks, undermining, storms and the minority attack. */
import { plainMove } from '../../chess/rules/move.ts';
import { KING, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { fileOf, relativeRank, type Square } from '../../chess/rules/square.ts';
import { pawnsOnFile } from '../../engine/levels/structure.ts';
import { newlyCovered, piecesOf, rankFor } from '../facts.ts';
import { endOf, isAttacked, isForcing, kingOf, type Man, menHit, menOf, movesOf, type Step } from '../step.ts';
import { bookSquares, isOnWing, movesTo, passersOf } from './geometry.ts';
import type { Idea } from './idea.ts';
import { MIN_SIZE, type Trial } from './trial.ts';

/** A plan has to show in the line within this many plies. */
const PLAN_PLIES = 8;
/** The plan's next move may cost this many points of Win%, since it may want preparing; an exchange, half. */
const SLACK = 8;

const isPush = ({ role, man, victim }: Step): boolean => role === PAWN && man.role === PAWN && !victim;

/** The enemy pawns that a push attacks. One that attacks a piece as well is about the piece, unless a pawn takes it. */
function leverTargets({ step, steps: [, reply] }: Trial): Man[] {
  const hit = isPush(step) && !step.before.isCheck() ? menHit(step.after, step.to, step.them) : [];
  const pawns = hit.filter(({ role }) => role === PAWN);
  return pawns.length === hit.length
    ? pawns
    : pawns.filter(({ square }) => reply?.from === square && reply.to === step.to);
}

/** The line up to the capture between the pushed pawn and its target, and the recapture. */
function exchangeIn(steps: readonly Step[], target: Man): readonly Step[] | undefined {
  const pair = [steps[0].to, target.square];
  const ply = steps.findIndex((step, nth) => nth > 0 && (pair.includes(step.from) || pair.includes(step.to)));
  const capture = steps[ply];
  if (!capture || ply >= PLAN_PLIES || !pair.includes(capture.from) || !pair.includes(capture.to)) return undefined;
  return steps.slice(0, steps[ply + 1]?.to === capture.to ? ply + 2 : ply + 1);
}

/** The exchange as the line has it, or else with the opponent taking, provided that the mover need not fear that. */
async function exchangeOf(trial: Trial, target: Man): Promise<readonly Step[] | undefined> {
  const { move, after, to } = trial.step;
  const expected = exchangeIn(trial.steps, target);
  const capture = plainMove(target.square, to);
  if (expected || !after.isLegal(capture)) return expected;
  const taken = await trial.after(move, capture);
  return taken.chances >= trial.chances - SLACK / 2 ? exchangeIn(taken.steps, target) : undefined;
}

/** The line carries the exchange out, or the other side spends its answer on the pawn attacked. */
function isHeeded({ steps }: Trial, target: Man): boolean {
  const [, reply] = steps;
  const isAnswered = reply && (reply.from === target.square || newlyCovered(reply).includes(target.square));
  return isAnswered || !!exchangeIn(steps, target);
}

/** A push against an enemy pawn, where the exchange opens the position or makes a passed pawn. */
export async function pawnBreak(trial: Trial): Promise<Idea | undefined> {
  const { before, us, to } = trial.step;
  for (const target of leverTargets(trial)) {
    const steps = await exchangeOf(trial, target);
    if (!steps) continue;
    const { after: end } = steps[steps.length - 1];
    const isOpened = (file: number): boolean =>
      pawnsOnFile(before, us, file).length > 0 && pawnsOnFile(end, us, file).length === 0;
    const hasHeavyPiece = menOf(end, us, ROOK, QUEEN).length > 0;
    const file = hasHeavyPiece ? [fileOf(to), fileOf(to) - 1, fileOf(to) + 1].find(isOpened) : undefined;
    const oldFiles = passersOf(before, us).map(({ square }) => fileOf(square));
    const passer = passersOf(end, us).find(({ square }) => !oldFiles.includes(fileOf(square)))?.square;
    if (passer === undefined && piecesOf(end, us).length < 2 && file === undefined) continue;
    const size = await trial.quietGain();
    const isCentral = Math.abs(fileOf(target.square) - 3.5) < 1 && rankFor(target) >= 3;
    const isConfirmed = size >= MIN_SIZE || isCentral || isHeeded(trial, target);
    return isConfirmed ? { kind: 'pawn-break', target, file, passer, steps, size } : undefined;
  }
  return undefined;
}

/** The man that is advanced, or a pawn under attack, whose only pawn guard is `guard`. */
function supportedBy({ before, them }: Step, guard: Man): Man | undefined {
  const pawns = before.squaresOf(them, PAWN);
  return menHit(before, guard.square, them)
    .filter((man) => man.role !== KING && rankFor(man) >= (man.role === PAWN && isAttacked(before, man) ? 2 : 3))
    .filter(({ square }) => before.attackersOf(square, them).filter((from) => pawns.includes(from)).length === 1)
    .sort((a, b) => Math.abs(fileOf(a.square) - 3.5) - Math.abs(fileOf(b.square) - 3.5))[0];
}

/** A pawn attacks the pawn that holds up another man, which is left without a pawn's support by the exchange. */
export async function undermine(trial: Trial): Promise<Idea | undefined> {
  const { step } = trial;
  for (const target of leverTargets(trial)) {
    const supported = supportedBy(step, target);
    if (!supported || !(await exchangeOf(trial, target))) continue;
    const size = await trial.quietGain();
    const steps = exchangeIn(trial.steps, target) ?? [step];
    return isHeeded(trial, target) || size >= MIN_SIZE
      ? { kind: 'undermine', target, supported, steps, size }
      : undefined;
  }
  return undefined;
}

/** A pawn advances on the enemy king's wing, with the queen behind it, and reaches its cover or is followed up. */
export async function pawnStorm(trial: Trial): Promise<Idea | undefined> {
  const { step } = trial;
  const { before, after, us, them, to, man } = step;
  const king = kingOf(after, them);
  const at = bookSquares(us, king.square);
  const isOnItsWing = (square: Square): boolean => Math.abs(fileOf(square) - fileOf(at('g1'))) <= 1;
  const hasForce = after.count(us, QUEEN) > 0 && piecesOf(after, us).length >= 3;
  if (!isPush(step) || before.isCheck() || !isOnWing(king) || !isOnItsWing(to) || !hasForce || rankFor(man) < 3)
    return undefined;
  const cover = menOf(after, them, PAWN).filter((pawn) => isOnItsWing(pawn.square) && rankFor(pawn) <= 2);
  const isCovering = ({ square }: Man): boolean => Math.abs(fileOf(square) - fileOf(king.square)) <= 1;
  const hitBy = (push: Step): Man | undefined =>
    cover.find((pawn) => isCovering(pawn) && push.after.attacksFrom(push.to).includes(pawn.square));
  if (cover.length < 2 || passersOf(after, us).some(({ square }) => square === to)) return undefined;
  const target = hitBy(step);
  const line = trial.steps.slice(0, PLAN_PLIES);
  const next = line.findIndex(
    (later, ply) =>
      ply > 0 && later.us === us && later.role === PAWN && isOnItsWing(later.to) && relativeRank(us, later.to) >= 4,
  );
  const isOppositeWings = isOnWing(kingOf(after, us)) && !isOnItsWing(after.kingOf(us));
  // A pawn that hits something else, or is lost at once, has another purpose.
  const isOtherwise = line[1]?.to === to || (menHit(after, to, them).length > 0 && !isOppositeWings);
  if (!target && (isOtherwise || (next < 0 && !isOppositeWings))) return undefined;
  const size = await trial.quietGain();
  const steps = line.slice(0, Math.max(0, next) + 1);
  return next > 0 || isOppositeWings || size >= MIN_SIZE
    ? { kind: 'pawn-storm', king, target, steps, size }
    : undefined;
}

/** With a- and b-pawns against a-, b- and c-pawns and the d-pawns locked: b4, a4 or b5. Or the same on the other wing. */
export async function minorityAttack(trial: Trial): Promise<Idea | undefined> {
  const { step } = trial;
  const { after, us, them, to } = step;
  // The book's squares for the queenside are those of the kingside, mirrored.
  const at = bookSquares(us, to ^ 7);
  const [ours, theirs] = [after.squaresOf(us, PAWN), after.squaresOf(them, PAWN)];
  const isOnItsWing = (square: Square): boolean => Math.abs(fileOf(square) - fileOf(at('b1'))) <= 1;
  const isStructure =
    ours.includes(at('d4')) &&
    [at('c6'), at('d5')].every((square) => theirs.includes(square)) &&
    pawnsOnFile(after, us, fileOf(at('c1'))).length === 0 &&
    ours.filter(isOnItsWing).length < theirs.filter(isOnItsWing).length;
  const isAdvance = [at('b4'), at('b5')].includes(to) || (to === at('a4') && ours.includes(at('b4')));
  const isBarred = theirs.includes(at('b5')) || isOnItsWing(after.kingOf(them));
  if (!isPush(step) || !isStructure || !isAdvance || isBarred || piecesOf(after, us).length === 0) return undefined;
  const [target] = menOf(after, them, PAWN).filter(({ square }) => square === at('c6'));
  const idea = { kind: 'minority-attack', target, lever: at('b5'), steps: [step] } as const;
  const size = await trial.quietGain();
  if (to === at('b5')) return { ...idea, size };
  // The pawn has to survive, and the next step of the plan has to be in the line, or sound at the end of it.
  const line = trial.steps.slice(0, PLAN_PLIES);
  const goals = [at('b5'), at('a4')];
  const next = line.findIndex((later, ply) => ply > 0 && later.us === us && isPush(later) && goals.includes(later.to));
  if (next > 0) return { ...idea, steps: line.slice(0, next + 1), size };
  const played = line.slice(0, line.findLastIndex((later) => later.us === them && !isForcing(later)) + 1);
  if (played.length === 0 || played.some(({ victim }) => victim?.square === to)) return undefined;
  for (const follow of goals.flatMap((square) => movesTo(endOf(played), square, PAWN))) {
    const { steps, chances } = await trial.after(...movesOf(played), follow);
    if (chances >= trial.chances - SLACK) return { ...idea, steps: steps.slice(0, played.length + 1), size };
  }
  return undefined;
}
