/** Where the player can go from a game. */

import { ACTIONS } from '../../app/actions.ts';
import type { Loader } from '../../app/activity.ts';
import type { Choice, Menu } from '../../app/view.ts';
import { termsOf, withAnswers } from '../../board/terms.ts';
import type { PlayedGame } from '../../records/games.ts';
import { type GameCommands, type GameState, type GameStep, isOn, lastHumanPly, pliesOf } from './state.ts';

const CONFIRMED = /^yes\b\s*/i;

const isUnderWay = (state: GameState): boolean => isOn(state) && pliesOf(state) > 0;
const isArranged = (state: GameState): boolean => state.isArranged === true;
const canReview = (state: GameState): boolean => !isOn(state) && pliesOf(state) > 0;

/** What follows `played`: the set-up, or at once the game that `words` describe. */
function nextGame(played: PlayedGame, words: string): Loader {
  return ({ store }) => {
    const settings = store.settings.read();
    const terms = withAnswers(termsOf(played, settings), words);
    if (words) return { to: 'play', terms };
    return { to: 'setup', terms: settings.color === 'random' ? { ...terms, color: 'random' } : terms };
  };
}

function newGame(state: GameState, argument: string): GameStep {
  if (isUnderWay(state) && !CONFIRMED.test(argument)) {
    const choices = [
      { label: 'Yes', command: `new yes ${argument}` },
      { label: 'No', command: 'back' },
    ];
    return { state, effects: [{ type: 'ask', question: { text: 'Start a new game? This one is kept.', choices } }] };
  }
  const words = argument.replace(CONFIRMED, '');
  return { state, effects: [{ type: 'restart', activity: nextGame(state.played, words) }] };
}

export function nextSteps(state: GameState): Menu {
  const own: (Choice | false)[] = [
    { label: 'New game', command: 'new' },
    { label: 'Rematch', command: 'rematch' },
    lastHumanPly(state, state.played.game) >= 0 && { label: 'Take back', command: 'undo' },
  ];
  const rows = [
    canReview(state) && { label: 'Review the game', command: 'review' },
    ...(isArranged(state) ? [{ label: 'Done', command: 'done' }] : own),
  ];
  return { heading: 'What next', rows: rows.filter((row) => row !== false) };
}

export const LEAVING_COMMANDS: GameCommands = [
  {
    ...ACTIONS.new,
    argument: '[TERMS]',
    summary: 'Start a new game; terms are like club black 5+3',
    when: (state) => !isArranged(state),
    run: newGame,
  },
  {
    name: 'rematch',
    group: 'game',
    summary: 'Play again, with colours swapped',
    when: (state) => !isArranged(state) && !isOn(state),
    unless: 'is for a game that is over',
    run: (state) => newGame(state, 'swap'),
  },
  {
    name: 'review',
    group: 'game',
    summary: 'Go through the game with the coach',
    when: canReview,
    unless: 'is for a game that is over; `games` has your others',
    run: (state) => ({ state, effects: [{ type: 'open', activity: { to: 'review', game: state.played } }] }),
  },
  {
    name: 'done',
    summary: 'Leave the game',
    when: isArranged,
    run: (state) => ({ state, effects: [{ type: 'close' }] }),
  },
];
