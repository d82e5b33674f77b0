/** A puzzle against the clock: it has one try, the coach is not waited for, and the next one follows at once. */

import type { Context, Exercise, Ruling } from '../../board/exercise/exercise.ts';
import { makeSan } from '../../chess/notation/san.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { type Deal, plyOf, puzzleExercise, replied } from './exercise.ts';

/** In milliseconds, so that the player sees their last move land. */
const LAST_PAUSE = 250;

export function hurriedExercise(deal: Deal, game: Game = deal.puzzle.game): Exercise {
  const exercise = { ...puzzleExercise(deal, game), footer: undefined };
  const [wanted, reply] = deal.puzzle.solution.slice(plyOf(game));
  const missed: Ruling = {
    next: { ...exercise, end: 'failed' },
    messages: [
      { heading: 'Missed', text: `In that one, the move was ${makeSan(game.position, wanted)}.`, tone: 'warning' },
    ],
    isMiss: true,
    goesOn: true,
  };

  async function judge(move: Move, context: Context): Promise<Ruling> {
    const after = game.play(move);
    if (move === wanted && reply !== undefined)
      return replied(game, move, reply, context, (next) => hurriedExercise(deal, next));
    if (move !== wanted && !after.position.isCheckmate()) return missed;
    await context.services.pause(LAST_PAUSE, context.signal);
    const messages = [{ heading: 'Solved', text: `${makeSan(game.position, move)} was right.`, tone: 'good' } as const];
    return { next: { ...exercise, game: after, end: 'solved' }, messages, goesOn: true };
  }

  return { ...exercise, judge, answer: () => missed };
}
