/** A move, and the start of the turn after it. */

import { timeLeft } from '../../chess/clock.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { moveInWords } from '../../chess/notation/spoken-move.ts';
import type { Move } from '../../chess/rules/move.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import { timeInWords } from '../../chess/time-control.ts';
import { giveReason, judgeMove, offerTip, ponder } from './coaching.ts';
import { finish } from './ending.ts';
import { announce, drop, tell } from './notes.ts';
import { askOpponent } from './opponent.ts';
import { nameOpening, save } from './record.ts';
import {
  type Action,
  amended,
  chain,
  emit,
  type GameEvent,
  type GameState,
  type GameStep,
  isHuman,
  isOn,
  nameOf,
  pliesOf,
} from './state.ts';
import { pressClock, startClock, stopClock } from './timing.ts';

/** Below this many milliseconds, line mode reads out the time at each turn. */
const SHORT_OF_TIME = 60_000;

const nothing: Action = (state) => ({ state });

function warnOfTime(state: GameState): GameStep {
  const left = state.clock && timeLeft(state.clock, state.played.game.position.turn, state.now);
  return left !== undefined && left < SHORT_OF_TIME ? announce(`Time left: ${timeInWords(left)}.`)(state) : { state };
}

/** Ends the game if the position does, or else sets the side to move going. */
export function beginTurn(state: GameState): GameStep {
  if (!isOn(state)) return { state };
  const { game } = state.played;
  const outcome = outcomeOf(game);
  if (outcome) return finish(outcome)(state);
  const actions = isHuman(state, game.position.turn) ? [warnOfTime, offerTip, ponder] : [askOpponent];
  return chain({ ...state, isStalled: false }, startClock, ...actions);
}

function announcement(state: GameState, move: Move): string {
  const { position } = state.played.game;
  const name = nameOf(state, position.turn);
  const words = state.settings.words ? moveInWords(position, move) : makeSan(position, move);
  return `${name} ${name === 'You' ? 'play' : 'plays'} ${words}.`;
}

function makeMove(state: GameState, move: Move, comment: Action): GameStep {
  const advance: Action = (before) => ({
    state: { ...amended(before, { game: before.played.game.play(move) }), isDrawOffered: false, retrying: undefined },
  });
  return chain(
    state,
    drop(({ kind, isPending }) => isPending === true && ['tip', 'hint'].includes(kind)),
    pressClock,
    advance,
    save,
    announce(announcement(state, move)),
    comment,
    nameOpening,
    beginTurn,
  );
}

export function playHumanMove(state: GameState, move: Move): GameStep {
  const isRetry = state.retrying === pliesOf(state);
  const verdict = state.settings.comments || isRetry ? judgeMove(state.played.game, move, isRetry) : nothing;
  return makeMove(state, move, verdict);
}

export function playChosenMove(state: GameState, { choice }: Extract<GameEvent, { type: 'chosen' }>): GameStep {
  const isExplained = state.settings.comments || choice.mate !== undefined;
  const reason = isExplained ? giveReason(state.played.game, choice) : nothing;
  return chain(state, (before) => makeMove(before, choice.move, reason), emit({ type: 'bell' }));
}

/** The opponent has failed to move. Its clock stops, and the game waits. */
export function stall(state: GameState, cause: string): GameStep {
  const text = `${cause.replace(/\.?$/, '.')} The game is kept: \`go\` asks again, and \`level club\` has the computer take over.`;
  return chain(
    { ...state, isStalled: true, queued: [] },
    stopClock,
    save,
    tell('news', { heading: 'No move came', text, tone: 'bad' }, pliesOf(state)),
  );
}
