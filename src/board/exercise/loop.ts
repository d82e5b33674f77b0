/** The turns of an exercise: setting it up, a try, a hint, giving up, taking back, and going on to the next. */

import type { Effect, Task } from '../../app/activity.ts';
import { notice, refusal, say, textBlock } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import { diagram, piecesInWords } from '../../app/shell/board-words.ts';
import type { Message } from '../../app/view.ts';
import { InputError } from '../../chess/errors.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { annotateMove } from '../../chess/tree/edit.ts';
import { treeOf } from '../../chess/tree/tree.ts';
import type { Recall } from '../../records/schedule.ts';
import { navigatorOn, worthShowing } from '../navigator.ts';
import type { Awaitable, Context, Exercise, Page, Ruling } from './exercise.ts';
import {
  type Answered,
  type Attempt,
  amended,
  attemptOf,
  footerOf,
  seenGame,
  type Training,
  type Turn,
} from './state.ts';

/** The glyph of `??`. */
const BLUNDER_NAG = 4;

function contextOf({ attempt }: Training, services: Services, signal: AbortSignal): Context {
  const asking = { you: attempt?.exercise.you, signal };
  const explain: Context['explain'] = async (game, move) => (await services.coach()).explain(game, move, asking);
  return { ...asking, services, hints: attempt?.hints ?? 0, explain };
}

/** Lines are queued until `work` is done, so `state` is still current then. If it throws, nothing has changed. */
export function wait(state: Training, work: (context: Context) => Awaitable<Turn>, move?: Move): Turn {
  const answered = (turn: Turn): Answered => ({ type: 'answered', turn });
  const task: Task<Answered> = {
    type: 'task',
    id: 'judge',
    async run(services, signal) {
      try {
        return answered(await work(contextOf(state, services, signal)));
      } catch (error) {
        if (error instanceof InputError) return answered({ state, effects: [refusal(error.message)] });
        throw error;
      }
    },
    failed: (message) => answered({ state, effects: [notice(`The coach could not answer: ${message}`, 'bad')] }),
  };
  return { state: { ...state, waiting: { move } }, effects: [task] };
}

/** A failure is not reported here: the same work is done, and fails, when the player needs it. */
export function inBackground(state: Training, id: string, work: (context: Context) => unknown): Task<never> {
  const run = async (services: Services, signal: AbortSignal): Promise<undefined> =>
    void (await Promise.allSettled([work(contextOf(state, services, signal))]));
  return { type: 'task', id, isBackground: true, run };
}

/** The parts of an attempt that are new at each of the player's turns. */
function atTurn(exercise: Exercise, blunders: readonly number[] = [], whole: Game = seenGame(exercise)) {
  const plies = seenGame(exercise).moves.length;
  const kept = blunders.filter((ply) => ply < plies);
  const tree = kept.reduce(
    (marked, ply) => annotateMove({ tree: marked, path: [ply + 1] }, { nags: [BLUNDER_NAG] }),
    treeOf(whole),
  );
  const cleared = { advises: undefined, fault: undefined, line: undefined, stepping: undefined };
  return { ...cleared, exercise, hints: 0, messages: [], marks: [], blunders: kept, home: navigatorOn(tree, plies) };
}

function sayBoard(state: Training): Effect<never> {
  const { exercise } = attemptOf(state);
  const { position } = seenGame(exercise);
  const block = state.settings.words
    ? textBlock({ text: piecesInWords(position) })
    : diagram(position, exercise.you, exercise.hides === 'coordinates');
  return { type: 'say', blocks: [block] };
}

/** `earlier` is the attempt at the same exercise, whose outcome stands. */
export function setUp(before: Training, next: Exercise | Page, earlier?: Attempt): Turn {
  const { outcome, isSolved = false } = earlier ?? {};
  const state: Training =
    'game' in next
      ? { ...before, page: undefined, attempt: { ...atTurn(next), turns: [], recall: 'known', outcome, isSolved } }
      : { ...before, page: next, attempt: undefined };
  const isNews = next.news !== (before.attempt?.exercise ?? before.page)?.news;
  const effects = [
    inBackground(state, 'exercise', (context) => state.attempt?.exercise.prepare?.(context)),
    ...(next.news && isNews ? [notice(next.news)] : []),
    ...(next.intro ?? []).map((part) => (part === 'board' ? sayBoard(state) : say(part))),
  ];
  return { state, effects };
}

/** Goes on to the next topic if the exercise offers one, or else to the next exercise. */
export function advance(state: Training): Turn {
  const nextTopic = state.attempt?.exercise.nextTopic;
  return nextTopic ? { state, effects: [{ type: 'replace', activity: nextTopic.open }] } : nextInSeries(state);
}

async function setUpNext(state: Training, services: Services): Promise<Turn> {
  const { attempt, series } = state;
  const left = attempt && { exercise: attempt.exercise, recall: attempt.outcome?.recall, isSolved: attempt.isSolved };
  const past = left ? [...state.past, left] : state.past;
  const next = await series.next(past, services);
  return next ? setUp({ ...state, past, isTextShown: false }, next) : { state, effects: [{ type: 'close' }] };
}

/** Leaves the exercise on the board, solved or not. */
export const nextInSeries = (state: Training): Turn => wait(state, ({ services }) => setUpNext(state, services));

/** Sets up the next exercise, keeping what was said of the last and the line that it had to show. */
async function goneOn(told: Turn, line: Ruling['line'], services: Services): Promise<Turn> {
  const { messages, turns } = attemptOf(told.state);
  const { state, effects = [] } = await setUpNext(told.state, services);
  const kept = { messages, line: line && { plies: turns[turns.length - 1].game.moves.length, moves: line } };
  return { state: state.attempt ? amended(state, kept) : state, effects: [...(told.effects ?? []), ...effects] };
}

