/** The questions before a game, and the way to everything else. */

import type { Activity, Step, Task } from '../../app/activity.ts';
import { type CommandEntry, type CommandTable, runCommand } from '../../app/commands.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import { lettersOf } from '../../app/letters.ts';
import type { Place } from '../../app/routes.ts';
import type { View } from '../../app/view.ts';
import { fieldsOf } from '../../board/term-fields.ts';
import {
  answered,
  answeredBare,
  LEVEL_FORMS,
  OPPONENTS,
  QUESTIONS,
  type Question,
  SIDES,
  type Terms,
  VARIANTS,
} from '../../board/terms.ts';
import { TIME_FORMS } from '../../chess/time-control.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import type { Language } from '../../chess/notation/letters.ts';
import { typedInEnglish } from '../../chess/notation/typed-letters.ts';
import { parseTypedMove } from '../../chess/notation/typed-move.ts';
import { counted, listInWords } from '../../chess/text.ts';
import type { GameResult, PlayedGame } from '../../records/games.ts';
import { levelAdvice, ratingAfter } from '../../records/rating.ts';

interface Setup {
  readonly terms: Terms;
  readonly places: readonly Place[];
  readonly drillsDue: number;
  readonly results: readonly GameResult[];
  readonly unfinished?: PlayedGame;
}

type DueEvent = { readonly type: 'due'; readonly count: number };
type SetupStep = Step<Setup, DueEvent>;

const countDue: Task<DueEvent> = {
  type: 'task',
  id: 'due',
  run: async ({ store, date }) => ({ type: 'due', count: await store.cards.dueCount(date()) }),
};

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
      { type: 'restart', activity: { to: 'play', terms: state.terms, move } },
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
    run: (state) => ({ state, effects: [{ type: 'restart', activity: { to: 'play', resume: unfinished } }] }),
  };
}

const commandsOf = ({ unfinished }: Setup): CommandTable<Setup, SetupStep> => [
  { name: 'start', aliases: ['play', 'new'], summary: 'Start the game', run: (state) => start(state) },
  ...QUESTIONS.map(questionCommand),
  ...(unfinished ? [resumeCommand(unfinished)] : []),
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
  const due = state.drillsDue > 0 ? `${counted(state.drillsDue, 'position')} from your games due` : undefined;
  const others = state.places
    .filter(({ isRoot }) => !isRoot)
    .map(({ title, summary, name }) => ({
      label: title,
      detail: name === 'drill' ? (due ?? `${summary}: none due`) : summary,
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

export function setupActivity(first: Setup): Activity<Setup, DueEvent> {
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
