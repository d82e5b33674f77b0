/** Trying moves in a reviewed game, and asking the coach about the position on the board. */

import type { CommandEntry, CommandTable } from '../../app/commands.ts';
import { refusal } from '../../app/effects.ts';
import { branchOf } from '../../board/branch.ts';
import { readMove, readMoves } from '../../board/read-move.ts';
import { moveLabel } from '../../chess/notation/numbered.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { capitalised } from '../../chess/text.ts';
import type { Asking, Coach } from '../../coach/coach.ts';
import type { Remark } from '../../coach/explanation.ts';
import { moverOf, whiteChances } from '../../coach/review/review.ts';
import { ask } from './ask.ts';
import { type ReviewState, shownGame, type Turn } from './state.ts';
import { goTo } from './stepping.ts';
import { toneOf } from './view.ts';

function tryMove(state: ReviewState, before: Game, move: Move, instead?: string): Turn {
  const tried = branchOf(before, [move]);
  const fork = Math.min(tried.fork, state.branch?.fork ?? tried.fork);
  const isGameMove = fork === before.moves.length && state.subject.game.moves[fork] === move;
  if (isGameMove && state.review) return goTo(state, fork + 1);
  return ask({ ...state, branch: { ...tried, fork } }, async (coach, asking) => {
    const explanation = await coach.explain(before, move, asking);
    const { text, squares, verdict, score } = explanation;
    const heading = capitalised(verdict) + (instead ? `, instead of ${instead}` : '');
    return { heading, text, squares, tone: toneOf(verdict), chances: whiteChances(score, moverOf(explanation)) };
  });
}

function tryLine(state: ReviewState, before: Game, moves: readonly Move[]): Turn {
  const game = moves.reduce((played, move) => played.play(move), before);
  const fork = Math.min(before.moves.length, state.branch?.fork ?? before.moves.length);
  return ask({ ...state, branch: { game, fork, at: game.moves.length } }, async (coach, asking) => {
    const { text } = await coach.whatIf(before, moves, asking);
    return { heading: 'What if', text, squares: [] };
  });
}

/** A move that only the side that has just moved could make is tried in place of its move. */
export function tryTyped(state: ReviewState, text: string): Turn {
  const game = shownGame(state);
  const line = readMoves(game.position, text, { earlier: game.positions });
  if ('moves' in line && line.moves.length > 1) return tryLine(state, game, line.moves);
  const reading = readMove(game.position, text, { earlier: game.positions });
  if ('move' in reading) return tryMove(state, game, reading.move);
  const last = game.moves.length - 1;
  const other = last >= 0 && reading.effect.type === 'notice' ? readMove(game.positions[last], text) : reading;
  if ('move' in other) return tryMove(state, game.upTo(last), other.move, moveLabel(game, last));
  return { state, effects: [(other.effect.type === 'ask' ? other : 'effect' in line ? line : reading).effect] };
}

function question(
  name: string,
  summary: string,
  answer: (coach: Coach, game: Game, asking: Asking) => Promise<Remark>,
): CommandEntry<ReviewState, Turn> {
  const run = (state: ReviewState): Turn => {
    const game = shownGame(state);
    if (game.position.legalMoves().length === 0)
      return { state, effects: [refusal('The game is over in this position.')] };
    return ask(state, (coach, asking) => answer(coach, game, asking));
  };
  return { name, summary, when: ({ page }) => page === 'board', run };
}

function why(state: ReviewState): Turn {
  const game = shownGame(state);
  const move = game.lastMove;
  if (move === undefined) return { state, effects: [refusal('No move has been played yet.')] };
  return ask(state, (coach, asking) => coach.why(game.upTo(game.moves.length - 1), move, asking));
}

export const QUESTIONS: CommandTable<ReviewState, Turn> = [
  { name: 'why', summary: 'More on the last move', when: ({ page }) => page === 'board', run: why },
  {
    name: 'what if',
    aliases: ['try'],
    argument: 'MOVE',
    summary: 'Try a move or a line; typing it alone does the same',
    run: (state, text) =>
      text ? tryTyped(state, text) : { state, effects: [refusal('Say which move, as in `what if Nf3`.')] },
  },
  question('best', "The coach's move here", (coach, game, asking) => coach.explain(game, undefined, asking)),
  question('threat', 'What the other side threatens', (coach, game, asking) => coach.threat(game, asking)),
  question('plan', 'What to aim for', (coach, game, asking) => coach.plan(game, asking)),
  question('eval', 'Who stands better, and why', (coach, game, asking) => coach.assess(game, asking)),
];