/** Saves the first outcome: a miss at once, so that leaving does not undo it, and anything else at the end. */
function graded(attempt: Attempt, earned: Recall, services: Services): Attempt {
  const { exercise, outcome } = attempt;
  const recall = attempt.recall === 'missed' || earned === 'known' ? attempt.recall : earned;
  if (outcome?.id === exercise.id || (recall !== 'missed' && !exercise.end)) return { ...attempt, recall };
  return { ...attempt, recall, outcome: { id: exercise.id, recall, saved: exercise.save?.(recall, services) } };
}

/** Says the attempt's messages, and its footer if that has changed. */
export function tell(before: Training, change: Partial<Attempt>): Turn {
  const state = { ...amended(before, change), isTextShown: false };
  const [old, footer] = [before, state].map((each) => footerOf(attemptOf(each)));
  const isNew = footer !== undefined && footer.text + footer.heading !== `${old?.text}${old?.heading}`;
  return { state, effects: [say(...attemptOf(state).messages, ...(isNew ? [footer] : []))] };
}

/** The attempt with the ruling's moves on the board, or else with the try taken back. */
function played(attempt: Attempt, { next, line, fault, messages, isMiss, isBlunder }: Ruling, move?: Move): Attempt {
  const { exercise, turns, blunders } = attempt;
  const plies = exercise.game.moves.length;
  if (!next) {
    const unseen = exercise.game.moves.slice(seenGame(exercise).moves.length);
    const moves = worthShowing(exercise.game, line ?? (move === undefined ? [] : [move]));
    return {
      ...attempt,
      stepping: undefined,
      advises: undefined,
      fault: fault ?? messages[0]?.text,
      line: { plies: plies - unseen.length, moves: [...unseen, ...moves] },
    };
  }
  const whole = line?.reduce((game, each) => game.play(each), exercise.game);
  const own = line ?? (isMiss ? next.game.moves.slice(plies) : undefined);
  return {
    ...attempt,
    ...atTurn(next, isBlunder ? [...blunders, plies] : blunders, whole),
    turns: [...turns, exercise],
    isSolved: attempt.isSolved || next.end === 'solved',
    // After a slip, `show` keeps to the move that lost the goal.
    line: own ? { plies, moves: own } : next.slip === undefined ? undefined : attempt.line,
  };
}

async function ruled(state: Training, ruling: Ruling, { services }: Context, move?: Move): Promise<Turn> {
  const before = attemptOf(state);
  const earned = ruling.isMiss ? 'missed' : before.exercise.isMoveGiven ? 'helped' : 'known';
  const attempt = graded(played(before, ruling, move), earned, services);
  const remark = await ruling.explain?.();
  const messages = remark ? ruling.messages.with(0, { ...ruling.messages[0], text: remark.text }) : ruling.messages;
  const told = tell(state, { ...attempt, messages, marks: remark?.squares ?? ruling.marks ?? [] });
  return ruling.goesOn ? goneOn(told, ruling.line, services) : told;
}

export function tryMove(state: Training, move: Move, typed: string): Turn {
  const work = async (context: Context): Promise<Turn> => {
    const ruling = await attemptOf(state).exercise.judge(move, context, typed);
    return 'leaveWith' in ruling ? leave(state, ruling.leaveWith) : ruled(state, ruling, context, move);
  };
  return wait(state, work, move);
}

export const tryWords = (state: Training, judge: NonNullable<Exercise['judgeWords']>, text: string): Turn =>
  wait(state, (context) => ruled(state, judge(text, context), context));

/** Closes the series, and has the activity underneath read a line. */
export const leave = (state: Training, text: string): Turn => ({
  state,
  effects: [{ type: 'lines', texts: [text] }, { type: 'close' }],
});

export const giveUp = (state: Training): Turn =>
  wait(state, async (context) =>
    ruled(state, { ...(await attemptOf(state).exercise.answer(context)), isMiss: true }, context),
  );

export const hint = (state: Training): Turn =>
  wait(state, async (context) => {
    const attempt = attemptOf(state);
    const steps = await attempt.exercise.hints(context);
    const hints = Math.min(steps.length, attempt.hints + 1);
    const { text, squares, advises } = steps[hints - 1];
    const message: Message = { heading: `Hint ${hints} of ${steps.length}`, text, tone: 'hint' };
    const earned = hints === steps.length && !attempt.exercise.isMoveGiven ? 'missed' : 'helped';
    const hinted = { hints, messages: [message], marks: squares, advises, stepping: undefined };
    return tell(state, { ...graded(attempt, earned, context.services), ...hinted });
  });

/** Back to where the player had made so many moves. */
export function takeBack(before: Training, moves: number): Turn {
  const { turns, exercise, blunders } = attemptOf(before);
  const earlier = turns[moves] ?? exercise;
  const text = moves === 0 ? 'Back at the start.' : `Back at move ${earlier.game.position.fullmoves}.`;
  const state = amended(before, { ...atTurn(earlier, blunders), turns: turns.slice(0, moves) });
  return { state, effects: [sayBoard(state), say({ text }, ...earlier.prompt)] };
}

/** Goes back to the move that went wrong or, if none did, to the start. */
export function retry(state: Training): Turn {
  const attempt = attemptOf(state);
  const { exercise, turns, fault } = attempt;
  if (exercise.end && exercise.again) return setUp(state, exercise.again(), attempt);
  const wrongMove = exercise.end === 'failed' ? turns.length - 1 : fault === undefined ? undefined : turns.length;
  return takeBack(state, exercise.slip ?? wrongMove ?? 0);
}
