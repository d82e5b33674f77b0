/** Puzzles one after another, and the choice of a theme. */

import type { Loader } from '../../app/activity.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import type { Preview } from '../../app/view.ts';
import { stillBoard } from '../../board/board-view.ts';
import { openSeries } from '../../board/exercise/activity.ts';
import type { Exercise, Page, Result, Series } from '../../board/exercise/exercise.ts';
import { advance, wait } from '../../board/exercise/loop.ts';
import type { Training, Turn } from '../../board/exercise/state.ts';
import { puzzlesFor } from '../../board/remedies.ts';
import { diagnose } from '../../records/habits/diagnosis.ts';
import { historyOf } from '../../records/habits/history.ts';
import { type PuzzleTheme, parseTheme, THEMES, themeIdea, themeTitle } from '../../records/puzzle-themes.ts';
import { challengeCommands } from './challenge.ts';
import { CHALLENGE_IDS, CHALLENGES } from './challenges.ts';
import { drawPuzzle, themeWithinReach } from './choose.ts';
import { lowerTitle, puzzleExercise } from './exercise.ts';
import type { Collection } from './puzzle.ts';
import { saveRated, tallyOf } from './rated.ts';
import { FIRST_RECORD, recordFrom, type Start, settledRating, startFor } from './rating.ts';
import { shippedPuzzles } from './shipped.ts';

const WEAKNESSES = 3;
const ANY_THEME = /^(all|any|mix|mixed)$/i;
const CHOOSE = 'Choose a theme, or type `mixed` for all of them.';

interface Puzzles extends Series {
  readonly title: string;
  readonly collection: Collection;
  readonly theme?: PuzzleTheme;
  /** The themes that come more often where none is chosen. */
  readonly weaknesses: readonly PuzzleTheme[];
  readonly start: Start;
  /** How many are set before the series closes. */
  readonly count?: number;
  /** The theme was chosen for the player, so their level matters more than it does. */
  readonly isRemedy?: boolean;
}

function deal(series: Puzzles, past: readonly Result[], services: Services): Exercise | undefined {
  const { title, collection, theme: wanted, weaknesses, start, count, isRemedy } = series;
  const record = recordFrom(start, services.store.puzzles.read());
  const isFirst = start.rating !== undefined && record.rated === 0 && past.length === 0;
  const shown = past.map(({ exercise }) => exercise.id);
  const theme = isRemedy ? themeWithinReach(collection.listings(), { record, theme: wanted, shown }) : wanted;
  const drawn = drawPuzzle(collection, { record, theme, weaknesses, shown }, services.seed());
  if (!drawn) return undefined;
  const [number, rating] = [past.length + 1, settledRating(record)];
  const heading = `Puzzle ${number}${count ? ` of ${count}` : ''}`;
  return puzzleExercise({
    ...drawn,
    theme,
    preface:
      wanted && theme !== wanted
        ? `No new puzzle on "${lowerTitle(wanted)}" is near your rating, so here is another.`
        : undefined,
    labels: { title, heading, tag: tallyOf(past), detail: rating ? `rated ${rating}` : undefined },
    news: collection.news?.() ?? (isFirst ? `Puzzles start at your own rating, ${record.rating}.` : undefined),
    save: (recall, later) => saveRated(drawn.puzzle, recall, past, start, later),
    nextLabel: () => (number === count ? 'Done' : 'Next puzzle'),
  });
}

function emptyPage({ title, collection, theme }: Puzzles, past: readonly Result[]): Page {
  const sort = theme ? ` on "${lowerTitle(theme)}"` : '';
  const place = collection.fileName ? ` in ${collection.fileName}` : '';
  const hasAny = collection.listings().some(({ themes }) => !theme || themes.includes(theme));
  const message = { text: `${hasAny ? 'That was the last' : 'There is no'} puzzle${sort}${place}.` };
  const rows = [
    { label: 'Choose a theme', command: 'themes' },
    { label: 'Quit', command: 'quit' },
  ];
  const panel = { title: 'Puzzles', tag: tallyOf(past), blocks: [textBlock(message)] };
  const news = collection.news?.();
  return { title, panel, menu: { rows, submit: 'themes' }, refusal: CHOOSE, intro: [message], news };
}

