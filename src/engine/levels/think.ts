/** One search by a level below Master: with its knowledge, its blind spots and its leanings. */

import { scramble, seededRandom } from '../../chess/random.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Analysis, Limits } from '../analyser.ts';
import { SEES_ALL, type Searcher } from '../search/searcher.ts';
import { planTime } from '../search/time.ts';
import { MATING } from '../search/value.ts';
import { calculationAt, inHaste, withCare } from './calculation.ts';
import type { ChoiceRequest } from './choice.ts';
import { finishingPull, isFinishing, isQueenAgainstKing } from './finishing.ts';
import { LEVELS } from './levels.ts';
import { type Plan, planPull } from './plan.ts';
import { habitPull } from './pulls.ts';
import { sceneOf } from './scene.ts';
import { aimOf, RATINGS } from './strength.ts';
import type { Style } from './styles.ts';

/** With little left to look at, a player who knows the endings sees much further. */
const TECHNIQUE = { nodes: 6000, depth: 12 };
/** In points. This far ahead, a player with technique takes time over every move. */
const CAREFUL_LEAD = 3;

function within(own: { nodes: number; depth: number }, allowed: Limits = {}): Limits {
  return {
    nodes: Math.min(own.nodes, allowed.nodes ?? Infinity),
    depth: Math.min(own.depth, allowed.depth ?? Infinity),
    movetime: planTime(allowed).limit,
  };
}

export function think(searcher: Searcher, request: ChoiceRequest, { mateMoves }: Style, plan?: Plan): Analysis {
  const { game, level, seed, only, limits } = request;
  const { position } = game;
  const finishes = isFinishing(position);
  // Fencing a bare king in with the queen needs no judgement, and a short search with judgement can dither.
  const { knows } = LEVELS[finishes && isQueenAgainstKing(position) ? 'beginner' : level];
  if (finishes && knows.includes('active-king')) {
    return searcher.search({ game, only, knows, limits: within(TECHNIQUE, limits) });
  }

  const salt = scramble(scramble(seed) + game.moves.length);
  const random = seededRandom(salt);
  const rating = aimOf(request) ?? RATINGS.most;
  const usual = calculationAt(rating, random);
  const isCareful = finishes || (knows.includes('precision') && position.materialLead(position.turn) >= CAREFUL_LEAD);
  const isHasty = 100 * random() < usual.haste;
  const calculation = isCareful ? withCare(usual) : isHasty ? inHaste(usual) : usual;
  const scene = sceneOf(game);
  const leaning = (move: Move): number =>
    finishes
      ? finishingPull(position, move)
      : Math.trunc((calculation.habit * habitPull(scene, move, rating)) / 100) +
        (plan ? planPull(position, move, plan.target) : 0) +
        ((scramble(~salt ^ move) >>> 0) % (calculation.doubt + 1));
  // With so little to defend against, it finds the quiet mates that are as short as its mates by checks.
  const depth = finishes ? Math.max(calculation.depth, 2 * mateMoves - 1) : calculation.depth;
  const asked = { game, only, knows, limits: within({ nodes: calculation.nodes, depth }, limits), rootBonus: leaning };
  const seen = searcher.search({ ...asked, overlooks: finishes ? SEES_ALL : { ...calculation, salt } });
  const [{ moves, score }] = seen.lines;
  if ('mate' in score) return seen;
  // A mate that rests on overlooked defences comes back as a huge score. Either side looks again at that.
  const checked = Math.abs(score.cp) > MATING / 2 && searcher.search({ ...asked, overlooks: SEES_ALL });
  if (checked && (score.cp < 0 || 'mate' in checked.lines[0].score)) return checked;
  return { ...seen, lines: [{ moves, score: { cp: score.cp - leaning(moves[0]) } }] };
}
