/** What a move changes in the evaluation's trace, and how much of that still stands at the quiet end of its line. */

import type { Game } from '../../chess/rules/game.ts';
import { isCastling } from '../../chess/rules/move.ts';
import { type Color, KING, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import type { Square } from '../../chess/rules/square.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { leadOf, type TraceEntry, traceOf } from '../../engine/eval/trace.ts';
import { type Claim, claimsOf, largestFirst, type Measured } from '../claim.ts';
import { isPawnsChoice, isPiece } from '../facts.ts';
import { undeveloped } from '../ideas/geometry.ts';
import { isForcing, isRecapture, menOf, type Step } from '../step.ts';
import { type Change, hasWords, kindOfChange, POSTS, type Topic, topicOfFeature } from '../wording/features.ts';
import { comesSoon, gameAfter, restingGame, type Study } from './study.ts';

/** A line's ends are its first quiet positions from each of these plies on. Their mean is steadier than any one. */
const ENDS = [2, 4, 6, 8];
/** Less than this is not worth a word. */
const MIN_CP = 4;
/** A good square is worth this much, if the man is still there after so many plies. */
const [POST_CP, HELD_PLIES] = [12, 3];
/** What the other side gets on with after any move. */
const ROUTINE: readonly Topic[] = ['development', 'rim', 'centreControl', 'chain', 'space', 'candidate', 'kingWalk'];

const WEAK_PAWNS: readonly Topic[] = ['doubled', 'isolated', 'backward'];
const LOOSENING: readonly Topic[] = ['shelter', 'castling'];

/** What comes of a strong square, and so counts toward its size as well as being told. */
const EFFECTS: readonly Topic[] = ['attack', 'pressure', 'activity', 'hole', 'storm'];

export type FeatureCause = Extract<Measured, { type: 'feature' }>;

/** Where the man on `square` stands after `steps`. Undefined if it is taken. */
function followed(square: Square | undefined, steps: readonly Step[]): Square | undefined {
  return steps.reduce(
    (at, { from, to, victim }) => (at === victim?.square ? undefined : at === from ? to : at),
    square,
  );
}

/** A move, and the run of captures on its square or the answer to its check. */
function exchangeFrom(steps: readonly Step[]): readonly Step[] {
  // A piece that goes to a square is judged there, even if it is then traded.
  if (isPiece(steps[0]) && !isForcing(steps[0])) return steps.slice(0, 1);
  const end = steps.findIndex(({ victim }, ply) => ply > 0 && victim?.square !== steps[ply - 1].to);
  return end < 0 ? steps : steps.slice(0, Math.max(end, steps[0].after.isCheck() ? 2 : 1));
}

/** Every change that the first move of `line` makes. A piece's activity is its own; other topics are a side's. */
export function changesOf(game: Game, line: readonly Step[]): Change[] {
  const steps = exchangeFrom(line);
  const groups = new Map<string, { topic: Topic; color: Color; before: TraceEntry[]; after: TraceEntry[] }>();
  const file = (entry: TraceEntry, when: 'before' | 'after', square?: Square): void => {
    const topic = topicOfFeature(entry.feature);
    if (!topic) return;
    const key = `${topic} ${entry.color} ${topic === 'activity' ? square : ''}`;
    const group = groups.get(key) ?? { topic, color: entry.color, before: [], after: [] };
    groups.set(key, group);
    group[when].push(entry);
  };
  for (const entry of traceOf(game).entries) file(entry, 'before', followed(entry.square, steps));
  for (const entry of traceOf(gameAfter(game, steps)).entries) file(entry, 'after', entry.square);
  const isSame = (old: TraceEntry, now: TraceEntry): boolean =>
    old.feature === now.feature && [old.square, followed(old.square, steps)].includes(now.square);
  return [...groups.values()].map(({ topic, color, before, after }) => ({
    topic,
    color,
    cp: leadOf(after, color) - leadOf(before, color),
    steps,
    before,
    after,
    added: after.filter((now) => !before.some((old) => isSame(old, now))),
    removed: before.filter((old) => !after.some((now) => isSame(old, now))),
  }));
}

/** The topic that stands for the mover's new square. */
const squareTopic = ({ role }: Step): Topic => (role === PAWN ? 'space' : role === KING ? 'kingWalk' : 'activity');

/** The squares that a piece loses by being pinned count toward the pin. */
function withPinsWhole(changes: readonly Change[]): readonly Change[] {
  const lostBy = (color?: Color): Change[] =>
    changes.filter((change) => change.topic === 'activity' && change.color === color && change.cp < 0);
  // The evaluation may put nothing on a pin but those squares.
  const asPins = lostBy(changes[0]?.steps[0].them).map((change): Change => ({ ...change, topic: 'pin', cp: -1 }));
  const traced = changes.find(({ topic, cp }) => topic === 'pin' && cp < 0);
  const pin = traced ?? asPins.find(hasWords);
  if (!pin) return changes;
  const lost = lostBy(pin.color);
  const whole = { ...pin, cp: lost.reduce((sum, { cp }) => sum + cp, pin.cp) };
  return [...changes.filter((change) => change !== traced && !lost.includes(change)), whole];
}

/** The changes that can be told, each sized by its worth to `color`: negative for what that side loses by the move. */
export function featuresOf(game: Game, line: readonly Step[], color: Color): FeatureCause[] {
  const [step] = line;
  const worthTo = (side: Color, change: Change): number => (change.color === side ? change.cp : -change.cp);
  const isMovers = ({ color, before, after }: Change): boolean =>
    color === step.us &&
    (before.some(({ square }) => square === step.from) || after.some(({ square }) => square === step.to));
  const isByChoice = ({ topic, color, steps }: Change): boolean =>
    WEAK_PAWNS.includes(topic) && color === step.them && steps.slice(1, 2).some(isPawnsChoice);
  const changes = changesOf(game, line).filter((change) => !isByChoice(change));
  const square = changes.find((change) => change.topic === squareTopic(step) && isMovers(change));
  const told = changes.filter((change) => change !== square && Math.abs(change.cp) >= 1 && hasWords(change));
  if (square) {
    // What has no words of its own comes from the new square too, and a rook gains its squares by taking the file.
    // Threats change hands with every move, so those against the mover are left out.
    const untold = step.victim
      ? [square]
      : changes.filter((change) => !told.includes(change) && change.topic !== 'pressure');
    const isNamed = !step.victim && kindOfChange({ ...square, cp: 1 }) !== 'worst-piece';
    const effects = isNamed
      ? told.filter((change) => EFFECTS.includes(change.topic) && worthTo(step.us, change) > 0)
      : [];
    const cp = [...untold, ...effects].reduce((sum, change) => sum + worthTo(step.us, change), 0);
    const post = told.findIndex((change) => POSTS.includes(change.topic) && isMovers(change) && change.cp * cp > 0);
    // A check is played for what it does to the king, and not for its square.
    const isCheck = step.after.isCheck();
    const king = told.findIndex(({ topic, color }) => topic === 'castling' && color === step.them);
    if (isCheck && king >= 0 && cp > 0) told[king] = { ...told[king], cp: told[king].cp - cp };
    else if (post >= 0) told[post] = { ...told[post], cp: told[post].cp + cp };
    else if (!isCheck || cp < 0) told.push(...[{ ...square, cp }].filter(hasWords));
  }
  const isChance = (change: Change): boolean => step.after.isCheck() && change.topic === 'outpost' && isMovers(change);
  return withPinsWhole(told.filter((change) => !isChance(change))).map((change) => ({
    type: 'feature',
    change,
    size: worthTo(color, change),
  }));
}

/**
 * The square that a man goes to and stays on, where that is one of the sort that players look for. The evaluation
 * may see nothing in it yet, so it is a cause only for a move that is known to gain on a pass.
 */
export function postHeld({ game, steps }: Study): FeatureCause | undefined {
  const [step, ...rest] = steps;
  const stays = rest.slice(0, HELD_PLIES).every(({ from, to }) => from !== step.to && to !== step.to);
  const isDeveloping = undeveloped(step.before, step.us).some(({ square }) => square === step.from);
  if (step.victim || step.after.isCheck() || isCastling(step.move) || isDeveloping || !stays) return undefined;
  const square = changesOf(game, [step]).find(
    ({ topic, color, after }) =>
      topic === squareTopic(step) && color === step.us && after.some(({ square }) => square === step.to),
  );
  const change = square && { ...square, cp: 1 };
  return change && hasWords(change) && kindOfChange(change) !== 'worst-piece'
    ? { type: 'feature', change, size: POST_CP }
    : undefined;
}

/** An escape square counts for nothing in the trace until the king is attacked, but the check along the rank is coming. */
export function luftMade({ steps: [step] }: Study): FeatureCause | undefined {
  const change: Change = {
    topic: 'luft',
    color: step.us,
    cp: 1,
    steps: [step],
    before: [],
    after: [],
    added: [],
    removed: [],
  };
  const hasHeavyPiece = menOf(step.after, step.them, ROOK, QUEEN).length > 0;
  return hasHeavyPiece && phaseOf(step.after) !== 'opening' && !step.victim && hasWords(change)
    ? { type: 'feature', change, size: MIN_CP }
    : undefined;
}

/** How far `color` leads in each topic at the ends of a line. */
function leadsAtEnds(game: Game, steps: readonly Step[], color: Color): (topic: Topic) => number {
  const entries = ENDS.flatMap((plies) => traceOf(restingGame({ game, steps }, plies)).entries);
  const ofTopic = (topic: Topic): TraceEntry[] => entries.filter(({ feature }) => topicOfFeature(feature) === topic);
  return (topic) => leadOf(ofTopic(topic), color) / ENDS.length;
}

type Line = Pick<Study, 'game' | 'steps'>;

/** By how much `color` does better in each topic at the ends of `line` than at those of `rival`. */
export function gapBetween(line: Line, rival: Line, color: Color): (topic: Topic) => number {
  const [ours, theirs] = [line, rival].map(({ game, steps }) => leadsAtEnds(game, steps, color));
  return (topic) => ours(topic) - theirs(topic);
}

/** A change counts in full if the lines end that far apart in its topic, and by half if they don't. */
const lasting = (cause: FeatureCause, gap: (topic: Topic) => number): FeatureCause => ({
  ...cause,
  size: (cause.size + Math.min(cause.size, Math.max(0, gap(cause.change.topic)))) / 2,
});

/** What a sound move gains in the trace, held against the line `rival`. */
export function featuresGained(study: Study, rival: Line): FeatureCause[] {
  const [{ us }] = study.steps;
  const gap = gapBetween(study, rival, us);
  const sized = featuresOf(study.game, study.steps, us).map((cause) => lasting(cause, gap));
  return largestFirst(sized).filter(({ size }) => size >= MIN_CP);
}

/** The features in which a line ends up behind the best one, where the move or its answer makes the difference. */
export function featuresConceded(played: Study, best: Study): Claim[] {
  const { game, steps } = played;
  const [step, reply] = steps;
  const gap = gapBetween(best, played, step.us);
  const sized = (causes: readonly FeatureCause[]): Measured[] =>
    causes.map((cause) => ({ ...cause, size: Math.min(cause.size, gap(cause.change.topic)) }));
  // An attack that follows the move is what its loosening of the king costs.
  const own = (cause: FeatureCause): Measured => {
    const isLoosening =
      cause.size >= MIN_CP && LOOSENING.includes(cause.change.topic) && cause.change.color === step.us;
    return { ...cause, size: lasting(cause, gap).size + (isLoosening ? Math.max(0, gap('attack')) : 0) };
  };
  const isOwn = reply && !isRecapture(reply, step) && !isCastling(reply.move) && !comesSoon(best, reply);
  const allowed = isOwn ? featuresOf(game.play(step.move), steps.slice(1), step.them) : [];
  return [
    // A fault that the line repairs has still cost the time to repair it.
    ...claimsOf(featuresOf(game, steps, step.them).map(own), 'reply', [step]),
    ...claimsOf(sized(allowed.filter(({ change }) => !ROUTINE.includes(change.topic))), 'reply', [step, reply]),
  ];
}
