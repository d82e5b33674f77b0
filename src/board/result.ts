/** The end of a game in words. `side` is the player's, if they had one. */
import type { Message, Tone } from '../app/view.ts';
import { type Outcome, outcomeInWords, resultOf } from '../chess/rules/outcome.ts';
import { type Color, opposite } from '../chess/rules/piece.ts';

function toneOf({ winner }: Outcome, side: Color | undefined): Tone {
  return side === undefined || winner === undefined ? 'plain' : winner === side ? 'good' : 'bad';
}

export function resultMessage(outcome: Outcome, side: Color | undefined): Message {
  return { text: `${resultOf(outcome)} ${outcomeInWords(outcome)}.`, tone: toneOf(outcome, side) };
}

export function resultBanner(outcome: Outcome, side: Color | undefined, nameOf: (color: Color) => string): Message {
  const { winner, cause } = outcome;
  const banner = { tone: toneOf(outcome, side), isBanner: true };
  if (winner === undefined) return { heading: 'A draw', text: `${outcomeInWords(outcome)}.`, ...banner };
  const loser = nameOf(opposite(winner));
  const how =
    cause === 'checkmate' ? 'By checkmate.' : cause === 'time' ? `${loser} ran out of time.` : 'By resignation.';
  const heading = side === undefined ? `${nameOf(winner)} won` : side === winner ? 'You won' : 'You lost';
  return { heading, text: how, ...banner };
}