function themesPage({ title, collection, theme, weaknesses }: Puzzles, { store }: Services): Page {
  const listings = collection.listings();
  const record = store.puzzles.read() ?? FIRST_RECORD;
  const previewOf = (idea: string, each?: PuzzleTheme) => (): Preview => {
    const own = listings.filter(({ themes }) => !each || themes.includes(each));
    const solved = new Set(record.solved);
    const done = own.filter(({ id }) => solved.has(id));
    const example = (done.at(-1) ?? own[0])?.setUp()?.game;
    return {
      board: example && stillBoard(example.position, undefined, example.lastMove),
      blocks: [
        textBlock({ text: idea }),
        { kind: 'progress', heading: `Solved, of ${own.length}`, done: done.length, total: own.length },
      ],
    };
  };
  const leaning = weaknesses.length > 0 ? ', with more of what you miss in your games' : '';
  const rows = [
    {
      label: 'Mixed',
      detail: `${listings.length}\tEvery theme${leaning}.`,
      command: 'themes mixed',
      preview: previewOf(`Every theme${leaning}.`),
    },
    ...CHALLENGE_IDS.map((id) => {
      const { title: label, summary, rules, best } = CHALLENGES[id];
      const text = record[best] ? `${rules} Your best is ${record[best]}.` : rules;
      return { label, detail: `\t${summary}.`, command: id, preview: () => ({ blocks: [textBlock({ text })] }) };
    }),
    ...THEMES.flatMap((each) => {
      const count = listings.filter(({ themes }) => themes.includes(each)).length;
      return count
        ? {
            label: themeTitle(each),
            detail: `${count}\t${themeIdea(each)}`,
            command: `themes ${each}`,
            preview: previewOf(themeIdea(each), each),
          }
        : [];
    }),
  ];
  const initial = rows.findIndex(({ command }) => command === `themes ${theme ?? 'mixed'}`);
  const rating = settledRating(record);
  const tag = rating ? `Your rating: ${rating}` : undefined;
  return { title, panel: { title: 'Themes', tag, blocks: [] }, menu: { rows, initial }, refusal: CHOOSE };
}

function seriesOf(
  { collection, weaknesses, start, count }: Pick<Puzzles, 'collection' | 'weaknesses' | 'start' | 'count'>,
  theme?: PuzzleTheme,
  isRemedy?: boolean,
): Puzzles {
  const subject = [collection.fileName, theme && themeTitle(theme)].filter(Boolean).join(', ');
  const series: Puzzles = {
    title: subject ? `Puzzles: ${subject}` : 'Puzzles',
    collection,
    theme,
    weaknesses,
    start,
    count,
    isRemedy,
    prepare: (signal) => collection.readOn?.(signal),
    async next(past, services) {
      if (past.length === count) return undefined;
      const dealt = deal(series, past, services);
      if (!dealt) await collection.readOn?.();
      const isDone = count !== undefined && past.length > 0;
      return dealt ?? deal(series, past, services) ?? (isDone ? undefined : emptyPage(series, past));
    },
  };
  return series;
}

/** Undefined if `name` is no theme. */
function turnTo(state: Training, name: string): Turn | undefined {
  const theme = parseTheme(name);
  if (!theme && !ANY_THEME.test(name)) return undefined;
  return advance({ ...state, series: seriesOf(state.series as Puzzles, theme) });
}

function themes(state: Training, name: string): Turn {
  if (name === '')
    return wait(state, ({ services }) => ({
      state: { ...state, page: themesPage(state.series as Puzzles, services) },
    }));
  return turnTo(state, name) ?? { state, effects: [refusal('There is no such theme. Type `themes` to see them all.')] };
}

const THEMES_COMMAND = {
  name: 'themes',
  argument: '[THEME]',
  summary: 'Choose what to practise, such as fork, threat or a timed run',
  label: 'themes',
  run: themes,
};

/** On one theme, or mixed; from a file's collection, or from the puzzles that ship. */
export const openPuzzles =
  (theme: PuzzleTheme | undefined, { collection, count, isRemedy }: Requests['puzzles']): Loader =>
  async ({ store }) => {
    const { conducts, rating } = await historyOf(store);
    const weaknesses = [...new Set(diagnose(conducts, rating).habits.map(puzzlesFor))].slice(0, WEAKNESSES);
    const start = await startFor(store);
    const series = seriesOf(
      { collection: collection ?? (await shippedPuzzles()), weaknesses, start, count },
      theme,
      isRemedy,
    );
    return openSeries(series, { commands: [THEMES_COMMAND, ...challengeCommands(series.collection)], read: turnTo });
  };
