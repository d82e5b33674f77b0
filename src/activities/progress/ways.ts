/** The ways to work on a theme that costs the player games. */

import type { Opener } from '../../app/activity.ts';
import { themeFor } from '../../records/puzzle-themes.ts';
import { keptGame } from '../../records/subject.ts';
import type { Weakness } from '../../records/weaknesses.ts';

export interface Way {
  /** Its command, and its row in the menu. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly label: string;
  readonly summary: string;
  /** Undefined where there is nothing of this sort on the theme. */
  open(theme: Weakness): Opener | undefined;
}

export const WAYS: readonly Way[] = [
  {
    name: 'lesson',
    label: 'Take the lesson',
    summary: 'The lesson on a theme',
    open: ({ kind }) => ({ to: 'learn', lesson: kind }),
  },
  {
    name: 'puzzles',
    label: 'Solve puzzles on it',
    summary: 'Puzzles on a theme',
    open({ kind }) {
      const theme = themeFor(kind);
      return theme && { to: 'puzzles', words: theme };
    },
  },
  {
    name: 'practise',
    aliases: ['practice'],
    label: 'Retry the positions from your games',
    summary: 'Retry your own positions on a theme',
    open: ({ kind }) => ({ to: 'drill', kind }),
  },
  {
    name: 'example',
    label: 'See the example on the board',
    summary: "See a theme's example on the board",
    open:
      ({ example }) =>
      ({ store }) => ({ to: 'review', game: keptGame(store, example.gameId), ply: example.ply + 1 }),
  },
];
