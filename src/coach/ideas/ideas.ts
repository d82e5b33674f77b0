/** The ideas that books teach: each is found by its geometry and confirmed by a search. See `docs/ideas.md`. */
import type { Game } from '../../chess/rules/game.ts';
import type { Line } from '../../engine/analyser.ts';
import type { Inquiry } from '../inquiry.ts';
import { breakthrough } from './breakthrough.ts';
import { clearance, interference, overloading } from './combinations.ts';
import { stalemateTrick, underpromotion, wrongBishop } from './drawing-tricks.ts';
import { greekGift } from './greek-gift.ts';
import type { Idea } from './idea.ts';
import { enterSquare, keySquares, opposition, outrun, reti, triangulation } from './king-and-pawn.ts';
import { legalTrap } from './legal-trap.ts';
import { namedMate } from './named-mate.ts';
import { minorityAttack, pawnBreak, pawnStorm, undermine } from './pawn-play.ts';
import { blockade, openDiagonal } from './piece-play.ts';
import { WON } from './results.ts';
import { lucena, philidor } from './rook-endings.ts';
import { badTrade, goodTrade, keepPieces } from './trades.ts';
import { type Detector, Trial } from './trial.ts';

export type { Idea } from './idea.ts';
export { ideaInWords } from './wording/ideas.ts';

/** In each list, the more particular an idea, the earlier it comes. */
const FORCING: readonly Detector[] = [
  greekGift,
  legalTrap,
  namedMate,
  stalemateTrick,
  underpromotion,
  wrongBishop,
  lucena,
  philidor,
  breakthrough,
  reti,
  triangulation,
  opposition,
  keySquares,
  outrun,
  enterSquare,
  interference,
  overloading,
  clearance,
];
const PLANS: readonly Detector[] = [
  minorityAttack,
  pawnStorm,
  undermine,
  pawnBreak,
  blockade,
  goodTrade,
  keepPieces,
  openDiagonal,
];

/** A move that mates, or wins more than a pawn at once, is not played for the sake of a plan. */
function winsOutright({ steps, step: { before, us }, score }: Trial): boolean {
  const leads = steps.filter((step) => step.us !== us).map(({ after }) => after.materialLead(us));
  const soon = leads.slice(2, 4);
  return 'mate' in score || (soon.length > 0 && Math.min(...soon) > before.materialLead(us) + 1);
}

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
  for (const detect of winsOutright(trial) ? FORCING : [...FORCING, ...PLANS]) {
    const idea = await detect(trial);
    if (idea) ideas.push(idea);
  }
  return ideas;
}

/** The idea that an error offends against by itself, which is a bad trade. `loss` is what the error loses, in Win%. */
export function faultOf(inquiry: Inquiry, game: Game, line: Line, loss: number): Idea | undefined {
  return badTrade(new Trial(inquiry, game, line), loss);
}

/** Whether the move is a step of Lucena's method, and the search agrees that it wins. */
export function winsByMethod(inquiry: Inquiry, game: Game, line: Line): boolean {
  const trial = new Trial(inquiry, game, line);
  return trial.chances >= WON && !!lucena(trial);
}
