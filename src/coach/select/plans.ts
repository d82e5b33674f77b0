/** What does a quiet move prepare, and what does it prevent? The other move is searched before it and after it. */
import { Game } from '../../chess/rules/game.ts';
import { isCastling, type Move } from '../../chess/rules/move.ts';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { squaresBetween } from '../../chess/rules/position.ts';
import { fileOf, relativeRank } from '../../chess/rules/square.ts';
import { largestFirst, type Measured } from '../claim.ts';
import { centreDistance, isDoubling, isPiece, newlyCovered } from '../facts.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf } from '../judge.ts';
import { isAttacked, isForcing, movesOf, type Step, stepOf } from '../step.ts';
import { featuresOf } from './features.ts';
import { type Study, studyOf } from './study.ts';

/** A move counts as unsound if it loses this many centipawns. */
const UNSOUND_CP = 25;
/** A move that is within this many centipawns of a side's best is one of its ideas. */
const IDEA_CP = 35;
/** A piece's next square has to be worth this much more than its present one. */
const BETTER_POST_CP = 20;
/** How many of the mover's next moves are looked at. */
const NEXT_MOVES = 3;
/** A move that is sound but not pressing is taken to come after this many others. */
const LATER = 6;

/** Whether the move guards the square that `next` goes to, stands behind its pawn, or clears its way. */
function helps(step: Step, next: Step): boolean {
  if (next.from === step.to || next.victim) return false;
  if (isCastling(next.move)) return !step.before.isLegal(next.move);
  if (isDoubling(step, next)) return true;
  if (next.role !== PAWN) {
    const isFianchetto = next.role === BISHOP && step.role === PAWN;
    const isGuarded =
      newlyCovered(step).includes(next.to) && step.before.isLegal(next.move) && step.before.exchange(next.move) < 0;
    return isGuarded || (next.to === step.from && isFianchetto);
  }
  if (relativeRank(step.us, next.to) < 3) return false;
  const isBehind =
    [ROOK, QUEEN].includes(step.role) && fileOf(step.to) === fileOf(next.from) && fileOf(step.from) !== fileOf(step.to);
  return (
    isBehind ||
    newlyCovered(step).includes(next.to) ||
    [next.to, ...squaresBetween(next.from, next.to)].includes(step.from)
  );
}

/** One of the mover's next moves, with the game before it. `nth` is 0 for the very next. */
interface Sequel {
  readonly game: Game;
  readonly next: Step;
  readonly nth: number;
}

/** What the mover plays next: given a second move at once, and in the line. */
async function sequels(inquiry: Inquiry, { game, steps }: Study): Promise<Sequel[]> {
  const after = game.play(steps[0].move);
  const [passed, second] = [after.position.pass(), await inquiry.freeMove(after)];
  const free = passed && second ? [stepOf(passed, second.moves[0])] : [];
  const inLine = steps.filter((_, ply) => ply > 0 && ply % 2 === 0).slice(0, NEXT_MOVES);
  return [...free, ...inLine].map((next) => ({
    game: Game.from(next.before),
    next,
    nth: Math.max(0, inLine.indexOf(next)),
  }));
}

/** What `next` gains in the trace. */
const worthOf = (game: Game, next: Step): number =>
  featuresOf(game, [next], next.us).reduce((sum, { size }) => sum + size, 0);

/** A pawn advance or a doubling of rooks that the move helps, if it is about as good as any second move. */
async function helpedAdvance(
  inquiry: Inquiry,
  { game, steps: [step] }: Study,
  passed: Game,
): Promise<Sequel | undefined> {
  const advances = passed.position
    .legalMoves()
    .map((move) => stepOf(passed.position, move))
    .filter(
      (next) =>
        (next.role === PAWN || isDoubling(step, next)) && helps(step, next) && passed.position.exchange(next.move) >= 0,
    );
  const [line, second] = [
    await inquiry.glance().among(passed, movesOf(advances)),
    await inquiry.freeMove(game.play(step.move)),
  ];
  const behind = line && second ? cpOf(second.score) - cpOf(line.score) : Infinity;
  if (!line || behind > 1.5 * IDEA_CP) return undefined;
  return { game: passed, next: stepOf(passed.position, line.moves[0]), nth: behind > IDEA_CP / 2 ? LATER : 1 };
}

