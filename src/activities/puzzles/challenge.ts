/** A timed run or a streak: puzzles that get harder, for a score. Neither changes the rating. */

import { ACTIONS } from '../../app/actions.ts';
import type { Loader } from '../../app/activity.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import { openSeries } from '../../board/exercise/activity.ts';
import type { Commands } from '../../board/exercise/commands.ts';
import { DONE, type Exercise, type Page, type Result, type Saved } from '../../board/exercise/exercise.ts';
import { isOpen, type Training, type Turn } from '../../board/exercise/state.ts';
import { counted } from '../../chess/text.ts';
import type { Recall } from '../../records/schedule.ts';
import { CHALLENGES, type ChallengeId } from './challenges.ts';
import { drawPuzzle } from './choose.ts';
import { type Deal, puzzleExercise } from './exercise.ts';
import { hurriedExercise } from './hurried.ts';
import type { Collection, Puzzle } from './puzzle.ts';
import { afterPuzzle, FIRST_RECORD } from './rating.ts';
import { shippedPuzzles } from './shipped.ts';

const RUN_MILLISECONDS = 3 * 60_000;
const RUN_MISSES = 3;
/** Everybody climbs the same ladder of ratings, so that scores compare. */
const FIRST_RUNG = 550;
const RUNG: Readonly<Record<ChallengeId, number>> = { run: 50, streak: 70 };

interface Challenge {
  readonly id: ChallengeId;
  readonly collection: Collection;
  /** The player's best score before this one. */
  readonly best: number;
}

type Outcomes = readonly Pick<Result, 'recall'>[];

const countOf = (past: Outcomes, recall?: Recall): number => past.filter((each) => each.recall === recall).length;
const scoreOf = (past: Outcomes): number => countOf(past, 'known');

/** Why it is over, if it is. */
function endOf(id: ChallengeId, past: Outcomes): string | undefined {
  if (id === 'run') return past.length - scoreOf(past) >= RUN_MISSES ? 'That was the third miss.' : undefined;
  if (countOf(past, undefined) > 1) return 'That was a second skip.';
  return countOf(past, 'missed') > 0 ? 'The streak is over.' : undefined;
}

function tagOf({ id, best }: Challenge, past: Outcomes): string {
  const score = scoreOf(past);
  if (id === 'run') return `${score} solved, ${past.length - score} missed`;
  return `${score} in a row${best > 0 ? `, best ${Math.max(best, score)}` : ''}`;
}

/** The score is kept as it grows, so that leaving loses nothing. */
function save(challenge: Challenge, puzzle: Puzzle, past: Outcomes, recall: Recall, { store }: Services): Saved {
  const all = [...past, { recall }];
  const [score, field] = [scoreOf(all), CHALLENGES[challenge.id].best];
  store.puzzles.update((record = FIRST_RECORD) => ({
    ...afterPuzzle(record, { id: puzzle.id }, recall),
    [field]: Math.max(score, record[field] ?? 0),
  }));
  const text = recall === 'known' ? `That makes ${score} in a row.` : `The streak ends at ${score}.`;
  return { text, labels: { tag: tagOf(challenge, all) } };
}

/** A skip counts as a miss. */
const missedIn = (past: readonly Result[]): string[] =>
  past.filter(({ recall }) => recall !== 'known').map(({ exercise }) => exercise.id);

function endPage({ id, best }: Challenge, past: readonly Result[], why: string): Page {
  const { title } = CHALLENGES[id];
  const [score, missed] = [scoreOf(past), missedIn(past).length];
  const record = score > best ? ` A new best, up from ${best}.` : ` Your best is ${best}.`;
  const text = `You solved ${counted(score, 'puzzle')}${id === 'streak' && score > 1 ? ' in a row' : ''}.${best > 0 ? record : ''}`;
  const message = { heading: why, text, tone: score > best ? 'good' : 'plain' } as const;
  const rows = [
    ...(id === 'run' && missed > 0
      ? [{ label: `Go over the ${missed === 1 ? 'one' : missed} you missed`, command: 'missed' }]
      : []),
    { label: id === 'run' ? 'Another run' : 'Another streak', command: id },
    DONE,
  ];
  return {
    title,
    panel: { title, blocks: [textBlock(message)] },
    menu: { rows },
    intro: [message],
    refusal: `This one is over. Type \`${id}\` for another, or \`done\`.`,
  };
}

function next(challenge: Challenge, past: readonly Result[], services: Services): Exercise | Page {
  const { id, collection } = challenge;
  const end = endOf(id, past);
  if (end) return endPage(challenge, past, end);
  const record = { ...(services.store.puzzles.read() ?? FIRST_RECORD), rating: FIRST_RUNG + RUNG[id] * past.length };
  const shown = past.map(({ exercise }) => exercise.id);
  const puzzle = drawPuzzle(collection, { record, weaknesses: [], shown }, services.seed())?.puzzle;
  if (!puzzle) return endPage(challenge, past, 'That was the last puzzle.');
  const deal: Deal = {
    puzzle,
    labels: { title: CHALLENGES[id].title, heading: `Puzzle ${past.length + 1}`, tag: tagOf(challenge, past) },
    preface: past.length === 0 ? CHALLENGES[id].rules : undefined,
    news: collection.news?.(),
    save: (recall, later) => save(challenge, puzzle, past, recall, later),
    nextLabel: (recall) => (recall === 'missed' ? 'See your score' : 'Next puzzle'),
  };
  return id === 'run' ? hurriedExercise(deal) : puzzleExercise(deal);
}

/** `run` and `streak`. Either takes the place of what is open. */
export const challengeCommands = (collection: Collection): Commands =>
  Object.entries(CHALLENGES).map(([name, { title, summary }]) => ({
    name,
    aliases: [title.toLowerCase()],
    summary,
    run: (state) => ({ state, effects: [{ type: 'replace', activity: { to: 'puzzles', words: name, collection } }] }),
  }));

function goOverMissed(state: Training, collection: Collection): Turn {
  const ids = missedIn(state.past);
  const listings = collection.listings().filter(({ id }) => ids.includes(id));
  const missed = { fileName: collection.fileName, listings: () => listings };
  return {
    state,
    effects: [{ type: 'open', activity: { to: 'puzzles', collection: missed, count: listings.length } }],
  };
}

export const openChallenge =
  (id: ChallengeId, given?: Collection): Loader =>
  async ({ store }) => {
    const collection = given ?? (await shippedPuzzles());
    const challenge = { id, collection, best: store.puzzles.read()?.[CHALLENGES[id].best] ?? 0 };
    const missed: Commands[number] = {
      name: 'missed',
      summary: 'Try the puzzles that you missed again, with the coach',
      when: ({ attempt, past }) => !attempt && missedIn(past).length > 0,
      unless: 'is for the end, once a puzzle has been missed',
      run: (state) => goOverMissed(state, collection),
    };
    const name = CHALLENGES[id].title.toLowerCase();
    const noAnalysis: Commands[number] = {
      ...ACTIONS.analyse,
      label: undefined,
      when: isOpen,
      run: (state) => ({ state, effects: [refusal(`The analysis board is closed until the ${name} is over.`)] }),
    };
    const timeUp = (past: readonly Result[]): Page => endPage(challenge, past, 'Time is up.');
    return openSeries(
      { prepare: (signal) => collection.readOn?.(signal), next: (past, services) => next(challenge, past, services) },
      {
        commands: [missed, noAnalysis, ...challengeCommands(collection)],
        barred: { hint: `is not given in a ${name}` },
        time: id === 'run' ? { milliseconds: RUN_MILLISECONDS, end: timeUp } : undefined,
      },
    );
  };
