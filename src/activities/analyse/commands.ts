/** The analysis board's table of commands. */
import { ACTIONS } from '../../app/actions.ts';
import type { Task } from '../../app/activity.ts';
import { notice } from '../../app/effects.ts';
import { lettersOf } from '../../app/letters.ts';
import { askCoach, type CoachQuestion, questionCommands, THINKING } from '../../board/questions.ts';
import { readMoves } from '../../board/read-move.ts';
import { steppingCommands } from '../../board/stepping.ts';
import { verdictMessage } from '../../board/verdicts.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import { EDIT_COMMANDS } from './annotate.ts';
import { lookAtBoard, moveTo, showing } from './change.ts';
import { setUp } from './editor.ts';
import { searchNow } from './engine-panel.ts';
import { exploreAgain, exploreIn } from './explorer-panel.ts';
import { REPERTOIRE_COMMANDS } from './repertoire.ts';
import {
  type AnalysisEvent,
  type AnalysisState,
  type Commands,
  placeOf,
  refuse,
  shownGame,
  type Turn,
  toldOfFault,
} from './state.ts';
import { STUDY_COMMANDS } from './studies.ts';

const OVER = 'The game is over in this position.';

const ask = (state: AnalysisState, question: CoachQuestion): Turn => ({
  state: { ...state, aside: THINKING, list: undefined },
  effects: [askCoach(question, {}, async (services) => (await services.analysis()).coach)],
});

function whatIf(state: AnalysisState, text: string): Turn {
  if (!text) return refuse(state, 'Name the move to try, or a line: `what if Nf3`, `what if Nf3 d5 d4`.');
  const game = shownGame(state);
  const reading = readMoves(game.position, text, { earlier: game.positions, command: ACTIONS.whatIf.name });
  if ('effect' in reading) return { state, effects: [reading.effect] };
  return ask(state, async (coach, asking) => {
    const explanation = await coach.whatIf(game, reading.moves, asking);
    return { ...verdictMessage(explanation), heading: 'What if', squares: explanation.squares };
  });
}

function lines(state: AnalysisState): Turn {
  const game = shownGame(state);
  if (game.position.legalMoves().length === 0) return refuse(state, OVER);
  return { state: { ...state, source: undefined, aside: undefined, list: undefined }, effects: [searchNow(game)] };
}

function explore(state: AnalysisState, where: string): Turn {
  const { position } = shownGame(state);
  if (where.toLowerCase() === 'off')
    return showing({ ...state, source: undefined }, state.study, 'The explorer is closed.');
  const task = state.source && !where ? exploreAgain(state.source, position, true) : exploreIn(where, position);
  return { state: { ...state, aside: undefined, list: undefined }, effects: [task] };
}

/** It opens on a board of its own, at this position. */
function openExample(state: AnalysisState, number: string): Turn {
  const { source, explored } = state;
  const example = explored?.examples[Number(number) - 1];
  if (!source || !example) return refuse(state, 'Give the number of a game that the explorer lists, as in `game 1`.');
  const { position } = shownGame(state);
  return {
    state,
    effects: [
      {
        type: 'open',
        activity: async () => ({ to: 'analyse', trees: [await source.explorer.read(example)], at: position }),
      },
    ],
  };
}

function engine(before: AnalysisState, text: string): Turn {
  const word = text.toLowerCase();
  if (['', 'on', 'off'].includes(word)) {
    const state = { ...before, isEngineOff: word === '' ? !before.isEngineOff : word === 'off', engine: undefined };
    return { state, effects: [notice(`The engine is ${state.isEngineOff ? 'off' : 'on'}.`), ...lookAtBoard(state)] };
  }
  const task: Task<AnalysisEvent> = {
    type: 'task',
    id: 'choosing an engine',
    async run(services) {
      if (word === 'own') return { type: 'engine chosen', command: '' };
      const command = await services.fullCommand(text);
      const outside = await services.outsideEngine(command);
      await outside.start();
      return { type: 'engine chosen', command, name: outside.name };
    },
    failed: toldOfFault,
  };
  return { state: before, effects: [task] };
}

function play(state: AnalysisState, words: string): Turn {
  const game = shownGame(state);
  return outcomeOf(game)
    ? refuse(state, OVER)
    : { state, effects: [{ type: 'open', activity: { to: 'setup', game, words } }] };
}

function dismiss(state: AnalysisState): Turn {
  const turn = showing({ ...state, indexing: undefined }, state.study);
  return { ...turn, effects: [{ type: 'cancel', id: 'indexing' }, ...(turn.effects ?? [])] };
}

export const COMMANDS: Commands = [
  {
    ...ACTIONS.back,
    when: ({ aside, list, indexing }) => Boolean(aside || list) || indexing !== undefined,
    run: dismiss,
  },
  ...steppingCommands({ navigatorOf: placeOf, moveTo }),
  { name: 'lines', group: 'coach', summary: "The engine's three best lines, with the coach's reasons", run: lines },
  {
    name: 'explore',
    argument: '[FILE]',
    group: 'coach',
    summary: 'What was played here: in your games, as `white` or `black`, or in a file',
    label: 'explore',
    run: explore,
  },
  {
    name: 'game',
    argument: 'N',
    summary: 'Open a game that the explorer lists',
    when: ({ explored }) => Boolean(explored?.examples.length),
    unless: 'is for a game that `explore` lists',
    run: openExample,
  },
  ...questionCommands({ gameOf: shownGame, ask }),
  { ...ACTIONS.whatIf, run: whatIf },
  {
    name: 'engine',
    argument: '[FILE]',
    group: 'settings',
    summary: 'Turn the engine `on` or `off`, or choose another by its path, or our `own`',
    run: engine,
  },
  ...EDIT_COMMANDS,
  {
    name: 'setup',
    aliases: ['set up'],
    argument: '[PIECES]',
    group: 'study',
    summary: 'Set up a position, as in `setup Kg1 a2 / Kg8 black`',
    label: 'setup',
    run: (state, text, _, settings) => setUp(state, text, lettersOf(settings)),
  },
  { ...ACTIONS.playFromHere, argument: '[TERMS]', run: play },
  ...STUDY_COMMANDS,
  ...REPERTOIRE_COMMANDS,
];
