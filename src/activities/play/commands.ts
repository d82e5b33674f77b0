/** A typed line: a command, or else a move. */

import { ACTIONS } from '../../app/actions.ts';
import { runOrRefuse } from '../../app/commands.ts';
import { refusal, verbatim } from '../../app/effects.ts';
import { readMove } from '../../board/read-move.ts';
import { parseTypedMove } from '../../chess/notation/typed-move.ts';
import { listInWords } from '../../chess/text.ts';
import { LEVEL_IDS } from '../../engine/levels/levels.ts';
import { parseStrength, RATING_FORM, strengthName } from '../../engine/levels/strength.ts';
import type { Player } from '../../records/games.ts';
import { browseCommands } from './browse.ts';
import { ENDING_COMMANDS } from './ending.ts';
import { LEAVING_COMMANDS } from './leaving.ts';
import { lessonCommands } from './lesson.ts';
import { inquire, tell } from './notes.ts';
import { QUESTION_COMMANDS } from './questions.ts';
import { save } from './record.ts';
import {
  amended,
  atPresent,
  chain,
  type GameCommands,
  type GameState,
  type GameStep,
  isHuman,
  isInCoachLine,
  isOn,
  isPresent,
  isThinking,
  pliesOf,
  shownGame,
  shownOutcome,
} from './state.ts';
import { canPlayOn, playOn, TAKE_BACK_COMMANDS } from './take-back.ts';
import { beginTurn, playHumanMove } from './turn.ts';

const refuse = (state: GameState, text: string): GameStep => ({ state, effects: [refusal(text)] });
const isStalled = (state: GameState): boolean => state.isStalled === true;

function takeOver(state: GameState, name: string): GameStep {
  const strength = parseStrength(name);
  if (!strength) return refuse(state, `The levels are ${listInWords(LEVEL_IDS)}, or ${RATING_FORM}.`);
  const replaced = (player: Player): Player => (player.kind === 'human' ? player : { kind: 'computer', ...strength });
  const [white, black] = state.played.players;
  const next = amended(state, { players: [replaced(white), replaced(black)], givenPlies: pliesOf(state) });
  return chain(next, save, tell('news', { text: `${strengthName(strength)} takes over.` }), beginTurn);
}

function showPgn(state: GameState): GameStep {
  return inquire('answer', async () => {
    const { pgnTextOf } = await import('../../records/game-pgn.ts');
    return { block: verbatim(pgnTextOf(state.played).trimEnd()) };
  })(state);
}

const OTHER_COMMANDS: GameCommands = [
  { name: 'go', summary: 'Ask the opponent for its move again', when: isStalled, run: beginTurn },
  {
    name: 'level',
    argument: 'NAME',
    summary: 'Have the computer take over',
    when: isStalled,
    unless: 'is chosen when a game starts: try `new club`',
    run: takeOver,
  },
  { ...ACTIONS.pgn, run: showPgn },
];

export const commandsOf = (state: GameState): GameCommands => [
  ...QUESTION_COMMANDS.map((command) => (shownOutcome(state) ? { ...command, label: undefined } : command)),
  ...TAKE_BACK_COMMANDS,
  ...LEAVING_COMMANDS,
  ...lessonCommands(state),
  ...ENDING_COMMANDS,
  ...OTHER_COMMANDS,
  ...browseCommands(state),
];

/** Whether it is legal can't be known until the computer has moved; whether it is a move at all can. */
function keepForLater(state: GameState, text: string): GameStep {
  const typed = parseTypedMove(state.played.game.position, text);
  if (typed.kind === 'refused' && typed.fault === 'invalid') return refuse(state, typed.message);
  return { state: { ...state, queued: [...state.queued, text] } };
}

function typedMove(state: GameState, text: string): GameStep {
  const isNow = isPresent(state);
  if (isNow && !isOn(state)) return refuse(state, 'The game is over. Type `new` for another, or `help`.');
  if (isNow && isThinking(state)) return keepForLater(state, text);
  if (!isNow && !canPlayOn(state)) return refuse(state, 'This is an earlier position: `back` returns to the game.');
  const { position, positions } = shownGame(state);
  if (!isHuman(state, position.turn)) {
    return refuse(state, `It is not your move here: \`${isNow ? 'go' : 'play on'}\` has your opponent move.`);
  }
  const reading = readMove(position, text, { earlier: positions });
  if ('effect' in reading) return { state: { ...state, queued: [] }, effects: [reading.effect] };
  return isNow ? playHumanMove(state, reading.move) : playOn(state, text);
}

export function readLine(state: GameState, text: string): GameStep {
  const step = runOrRefuse(commandsOf(state), state, text, state.now, state.settings);
  return step ?? typedMove(isInCoachLine(state) ? atPresent(state) : state, text);
}

/** Takes up what was typed ahead, once it is the player's turn. */
export function readQueued(state: GameState): GameStep {
  const [text, ...queued] = state.queued;
  if (text === undefined || isThinking(state) || !isPresent(state)) return { state };
  return chain({ ...state, queued }, (next) => readLine(next, text), readQueued);
}
