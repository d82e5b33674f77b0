/** The ideas that books teach: each is found by its geometry and confirmed by a search. */
import type { Game } from '../../chess/rules/game.ts';
import type { Line } from '../../engine/analyser.ts';
import type { Inquiry } from '../inquiry.ts';
import { breakthrough } from './breakthrough.ts';
import { greekGift } from './greek-gift.ts';
import type { Idea } from './idea.ts';
import { legalTrap } from './legal-trap.ts';
import { namedMate } from './mating-patterns.ts';
import { type Detector, Trial } from './trial.ts';

export type { Idea } from './idea.ts';
export { ideaInWords } from './wording/ideas.ts';

/** The more particular an idea, the earlier it comes. */
const DETECTORS: readonly Detector[] = [greekGift, legalTrap, namedMate, breakthrough];

/**
 * The ideas behind the first move of `line`, the one to tell first. `line` is the engine's, from `game`, with the
 * mover's score. The move is taken to be sound, so ask about:
 *
 * - what a good move achieves, with its own line;
 * - what an error allows, with the game after it and the line of the best reply;
 * - what an error missed, with the best line.
 *
 * Pass the full `inquiry`: the searches made here are glances, and most moves need none.
 */
export async function ideasOf(inquiry: Inquiry, game: Game, line: Line): Promise<Idea[]> {
  const trial = new Trial(inquiry, game, line);
  const ideas: Idea[] = [];
  for (const detect of DETECTORS) {
    const idea = await detect(trial);
    if (idea) ideas.push(idea);
  }
  return ideas;
}
