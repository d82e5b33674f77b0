import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import { InputError } from '../../chess/errors.ts';
import { parseTheme } from '../../records/puzzle-themes.ts';
import { openChallenge } from './challenge.ts';
import { parseChallenge } from './challenges.ts';
import type { Collection } from './puzzle.ts';
import { openPuzzles } from './puzzles.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    puzzles: {
      /** A theme, by its id or title, or `run` or `streak`. Without one, the themes are mixed. */
      readonly words?: string;
      /** In place of the puzzles that ship. */
      readonly collection?: Collection;
      /** After so many puzzles, the activity closes and returns to whoever opened it. */
      readonly count?: number;
      /** The theme is for a habit, and gives way where it has no new puzzle near the player's rating. */
      readonly isRemedy?: boolean;
    };
  }
}

export function open(request: Requests['puzzles']): Opener {
  const { words = '', collection } = request;
  const challenge = parseChallenge(words);
  if (challenge) return openChallenge(challenge, collection);
  const theme = parseTheme(words);
  if (words && !theme)
    throw new InputError(`There are no puzzles on "${words.slice(0, 40)}". In \`puzzles\`, \`themes\` lists them.`);
  return openPuzzles(theme, request);
}
