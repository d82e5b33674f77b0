import type { Game } from '../../chess/rules/game.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import { COLORS, type Color, PAWN } from '../../chess/rules/piece.ts';
import { seen } from '../ideas/geometry.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf } from '../judge.ts';

/** The ending is played on for this many plies, each at this share of the effort. */
const PLIES = 40;
const SHARE = 1 / 40;
/** A lead that has grown by this many centipawns at the end is being turned into a win. */
const GROWTH_CP = 80;
/** A lead of this many points needs no proof. */
const OVERWHELMING = 10;

/**
 * Whether `leader` gets anywhere when the engine plays the ending on. In a fortress the score stays high, since
 * the search does not see as far as the draw, but it never grows. The evaluation knows the endings without pawns.
 */
export async function makesProgress(inquiry: Inquiry, start: Game, leader: Color): Promise<boolean> {
  const quick = inquiry.scaled(SHARE);
  const leads: number[] = [];
  let game = start;
  while (leads.length < PLIES && !outcomeOf(game)) {
    const { position } = game;
    const { moves, score } = await quick.best(game);
    leads.push(position.turn === leader ? cpOf(score) : -cpOf(score));
    const isKnown =
      COLORS.every((color) => position.count(color, PAWN) === 0) || seen(position, leader, 'won-ending').length > 0;
    const isSure = 'mate' in score || isKnown || position.materialLead(leader) >= OVERWHELMING;
    if (isSure && leads[leads.length - 1] >= leads[0] - GROWTH_CP) return true;
    game = game.play(moves[0]);
  }
  const outcome = outcomeOf(game);
  return outcome ? outcome.winner === leader : leads[leads.length - 1] >= leads[0] + GROWTH_CP;
}
