/** Guessing through one game. */

import type { Loader } from '../../app/activity.ts';
import { refusal } from '../../app/effects.ts';
import { openSeries } from '../../board/exercise/activity.ts';
import type { Commands } from '../../board/exercise/commands.ts';
import type { Result } from '../../board/exercise/exercise.ts';
import { InputError } from '../../chess/errors.ts';
import { type Color, colorName, opposite } from '../../chess/rules/piece.ts';
import { dateOf, shortened } from '../../records/listing.ts';
import { type Guess, guessAt } from './exercise.ts';
import { MOST_POINTS } from './points.ts';
import { gameOn, playersOf, type ScoreSheet } from './score-sheet.ts';

export interface Start {
  readonly side?: Color;
  /** The number of the first move to guess. */
  readonly from?: number;
}

const EVENT_WIDTH = 40;
const SCORING = `The game's move, or one as good, scores ${MOST_POINTS} points. A hint costs one.`;

/** Such as "Paris, 1858". */
export function occasionOf({ tags }: ScoreSheet): string {
  const event = shortened(tags.Event?.replace(/^\?$/, '') ?? '', EVENT_WIDTH);
  return [event, dateOf(tags).slice(0, 4)].filter(Boolean).join(', ');
}

function commandsFor(sheet: ScoreSheet, side: Color, from: number): Commands {
  const anew = (start: Start) => [{ type: 'replace', activity: openGuess(sheet, start) } as const];
  return [
    {
      name: 'swap',
      summary: "Start again, and guess the other side's moves",
      run: (state) => ({ state, effects: anew({ side: opposite(side), from }) }),
    },
    {
      name: 'from',
      argument: 'N',
      summary: 'Start again, and guess from move N',
      run: (state, number) => ({
        state,
        effects: /^[1-9]\d{0,3}$/.test(number)
          ? anew({ side, from: Number(number) })
          : [refusal("Give a move's number, as in `from 12`.")],
      }),
    },
    {
      name: 'restart',
      aliases: ['retry', 'again'],
      summary: 'Start this game again',
      run: (state) => ({ state, effects: anew({ side, from }) }),
    },
  ];
}

export const openGuess =
  (sheet: ScoreSheet, { side = sheet.side, from = sheet.from }: Start = {}): Loader =>
  () => {
    const whole = gameOn(sheet);
    const turns = whole.moves.map((_, ply) => whole.positions[ply]);
    const ply = turns.findIndex(({ turn, fullmoves }) => turn === side && fullmoves >= from);
    if (ply < 0) {
      const last = turns.findLast(({ turn }) => turn === side)?.fullmoves;
      throw new InputError(
        last
          ? `${colorName(side)}'s last move in this game is number ${last}.`
          : `${colorName(side)} makes no move in this game.`,
      );
    }
    const next = (past: readonly Result[]): Guess | undefined => {
      const last = past.at(-1)?.exercise as Guess | undefined;
      if (!last) return guessAt({ sheet, whole, side, ply, guesses: 0, points: 0, matches: 0 }, true);
      return last.end ? undefined : guessAt({ ...last.standing, ply: last.standing.ply + 2 }, false);
    };
    const heading = [playersOf(sheet), occasionOf(sheet)].filter(Boolean).join(', ');
    const text = [`${heading}.`, sheet.classic?.about, SCORING].filter(Boolean).join(' ');
    return openSeries({ text: { text }, next }, { commands: commandsFor(sheet, side, from) });
  };
