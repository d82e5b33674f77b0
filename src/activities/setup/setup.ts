/** The questions before a game. */

import type { Activity, Step } from '../../app/activity.ts';
import { type CommandEntry, type CommandTable, runCommand } from '../../app/commands.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import { lettersOf } from '../../app/letters.ts';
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
import { startPosition } from '../../chess/notation/fen.ts';
import type { Language } from '../../chess/notation/letters.ts';
import { typedInEnglish } from '../../chess/notation/typed-letters.ts';
import { parseTypedMove } from '../../chess/notation/typed-move.ts';
import type { Game } from '../../chess/rules/game.ts';
import { listInWords } from '../../chess/text.ts';
import { TIME_FORMS } from '../../chess/time-control.ts';
import type { PlayedGame } from '../../records/games.ts';

interface Setup {
  readonly terms: Terms;
  /** The player's. */
  readonly rating?: number;
  /** A word on which level to try. */
  readonly advice?: string;
  readonly unfinished?: PlayedGame;
  /** Play starts at its end, and the answers are not remembered. */
  readonly game?: Game;
}

type SetupStep = Step<Setup, never>;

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
      { type: 'settings', change: state.game ? {} : change },
      { type: 'restart', activity: { to: 'play', terms: state.terms, game: state.game, move } },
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
  const position = state.game?.position ?? startPosition();
  const move = typedInEnglish(text, language, position);
  if (parseTypedMove(position, move).kind === 'move') return start(state, move);
  return { state, effects: [refusal('Press Enter to start, or type an answer such as `club`, `black` or `5+3`.')] };
}

function viewOf(state: Setup): View {
  const { terms, rating, advice, unfinished } = state;
  const resume = unfinished ? [{ label: 'Resume', detail: 'Go back to the unfinished game', command: 'back' }] : [];
  const text = [rating && `Your rating is about ${rating}.`, advice, 'Press Enter to start.'].filter(Boolean).join(' ');
  return {
    title: 'New game',
    panel: { title: state.game ? 'Play from here' : 'New game', tag: 'chess-coach', blocks: [textBlock({ text })] },
    menu: { rows: [...fieldsOf(terms, rating).slice(0, state.game ? -1 : undefined), ...resume], submit: 'start' },
    commands: commandsOf(state),
  };
}

export function setupActivity(first: Setup): Activity<Setup, never> {
  return {
    start: () => ({ state: first }),
    update(state, event, now, settings) {
      if (event.type !== 'line') return { state };
      return (
        runCommand(commandsOf(state), state, event.text, now, settings) ??
        readBare(state, event.text, lettersOf(settings))
      );
    },
    view: viewOf,
  };
}
