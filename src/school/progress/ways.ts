/** The ways to work on a theme that costs the player games. */
import type { Loader } from '../../session/activity.ts';
import { keptGame } from '../../session/library/subject.ts';
import { lessonOn } from '../../session/places.ts';
import { openReview } from '../../session/review/review.ts';
import { openPractice } from '../drills/drill.ts';
import { themeFor } from '../puzzles/themes.ts';
import type { Theme } from './themes.ts';

export interface Way {
  /** Its command, and its row in the menu. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly label: string;
  readonly summary: string;
  /** Undefined where there is nothing of this sort on the theme. */
  open(theme: Theme): Loader | undefined;
}

export const WAYS: readonly Way[] = [
  { name: 'lesson', label: 'Take the lesson', summary: 'The lesson on a theme', open: ({ kind }) => lessonOn(kind) },
  {
    name: 'puzzles',
    label: 'Solve puzzles on it',
    summary: 'Puzzles on a theme',
    open({ kind }) {
      const theme = themeFor(kind);
      return theme && (async (services) => (await import('../puzzles/puzzles.ts')).openPuzzles(theme)(services));
    },
  },
  {
    name: 'practise',
    aliases: ['practice'],
    label: 'Retry the positions from your games',
    summary: 'Retry your own positions on a theme',
    open: ({ kind }) => openPractice(kind),
  },
  {
    name: 'example',
    label: 'See the example on the board',
    summary: "See a theme's example on the board",
    open:
      ({ example }) =>
      (services) =>
        openReview(keptGame(services.store, example.gameId), 'board', example.ply + 1)(services),
  },
];
