/** Where the player can go from a game. */
import type { Loader } from '../activity.ts';
import { reviewOf } from '../places.ts';
import type { Choice, Menu } from '../view.ts';
import { type GameCommands, type GameState, type GameStep, isOn, lastHumanPly, pliesOf } from './state.ts';

const CONFIRMED = /^yes\b\s*/i;

const isUnderWay = (state: GameState): boolean => isOn(state) && pliesOf(state) > 0;
const isArranged = (state: GameState): boolean => state.report !== undefined;
const canReview = (state: GameState): boolean => !isOn(state) && pliesOf(state) > 0;

function newGame(state: GameState, argument: string): GameStep {
  if (isUnderWay(state) && !CONFIRMED.test(argument)) {
    const choices = [
      { label: 'Yes', command: `new yes ${argument}` },
      { label: 'No', command: 'back' },
    ];
    return { state, effects: [{ type: 'ask', question: { text: 'Start a new game? This one is kept.', choices } }] };
  }
  const words = argument.replace(CONFIRMED, '');
  const activity: Loader = async (services) =>
    (await import('../setup/setup.ts')).nextGame(state.played, words)(services);
  return { state, effects: [{ type: 'restart', activity }] };
}

function report(state: GameState): GameStep {
  const { outcome } = state.played;
  return { state, effects: [{ type: 'close', reply: outcome && state.report?.(outcome) }] };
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
    name: 'new',
    aliases: ['new game'],
    argument: '[TERMS]',
    summary: 'Start a new game; terms are like club black 5+3',
    key: 'N',
    label: 'new game',
    when: (state) => !isArranged(state),
    run: newGame,
  },
  {
    name: 'rematch',
    summary: 'Play again, with colours swapped',
    when: (state) => !isArranged(state) && !isOn(state),
    unless: 'is for a game that is over',
    run: (state) => newGame(state, 'swap'),
  },
  {
    name: 'review',
    summary: 'Go through the game with the coach',
    when: canReview,
    unless: 'is for a game that is over; `games` has your others',
    run: (state) => ({ state, effects: [{ type: 'open', activity: reviewOf(state.played) }] }),
  },
  { name: 'done', summary: 'Leave the game', when: isArranged, run: report },
];
