/** The questions before a game, and the way to everything else. */

import { startPosition } from '../../chess/notation/fen.ts';
import type { Language } from '../../chess/notation/letters.ts';
import { typedInEnglish } from '../../chess/notation/typed-letters.ts';
import { parseTypedMove } from '../../chess/notation/typed-move.ts';
import { listInWords } from '../../chess/text.ts';
import type { Activity, Loader, Step } from '../activity.ts';
import { TIME_FORMS } from '../clock.ts';
import { type CommandEntry, type CommandTable, runCommand } from '../commands.ts';
import { refusal, textBlock } from '../effects.ts';
import { resumeGame } from '../game/open.ts';
import { lettersOf } from '../letters.ts';
import type { GameResult, PlayedGame } from '../library/records.ts';
import { countDue, type DueEvent, placeCommands, places } from '../places.ts';
import { levelAdvice, ratingAfter } from '../rating.ts';
import type { View } from '../view.ts';
import { fieldsOf } from './fields.ts';
import {
  answered,
  answeredBare,
  LEVEL_FORMS,
  OPPONENTS,
  QUESTIONS,
  type Question,
  SIDES,
  startGame,
  type Terms,
  termsOf,
  VARIANTS,
  withAnswers,
} from './terms.ts';

interface Setup {
  readonly terms: Terms;
  readonly drillsDue: number;
  readonly results: readonly GameResult[];
  readonly unfinished?: PlayedGame;
}

type SetupStep = Step<Setup, DueEvent>;

const CHOICES: Readonly<Record<Question, string>> = {
  opponent: listInWords(OPPONENTS, 'or'),
  level: LEVEL_FORMS,
  color: listInWords(SIDES, 'or'),
  time: `none, or ${TIME_FORMS}`,
  variant: listInWords(VARIANTS, 'or'),
};

function start(state: Setup, move?: string): SetupStep {
  const { engine: _, ...answers } = state.terms;
  const change = { ...answers, opponent: answers.opponent === 'human' ? 'human' : 'computer' };
  return {
    state,
    effects: [
      { type: 'settings', change },
      { type: 'restart', activity: startGame(state.terms, { move }) },
    ],
  };
}

function questionCommand(question: Question): CommandEntry<Setup, SetupStep> {
  return {
    name: question,
    aliases: question === 'color' ? ['colour'] : question === 'level' ? ['rating'] : [],
    argument: 'VALUE',
    summary: `One of: ${CHOICES[question]}`,
    run(state, word) {
      const terms = answered(state.terms, question, word);
      return terms
        ? { state: { ...state, terms } }
        : { state, effects: [refusal(`The ${question} is ${CHOICES[question]}.`)] };
    },
  };
}

function resumeCommand(unfinished: PlayedGame): CommandEntry<Setup, SetupStep> {
  return {
    name: 'back',
    aliases: ['resume', 'continue'],
    summary: 'Go back to the unfinished game',
    run: (state) => ({ state, effects: [{ type: 'restart', activity: resumeGame(unfinished) }] }),
  };
}

const commandsOf = ({ drillsDue, unfinished }: Setup): CommandTable<Setup, SetupStep> => [
  { name: 'start', aliases: ['play', 'new'], summary: 'Start the game', run: (state) => start(state) },
  ...QUESTIONS.map(questionCommand),
  ...(unfinished ? [resumeCommand(unfinished)] : []),
  ...placeCommands<Setup>(drillsDue),
];

/** An answer needs no command before it, and a first move starts the game. */
function readBare(state: Setup, text: string, language: Language): SetupStep {
  const terms = answeredBare(state.terms, text.toLowerCase());
  if (terms) return { state: { ...state, terms } };
  const move = typedInEnglish(text, language, startPosition());
  if (parseTypedMove(startPosition(), move).kind === 'move') return start(state, move);
  return { state, effects: [refusal('Press Enter to start, or type an answer such as `club`, `black` or `5+3`.')] };
}

function viewOf(state: Setup): View {
  const { results, unfinished } = state;
  const resume = unfinished ? [{ label: 'Resume', detail: 'Go back to the unfinished game', command: 'back' }] : [];
  const rating = ratingAfter(results);
  const news = [rating && `Your rating is about ${rating}.`, levelAdvice(results)?.text].filter(Boolean).join(' ');
  const others = places(state.drillsDue).map(({ title, summary, name }) => ({
    label: title,
    detail: summary,
    command: name,
  }));
  return {
    title: 'New game',
    panel: {
      title: 'New game',
      tag: 'chess-coach',
      blocks: [textBlock({ text: `${news} Press Enter to start.`.trim() })],
    },
    menu: { rows: [...fieldsOf(state.terms, results), ...resume, ...others], submit: 'start' },
    commands: commandsOf(state),
  };
}

function setupActivity(first: Setup): Activity<Setup, DueEvent> {
  return {
    start: () => ({ state: first, effects: [countDue] }),
    update(state, event, now, settings) {
      if (event.type === 'line')
        return (
          runCommand(commandsOf(state), state, event.text, now, settings) ??
          readBare(state, event.text, lettersOf(settings))
        );
      if (event.type === 'due') return { state: { ...state, drillsDue: event.count } };
      return { state, effects: event.type === 'resume' ? [countDue] : [] };
    },
    view: viewOf,
  };
}

/** The set-up, with `terms` as its answers; through a pipe, the game on those terms. */
export function openSetup(terms: Terms): Loader {
  return async (services) => {
    if (services.isPiped) return startGame(terms)(services);
    const { games } = services.store;
    return setupActivity({ terms, drillsDue: 0, results: games.results(), unfinished: games.unfinished() });
  };
}

/** What follows `played`: the set-up, or at once the game that `words` describe. */
export function nextGame(played: PlayedGame, words: string): Loader {
  return async (services) => {
    const settings = services.store.settings.read();
    const terms = withAnswers(termsOf(played, settings), words);
    if (words) return startGame(terms)(services);
    return openSetup(settings.color === 'random' ? { ...terms, color: 'random' } : terms)(services);
  };
}
