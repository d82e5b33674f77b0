/** What the player is told when a game ends: who won and how, one thing done well, one next step, and their rating. */

import { flightsInWords } from '../../app/mate.ts';
import type { Message } from '../../app/view.ts';
import { resultBanner } from '../../board/result.ts';
import { moveLabel } from '../../chess/notation/numbered.ts';
import type { Outcome } from '../../chess/rules/outcome.ts';
import type { Explanation } from '../../coach/explanation.ts';
import { isError, isSerious } from '../../coach/judge.ts';
import { LEVEL_IDS, LEVELS } from '../../engine/levels/levels.ts';
import { aimOf } from '../../engine/levels/strength.ts';
import { computerOf, sideOf } from '../../records/played-game.ts';
import { levelAdvice, playerRatings } from '../../records/rating.ts';
import type { Store } from '../../records/store.ts';
import { isChess960Game } from './record.ts';
import { type GameState, nameOf } from './state.ts';

export const bannerOf = (state: GameState, outcome: Outcome): Message =>
  resultBanner(outcome, sideOf(state.played), (color) => nameOf(state, color));

interface Judged {
  readonly label: string;
  readonly explanation: Explanation;
}

/** Only moves that the coach has judged since the game was opened. */
function judgedMoves({ notes, played }: GameState): Judged[] {
  return notes.flatMap(({ kind, ply, explanation }) =>
    kind === 'verdict' && explanation ? [{ label: moveLabel(played.game, ply - 1), explanation }] : [],
  );
}

function praiseOf(state: GameState): string | undefined {
  const { game, outcome } = state.played;
  if (outcome?.cause === 'checkmate' && outcome.winner === sideOf(state.played))
    return `you found the mate, ${moveLabel(game, game.moves.length - 1)}.`;
  const sound = judgedMoves(state).filter(({ explanation }) => !isError(explanation.verdict));
  const gainOf = ({
    explanation: {
      reasons: [first],
    },
  }: Judged): number => (first?.about === 'move' && first.kind !== 'recapture' ? (first.material ?? 0) : 0);
  const [finest] = sound.toSorted((a, b) => gainOf(b) - gainOf(a));
  if (finest && gainOf(finest) > 0) return `you saw that ${finest.label} wins material.`;
  const only = sound.find(({ explanation }) => explanation.isOnly);
  if (only) return `you found ${only.label}, the only good move there.`;
  const best = sound.filter(({ explanation }) => ['best', 'book'].includes(explanation.verdict));
  if (best.length > 1) return `${best.length} of your moves were the coach's first choice, or the book's.`;
  return sound.length > 0 ? `${sound[sound.length - 1].label} was a sound move.` : undefined;
}

function nextStepOf(state: GameState, store: Store): string | undefined {
  const { played } = state;
  const advice = levelAdvice(store.games.results());
  if (advice && store.games.results().at(-1)?.gameId === played.id) return advice.text;
  const errors = judgedMoves(state).filter(({ explanation }) => isSerious(explanation.verdict));
  const [worst] = errors.toSorted((a, b) => b.explanation.loss - a.explanation.loss);
  const computer = computerOf(played);
  const isWon = played.outcome?.winner === sideOf(played);
  const above = computer && LEVEL_IDS.find((id) => (LEVELS[id].aim ?? Infinity) > (aimOf(computer) ?? Infinity));
  if (isWon && above && !worst && !state.isArranged) return `try a stronger opponent, with \`new ${above}\`.`;
  if (worst) return `\`review\` the game, and find a better move than ${worst.label}.`;
  return played.game.moves.length > 1 ? '`review` the game to see where it turned.' : undefined;
}

function ratingOf({ played }: GameState, store: Store): string | undefined {
  const result = store.games.results().at(-1);
  if (result?.gameId !== played.id) return undefined;
  if (!result.isRated) {
    const start = isChess960Game({ played }) ? 'a shuffled start' : 'a set starting position';
    const cause = played.hints > 0 ? 'a hint' : played.takeBacks > 0 ? 'a take back' : start;
    return `Not rated, as it had ${cause}.`;
  }
  const [rating, before] = playerRatings(store).reverse();
  const change = before === undefined ? '' : ` (${rating >= before ? '+' : ''}${rating - before})`;
  return `Your rating is about ${rating}${change}.`;
}

/** Between two people there is nobody to advise. */
export function lastWordsOf(state: GameState, store: Store): Message | undefined {
  const { game, outcome } = state.played;
  const isOwn = sideOf(state.played) !== undefined;
  const [praise, step] = isOwn ? [praiseOf(state), nextStepOf(state, store)] : [];
  const lines = [
    praise && `Well done: ${praise}`,
    step && `Next: ${step}`,
    outcome?.cause === 'checkmate' && flightsInWords(game.position),
    ratingOf(state, store),
  ].filter(Boolean);
  return lines.length > 0 ? { text: lines.join('\n') } : undefined;
}
