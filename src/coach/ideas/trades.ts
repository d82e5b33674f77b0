/** Even trades: making a good one, making a bad one, and avoiding one. */

import { type Move, plainMove } from '../../chess/rules/move.ts';
import { relativeRank } from '../../chess/rules/square.ts';
import { isMinor, isPawnsChoice, isPiece, moverOf } from '../facts.ts';
import { isRecapture, manAt, type Step, stepOf, worth } from '../step.ts';
import { movesTo } from './geometry.ts';
import type { Idea } from './idea.ts';
import { edgeOf, reversed, type Trade } from './trade-edge.ts';
import { MIN_SIZE, type Trial, type Variation } from './trial.ts';

/** Beyond this many points of Win%, the trade avoided would lose to a tactic, and that is the reason. */
const MAX_SIZE = 20;
/** From this Win% on, a side has the better game. */
const BETTER = 56;

const isEvenCapture = (step: Step): boolean => isPiece(step) && !!step.victim && worth(step.victim) === worth(step);

/** The trade that the line starts with, if it is just that: a capture at `ply`, a recapture, and no loss after. */
function tradeIn({ steps }: Variation, ply: 0 | 1): Trade | undefined {
  const [first] = steps;
  const [capture, recapture, next] = steps.slice(ply);
  if (!recapture || !isEvenCapture(capture) || capture.to !== first.to || !isRecapture(recapture, capture))
    return undefined;
  const lead = first.before.materialLead(first.us);
  const rest = next && steps[ply + 3] && next.victim ? steps[ply + 3] : next?.victim ? next : recapture;
  if (recapture.after.materialLead(first.us) !== lead || rest.after.materialLead(first.us) !== lead) return undefined;
  const taken = manAt(first.before, ply === 0 ? capture.to : capture.from);
  return { before: first.before, after: recapture.after, given: moverOf(first), taken };
}

/** The captures of the piece that has moved by a piece of equal worth. */
const evenCapturesOf = ({ after, to }: Step): Move[] =>
  movesTo(after, to).filter((move) => isEvenCapture(stepOf(after, move)));

/** The trade that the move makes or offers, with its line. Taking back is no choice, so it is no trade. */
async function tradeOf(trial: Trial): Promise<{ trade?: Trade; line: Variation }> {
  const { step, game } = trial;
  const prior = game.lastMove === undefined ? undefined : stepOf(game.positions[game.moves.length - 1], game.lastMove);
  if (!isPiece(step) || isRecapture(step, prior)) return { line: trial };
  if (step.victim) return { trade: tradeIn(trial, 0), line: trial };
  const captures = evenCapturesOf(step);
  const capture = captures.find((move) => move === trial.steps[1]?.move) ?? captures[0];
  // A piece that only comes out is not offering itself, unless the line does take it.
  const isIdle =
    capture !== trial.steps[1]?.move &&
    relativeRank(step.us, step.from) === 0 &&
    isMinor(step) &&
    !captures.some((move) => stepOf(step.after, move).role === step.role);
  if (capture === undefined || isIdle) return { line: trial };
  const line = await trial.after(step.move, capture);
  return { trade: tradeIn(line, 1), line };
}

export async function goodTrade(trial: Trial): Promise<Idea | undefined> {
  const { trade, line } = await tradeOf(trial);
  const edge = trade && line.chances >= trial.chances - 2 * MIN_SIZE && edgeOf(trade, line.chances);
  if (!edge || (['doubled-pawn', 'isolated-pawn'].includes(edge.why) && isPawnsChoice(line.steps[1]))) return undefined;
  const isOffer = !trial.step.victim;
  const size = await trial.quietGain();
  // Those edges that last are reason enough for a sound move: in a won game, say, all moves score much the same.
  const isLasting = ['pawn-ending', 'ahead', 'doubled-pawn', 'isolated-pawn', 'bishop-pair', 'bad-bishop'].includes(
    edge.why,
  );
  const steps = line.steps.slice(0, isOffer ? 3 : 2);
  return isLasting || size >= MIN_SIZE ? { kind: 'good-trade', trade, edge, isOffer, steps, size } : undefined;
}

/** An error that makes a trade which suits the opponent, or offers one that is taken. `size` is what it loses. */
export function badTrade(trial: Trial, size: number): Idea | undefined {
  const ply = trial.step.victim ? 0 : 1;
  const trade = isPiece(trial.step) ? tradeIn(trial, ply) : undefined;
  const edge = trade && edgeOf(reversed(trade), 100 - trial.chances);
  const isCause = edge && (size <= MAX_SIZE || edge.why === 'pawn-ending');
  return isCause ? { kind: 'bad-trade', trade, edge, steps: trial.steps.slice(0, ply + 2), size } : undefined;
}

/** A piece steps away from a trade that it could have made, and the trade would have been worse. */
export async function keepPieces(trial: Trial): Promise<Idea | undefined> {
  const { step } = trial;
  const { before, them, from, victim } = step;
  if (!isPiece(step) || victim || before.isCheck() || evenCapturesOf(step).length > 0) return undefined;
  const capture = before
    .attackersOf(from, them)
    .map((square) => plainMove(from, square))
    .find((move) => before.isLegal(move) && isEvenCapture(stepOf(before, move)) && before.exchange(move) === 0);
  if (capture === undefined) return undefined;
  const traded = await trial.after(capture);
  const trade = tradeIn(traded, 0);
  const size = trial.chances - traded.chances;
  if (!trade || size < MIN_SIZE) return undefined;
  const edge = edgeOf(reversed(trade), 100 - traded.chances);
  const isBetter = trial.chances >= BETTER;
  return edge || size <= MAX_SIZE ? { kind: 'keep-pieces', trade, edge, isBetter, steps: [step], size } : undefined;
}
