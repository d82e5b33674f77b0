/** Going back to an earlier position, to play from there. */

import { ACTIONS } from '../../app/actions.ts';
import type { Effect } from '../../app/activity.ts';
import { refusal } from '../../app/effects.ts';
import { makeSanLine } from '../../chess/notation/san.ts';
import { listInWords } from '../../chess/text.ts';
import { stopPondering } from './coaching.ts';
import { drop, tell } from './notes.ts';
import { stopOpponent } from './opponent.ts';
import { nameOpening, save } from './record.ts';
import {
  type Action,
  amended,
  chain,
  emit,
  type GameCommands,
  type GameEvent,
  type GameState,
  type GameStep,
  isOn,
  isPresent,
  lastHumanPly,
  OFF_THE_GAME,
  type Rewind,
  shownPly,
} from './state.ts';
import { rewoundClock } from './timing.ts';
import { beginTurn } from './turn.ts';

function cut({ plies, move, isRetry, keepsLine }: Rewind): Action {
  return (state) => {
    const { game, givenPlies, takeBacks, marks, variations } = state.played;
    const record = {
      game: game.upTo(plies),
      variations: keepsLine ? [...(variations ?? []), game.moves] : variations,
      givenPlies: Math.min(givenPlies, plies),
      takeBacks: takeBacks + 1,
      marks: marks?.slice(0, plies),
      outcome: undefined,
    };
    const place = {
      browsing: undefined,
      isDrawOffered: false,
      retrying: isRetry ? plies : undefined,
    };
    return { state: { ...amended(rewoundClock(state, plies), record), ...place, queued: move ? [move] : [] } };
  };
}

/** Asks the position as an exercise, which hands the player's new move back to this game. */
function openRetry({ played: { id, game } }: GameState, plies: number): Action {
  const takenBack = { gameId: id, source: 'this game', game: game.upTo(plies), played: game.moves[plies] };
  return emit({ type: 'open', activity: { to: 'drill', takenBack } });
}

export function rewind(state: GameState, back: Rewind): GameStep {
  return chain(
    state,
    stopOpponent,
    stopPondering(back.plies),
    drop(({ ply, kind }) => ply > back.plies || ['news', 'answer', 'ending'].includes(kind)),
    cut(back),
    save,
    tell('news', { text: back.text }),
    nameOpening,
    beginTurn,
    ...(back.isRetry ? [openRetry(state, back.plies)] : []),
  );
}

/** Goes on as a game of its own, so that the finished one stays whole in the library. */
function fork(state: GameState, back: Rewind): GameStep {
  const task: Effect<GameEvent> = {
    type: 'task',
    id: 'fork',
    // Reported, not returned: the next line may already be waiting.
    run: async (services, _signal, report) =>
      void report({
        type: 'forked',
        id: services.store.games.newId(),
        addedAt: services.date().getTime(),
        rewind: back,
      }),
  };
  return { state, effects: [task] };
}

const goBack = (state: GameState, back: Rewind): GameStep => (isOn(state) ? rewind(state, back) : fork(state, back));

/** Another activity waits for the outcome of this very game. */
const mayGoBack = (state: GameState): boolean => isOn(state) || !state.isArranged;

function undo(state: GameState): GameStep {
  const { game } = state.played;
  const plies = lastHumanPly(state, game);
  if (plies < 0) return { state, effects: [refusal('There is no move of yours to take back.')] };
  const moves = makeSanLine(game.positions[plies], game.moves.slice(plies));
  return goBack(state, { plies, text: `Took back ${listInWords(moves)}.` });
}

/** Whether the last move that a person made was an error. */
export function canRetry(state: GameState): boolean {
  return mayGoBack(state) && Boolean(state.played.marks?.[lastHumanPly(state, state.played.game)]);
}

function retry(state: GameState): GameStep {
  const plies = lastHumanPly(state, state.played.game);
  const [san] = makeSanLine(state.played.game.positions[plies], [state.played.game.moves[plies]]);
  return goBack(state, { plies, text: `Try again: find something better than ${san}.`, isRetry: true });
}

export const canPlayOn = (state: GameState): boolean =>
  !isPresent(state) && shownPly(state) !== OFF_THE_GAME && !state.isArranged;

/** From the earlier position on the board, starting with `move` if one was typed. */
export function playOn(state: GameState, move?: string): GameStep {
  const kept = isOn(state) ? 'The later moves are kept as a variation.' : 'The game as it was is kept in your games.';
  return goBack(state, { plies: shownPly(state), text: `Playing on from here. ${kept}`, move, keepsLine: isOn(state) });
}

export const TAKE_BACK_COMMANDS: GameCommands = [
  {
    ...ACTIONS.undo,
    when: mayGoBack,
    run: undo,
  },
  {
    name: 'retry',
    group: 'coach',
    summary: 'Try for a better move than your last',
    when: canRetry,
    unless: 'is for after a mistake; `undo` takes back any move',
    run: retry,
  },
  {
    name: 'play on',
    group: 'game',
    aliases: ['play'],
    summary: 'Play on from this position',
    when: canPlayOn,
    unless: 'is for an earlier position: step back with `previous`',
    run: (state) => playOn(state),
  },
];
