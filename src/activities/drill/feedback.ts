/** What a retry says. Until it is solved, nothing here may name the better move. */

import type { Message } from '../../app/view.ts';
import { lineInWords, moveLabel } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import type { Move } from '../../chess/rules/move.ts';
import { colorName } from '../../chess/rules/piece.ts';
import { winPercent } from '../../chess/score.ts';
import type { Explanation } from '../../coach/explanation.ts';
import type { Mistake } from '../../records/learning.ts';

const PLIES_QUOTED = 4;

export function questionOf({ game, played }: Mistake, namesMove: boolean): string {
  const side = colorName(game.position.turn);
  const last = game.moves.length > 0 ? `After ${moveLabel(game, game.moves.length - 1)}, ` : '';
  if (!namesMove) return `${last}${side} is to move. Find a good move.`;
  return `${last}${side} played ${makeSan(game.position, played)}. Find a better move.`;
}

/** A wrong try, with what it allows. The line stops short of the better move, should that come later in it. */
export function refutationOf(explanation: Explanation, { played }: Mistake): Message & { line: readonly Move[] } {
  const { position, move, reasons, best, score } = explanation;
  const betterSan = makeSan(position, best.moves[0]).replace(/[+#]$/, '');
  const spoiler = explanation.line.findIndex((next, ply) => ply % 2 === 0 && next === best.moves[0]);
  const line = spoiler > 0 ? explanation.line.slice(0, spoiler) : explanation.line;
  const reason = reasons.find(({ about, text }) => about === 'reply' && !text.split(/[^\w=-]+/).includes(betterSan));
  const [from, to] = [best.score, score].map((each) => Math.round(winPercent(each)));
  const cost = `After ${lineInWords(position, line.slice(0, PLIES_QUOTED))}, your winning chances fall from ${from}% to ${to}%.`;
  const heading = move === played ? 'That is the move from the game' : 'Not yet';
  return { heading, text: `${reason?.text ?? cost} Try again.`, tone: 'warning', line };
}

export function solutionOf({ position, move, text, best }: Explanation, heading: string): Message {
  const bestSan = makeSan(position, best.moves[0]);
  const aside = move === best.moves[0] || text.includes(bestSan) ? '' : ` ${bestSan} was good too.`;
  return { heading, text: text + aside, tone: 'good' };
}