export async function prepared(inquiry: Inquiry, study: Study): Promise<Measured | undefined> {
  const [step] = study.steps;
  const passed = step.after.pass();
  if (!passed) return undefined;
  const planned = (await sequels(inquiry, study)).find(({ next }) => helps(step, next) && passed.isLegal(next.move));
  const found = planned ?? (await helpedAdvance(inquiry, study, Game.from(passed)));
  if (!found) return undefined;
  const { game, nth } = found;
  const next = stepOf(passed, found.next.move);
  if (isDoubling(step, next)) return { type: 'prepares', next, size: (2 * UNSOUND_CP) / (2 + nth) };
  const atOnce = step.before.isLegal(next.move) ? await inquiry.glance().after(study.game, next.move) : undefined;
  const cost = atOnce ? cpOf(study.score) - cpOf(atOnce.score) : Infinity;
  // The move does half the work, and `next` the rest.
  const size = Math.min(cost, (atOnce ? UNSOUND_CP : 0) + Math.max(0, worthOf(game, found.next))) / (2 + nth);
  if (cost >= UNSOUND_CP && size > 0) return { type: 'prepares', next, size };
  // A pawn that was sound in the centre already now gets there with a pawn to back it.
  const isBacked =
    step.role === PAWN && next.role === PAWN && centreDistance(next.to) === 0 && newlyCovered(step).includes(next.to);
  return isBacked && study.steps.some(({ move }) => move === next.move)
    ? { type: 'prepares', next, size: UNSOUND_CP / 2 }
    : undefined;
}

export async function manoeuvre(inquiry: Inquiry, study: Study): Promise<Measured | undefined> {
  const [step] = study.steps;
  if (step.role === PAWN || step.role === QUEEN || (step.role === KING && step.after.count(step.them, QUEEN) > 0))
    return undefined;
  const causes = (await sequels(inquiry, study)).map(({ game, next, nth }): Measured | undefined => {
    const isOnward = next.from === step.to && next.role === step.role && next.to !== step.from && !isForcing(next);
    const isChased = isAttacked(next.before, step.man) && !isAttacked(step.after, step.man);
    // What a piece would do with a free move says little, unless it is a knight, which needs its hops.
    const isPlanned = step.role === KNIGHT || study.steps.includes(next);
    if (!isOnward || !isPlanned || isChased || step.before.attacksFrom(step.from).includes(next.to)) return undefined;
    const worth = worthOf(game, next);
    const isOutpost = featuresOf(game, [next], next.us).some(
      ({ change, size }) => change.topic === 'outpost' && size > 0,
    );
    return worth >= (step.role === KING ? 1 : BETTER_POST_CP)
      ? { type: 'manoeuvre', next, isOutpost, size: worth / (1.5 + nth) }
      : undefined;
  });
  return largestFirst(causes)[0];
}

/** The other side's moves that the move stands in the way of, or would now punish. */
function hindered(step: Step, passed: Game): Move[] {
  const { position } = passed;
  const covered = newlyCovered(step);
  return position.legalMoves().filter((move) => {
    const idea = stepOf(position, move);
    if (idea.victim) {
      // A capture that wins something is a threat, which is another question.
      if (idea.victim.square === step.from) return isPiece(step) && position.exchange(move) === 0;
      return position.exchange(move) <= 0 && (covered.includes(idea.to) || !step.after.isLegal(move));
    }
    if (position.exchange(move) < 0) return false;
    if (isCastling(move)) return !step.after.isLegal(move);
    if (
      idea.role === KING ||
      relativeRank(idea.us, idea.to) < (idea.role === ROOK || idea.role === QUEEN ? 5 : 3) ||
      step.after.attacksFrom(step.to).includes(idea.from)
    )
      return false;
    if (!step.after.isLegal(move)) return idea.role === PAWN && idea.to === step.to;
    return covered.includes(idea.to) && (idea.role === PAWN || step.after.exchange(move) < 0);
  });
}

export async function prevented(inquiry: Inquiry, { game, steps, score }: Study): Promise<Measured | undefined> {
  const [step] = steps;
  const position = game.position.pass();
  if (!position || step.after.isCheck()) return undefined;
  const [passed, glance] = [Game.from(position), inquiry.glance()];
  const moves = hindered(step, passed).filter((move) => steps.slice(1, 4).every((later) => later.move !== move));
  const [line, free] = [await glance.among(passed, moves), await inquiry.freeMove(game)];
  if (!line || !free || cpOf(line.score) < cpOf(free.score) - IDEA_CP) return undefined;
  const [idea] = studyOf(passed, line).steps;
  const rest = moves.includes(free.moves[0]) ? await glance.except(passed, ...moves) : free;
  const now =
    step.after.isLegal(idea.move) && idea.to !== step.from
      ? await glance.after(game.play(step.move), idea.move)
      : undefined;
  const cost = now ? -cpOf(score) - cpOf(now.score) : Infinity;
  const size = Math.min(cost, IDEA_CP + cpOf(line.score) - cpOf((rest ?? line).score)) / 2;
  return cost >= UNSOUND_CP && size > 0 ? { type: 'prevents', idea, size } : undefined;
}
