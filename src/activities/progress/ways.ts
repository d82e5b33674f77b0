/** The ways to work on a habit. */

import type { Opener } from '../../app/activity.ts';
import { puzzlesFor, topicsFor } from '../../board/remedies.ts';
import { counted } from '../../chess/text.ts';
import { type Habit, type Instance, instancesOf } from '../../records/habits/diagnosis.ts';
import { themeTitle } from '../../records/puzzle-themes.ts';
import { keptGame } from '../../records/subject.ts';
import type { Progress } from './report.ts';

const MOST_POSITIONS = 20;

export interface Way {
  /** Its command. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly summary: string;
  /** Its row in the menu, and where it leads. */
  to(habit: Habit, progress: Progress): { readonly label: string; readonly activity: Opener };
}

function practice({ id }: Habit, { conducts }: Progress): ReturnType<Way['to']> {
  if (id === 'repertoire') return { label: 'Rehearse your lines', activity: { to: 'openings' } };
  const instances = instancesOf(conducts, id);
  if (id === 'conversion') {
    // One that has not been replayed, or else the one that is due first.
    const activity: Opener = ({ store }) => {
      const dueOf = ({ gameId }: Instance): number => store.replays.get(gameId)?.due ?? 0;
      return { to: 'drill', spoiled: instances.toSorted((a, b) => dueOf(a) - dueOf(b))[0] };
    };
    return { label: 'Play one of these games out again', activity };
  }
  const cards = [...new Set(instances.flatMap(({ card }) => card ?? []))].slice(0, MOST_POSITIONS);
  const label = `Retry ${cards.length > 0 ? counted(cards.length, 'position') : 'the positions'} from your games`;
  return { label, activity: { to: 'drill', cards } };
}

function example(name: string, index: number, ordinal: string): Way {
  return {
    name,
    summary: `See a habit's ${ordinal} example on the board`,
    to({ examples: { [index]: instance } }) {
      const activity: Opener = ({ store }) => ({
        to: 'review',
        game: keptGame(store, instance.gameId),
        ply: instance.ply + 1,
      });
      return { label: `See the ${ordinal} example on the board`, activity };
    },
  };
}

export const WAYS: readonly Way[] = [
  {
    name: 'lesson',
    summary: 'The lesson on a habit',
    to(habit, { level, finished }) {
      const topics = topicsFor(habit, level);
      const topic = topics.find(({ id }) => !finished.includes(id)) ?? topics[0];
      return { label: `Lesson: ${topic.title}`, activity: { to: 'learn', topic } };
    },
  },
  {
    name: 'puzzles',
    summary: 'Puzzles on a habit',
    to(habit) {
      const theme = puzzlesFor(habit);
      return { label: `Puzzles: ${themeTitle(theme)}`, activity: { to: 'puzzles', words: theme, isRemedy: true } };
    },
  },
  { name: 'practise', aliases: ['practice'], summary: 'Retry your own positions on a habit', to: practice },
  example('example', 0, 'first'),
  example('second example', 1, 'second'),
];
