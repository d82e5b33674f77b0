/** Trying moves in a reviewed game, and asking the coach about the position on the board. */

import { ACTIONS } from '../../app/actions.ts';
import type { CommandTable } from '../../app/commands.ts';
import { refusal } from '../../app/effects.ts';
import { tryMoves } from '../../board/navigator.ts';
import { questionCommands } from '../../board/questions.ts';
import { readMove, readMoves } from '../../board/read-move.ts';
import { moveLabel } from '../../chess/notation/numbered.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { capitalised } from '../../chess/text.ts';
import { pliesTo } from '../../chess/tree/path.ts';
import { moverOf, whiteChances } from '../../coach/review/review.ts';
import { ask, type ReviewState, shownGame, type Turn } from './state.ts';
import { moveTo } from './stepping.ts';
import { toneOf } from './view.ts';

function tryMove(state: ReviewState, before: Game, move: Move, instead?: string): Turn {
  const at = tryMoves(state.at, [move], pliesTo(state.at.path) - (instead ? 1 : 0));
  if (state.review && at.path.length === 1) return moveTo(state, at);
  return ask({ ...state, at }, async (coach, asking) => {
    const explanation = await coach.explain(before, move, asking);
    const { text, squares, verdict, score } = explanation;
    const heading = capitalised(verdict) + (instead ? `, instead of ${instead}` : '');
    return { heading, text, squares, tone: toneOf(verdict), chances: whiteChances(score, moverOf(explanation)) };
  });
}

function tryLine(state: ReviewState, before: Game, moves: readonly Move[]): Turn {
  return ask({ ...state, at: tryMoves(state.at, moves) }, async (coach, asking) => {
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

export const QUESTIONS: CommandTable<ReviewState, Turn> = [
  ...questionCommands({ gameOf: shownGame, ask, when: ({ page }) => page === 'board' }),
  {
    ...ACTIONS.whatIf,
    summary: 'Try a move or a line; typing it alone does the same',
    run: (state, text) =>
      text ? tryTyped(state, text) : { state, effects: [refusal('Say which move, as in `what if Nf3`.')] },
  },
];
