/** The other activities that the set-up and the game lead to. Each is loaded when it is opened. */

import { counted } from '../chess/text.ts';
import type { Kind } from '../coach/kinds.ts';
import type { Loader, Step, Task } from './activity.ts';
import type { CommandEntry } from './commands.ts';
import type { PlayedGame } from './library/records.ts';

export interface Place {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly open: Loader;
  /** For a place whose command may name a topic in it. */
  openAt?(topic: string): Loader;
}

export interface DueEvent {
  readonly type: 'due';
  readonly count: number;
}

const learnAt =
  (topic: string): Loader =>
  async (services) =>
    (await import('../school/learn.ts')).openTyped(topic)(services);

/** The lesson on a principle or motif. When it is done, the player is back where they were. */
export const lessonOn =
  (kind: Kind): Loader =>
  async (services) =>
    (await import('../school/learn.ts')).openLesson(kind)(services);

export function places(drillsDue: number): Place[] {
  return [
    {
      name: 'learn',
      title: 'Learn',
      summary: 'Lessons, endgame drills and openings',
      open: learnAt(''),
      openAt: learnAt,
    },
    {
      name: 'puzzles',
      title: 'Puzzles',
      summary: 'Tactics at your own rating',
      open: async (services) => (await import('../school/puzzles/puzzles.ts')).openPuzzles()(services),
    },
    {
      name: 'tournament',
      title: 'Tournament',
      summary: 'Round robin or Swiss, with people and levels',
      open: async (services) => (await import('./tournament/list.ts')).openTournament()(services),
    },
    {
      name: 'games',
      title: 'Games',
      summary: 'Review, continue or import games',
      open: async (services) => (await import('./library/library.ts')).openLibrary(services),
    },
    {
      name: 'drill',
      title: 'Drills',
      summary:
        drillsDue > 0
          ? `${counted(drillsDue, 'position')} from your games due`
          : 'Practise your own mistakes: none due',
      open: async (services) => (await import('../school/drills/drill.ts')).openDrill(services),
    },
    {
      name: 'progress',
      title: 'Progress',
      summary: 'Your rating, and what costs you most',
      open: async (services) => (await import('../school/progress/progress.ts')).openProgress(services),
    },
  ];
}

export const reviewOf =
  (played: PlayedGame): Loader =>
  async (services) =>
    (await import('./review/review.ts')).openReview(played)(services);

export const countDue: Task<DueEvent> = {
  type: 'task',
  id: 'due',
  run: async ({ store, date }) => ({ type: 'due', count: await store.cards.dueCount(date()) }),
};

export function placeCommands<State>(drillsDue: number): CommandEntry<State, Step<State, never>>[] {
  return places(drillsDue).map(({ name, summary, open, openAt }) => ({
    name,
    argument: openAt && '[TOPIC]',
    summary,
    run: (state, topic) => ({ state, effects: [{ type: 'open', activity: openAt?.(topic) ?? open }] }),
  }));
}
