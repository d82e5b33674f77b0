import type { Game } from '../../chess/rules/game.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf } from '../judge.ts';

/** The ending is played on for this many plies, each at this share of the effort. */
const PLIES = 40;
const SHARE = 1 / 40;
/** A lead that grows by this many centipawns is being turned into a win, and one of this size needs no proof. */
const GROWTH_CP = 100;
const OVERWHELMING_CP = 1000;

/**
 * Whether `leader` gets anywhere when the engine plays the ending on. In a fortress the score stays high, since
 * the search does not see as far as the draw, but it never grows.
 */
export async function makesProgress(inquiry: Inquiry, start: Game, leader: Color): Promise<boolean> {
  const quick = inquiry.scaled(SHARE);
  let [game, first] = [start, undefined as number | undefined];
  for (let ply = 0; ply < PLIES && !outcomeOf(game); ply++) {
    const { moves, score } = await quick.best(game);
    const lead = game.position.turn === leader ? cpOf(score) : -cpOf(score);
    first ??= lead;
    if (lead >= Math.min(OVERWHELMING_CP, first + GROWTH_CP)) return true;
    game = game.play(moves[0]);
  }
  return outcomeOf(game)?.winner === leader;
}
