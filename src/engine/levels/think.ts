/** One search by a level below Master: with its knowledge, its blind spots and its leanings. */
import type { Analysis, Limits } from '../analyser.ts';
import { scramble } from '../random.ts';
import type { Move } from '../rules/move.ts';
import type { Searcher } from '../search/searcher.ts';
import { planTime } from '../search/time.ts';
import type { ChoiceRequest } from './choice.ts';
import { finishingPull, isFinishing } from './finishing.ts';
import { aimlessCost, habitPull } from './habits.ts';
import { LEVELS } from './levels.ts';
import { blindSpots } from './oversights.ts';
import { type Plan, planPull } from './plan.ts';
import type { Style } from './styles.ts';

/** With little left to look at, a player who knows the endings sees much further. */
const TECHNIQUE = { nodes: 12_000, depth: 12 };

function within(own: { nodes: number; depth: number }, allowed: Limits = {}): Limits {
  return {
    nodes: Math.min(own.nodes, allowed.nodes ?? Infinity),
    depth: Math.min(own.depth, allowed.depth ?? Infinity),
    movetime: planTime(allowed).limit,
  };
}

export function think(searcher: Searcher, request: ChoiceRequest, style: Style, plan?: Plan): Analysis {
  const { game, level, seed, only, limits } = request;
  const { position } = game;
  const { knows } = LEVELS[level];
  const finishes = isFinishing(position);
  if (finishes && knows.includes('active-king')) {
    return searcher.search({ game, only, knows, limits: within(TECHNIQUE, limits) });
  }

  const salt = scramble(scramble(seed) + game.moves.length);
  const leaning = (move: Move): number =>
    finishes
      ? finishingPull(position, move)
      : Math.trunc((style.habit * habitPull(game, move)) / 100) +
        (plan ? planPull(position, move, plan.target) : 0) -
        aimlessCost(position, move) +
        ((scramble(~salt ^ move) >>> 0) % (style.doubt + 1));
  return searcher.search({
    game,
    only,
    knows,
    limits: within(style, limits),
    overlooks: finishes ? undefined : blindSpots(salt, style),
    rootBonus: leaning,
  });
}
