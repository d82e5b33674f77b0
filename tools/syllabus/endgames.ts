/** Plays endgame drills as a player would, to see that they can be finished and that the referee is right. */

import { isOver, type Play, playOn, slipOf } from '../../src/activities/endgames/play.ts';
import type { Referee } from '../../src/activities/endgames/referee.ts';
import { type Round, roundOf } from '../../src/activities/endgames/round.ts';
import type { Random } from '../../src/chess/random.ts';
import { pick } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Drill } from '../../src/syllabus/endgames.ts';

/** Each position of a drill, or one for a drill that makes its own. */
export function roundsOf(drill: Drill): Round[] {
  return Array.from({ length: 'starts' in drill ? drill.starts.length : 1 }, (_, number) => roundOf(drill, number, 1));
}

/** Plays the hint at every move, or with the chance `carelessness` any move, until the end or a slip. */
export async function playOut(round: Round, referee: Referee, random?: Random, carelessness = 0): Promise<Play> {
  let play: Play = { round, game: Game.from(round.start), verdicts: [] };
  while (!isOver(play) && slipOf(play) < 0) {
    const isCareless = random && random() < carelessness;
    const move = isCareless ? pick(random, play.game.position.legalMoves()) : await referee.bestMove(play.game);
    play = await playOn(referee, play, move);
  }
  return play;
}
