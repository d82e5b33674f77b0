import type { Voice } from '../../src/coach/explanation.ts';
import { stepsOf } from '../../src/coach/step.ts';
import { Narrator } from '../../src/coach/wording/narrator.ts';
import { gameOf } from '../support/games.ts';

/** The steps of a line of SAN moves. */
export function lineOf(fen: string, moves: string) {
  const game = gameOf(moves, fen);
  return stepsOf(game.start, game.moves);
}

export const narratorOf = (fen: string, voice: Voice = {}) => new Narrator(voice, gameOf('', fen).start);
