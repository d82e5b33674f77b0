/** The commands of every exercise. */

import { ACTIONS } from '../../app/actions.ts';
import type { CommandEntry, CommandTable } from '../../app/commands.ts';
import { say } from '../../app/effects.ts';
import { isAtLineEnd } from '../navigator.ts';
import { placeInWords, steppingCommands } from '../stepping.ts';
import { lineToShow, navigatorOf, pgn, show, stepTo, why } from './lines.ts';
import { advance, giveUp, hint, retry } from './loop.ts';
import { amended, attemptOf, hasBoard, hasMoves, isOpen, isOver, type Training, type Turn } from './state.ts';

export type Commands = CommandTable<Training, Turn>;

const NOT_SOLVING = 'is for a move that is still to be found: `retry` goes back to one, and `next` goes on';

const isStepping = (state: Training): boolean => hasBoard(state) && attemptOf(state).stepping !== undefined;
const canSolve = (state: Training): boolean => isOpen(state) && attemptOf(state).exercise.slip === undefined;

const NAVIGATION = steppingCommands({ navigatorOf, moveTo: stepTo, sideOf: (state) => state.attempt?.exercise.you });
const FORWARD = NAVIGATION.find(({ name }) => name === 'next') as CommandEntry<Training, Turn>;

/** The arrow key must never leave an exercise, so it runs `forward`, which only steps. */
const STEPPING: Commands = NAVIGATION.filter(({ name }) => name !== 'back').map((command) =>
  command === FORWARD ? { ...command, name: 'forward', aliases: ['>'] } : command,
);

/** Returns from a page or a line to the exercise's position. */
function comeBack(state: Training): Turn {
  const { home, exercise } = attemptOf(state);
  return {
    state: { ...amended(state, { stepping: undefined }), page: undefined },
    effects: [say(...(exercise.prompt.length > 0 ? exercise.prompt : [{ text: placeInWords(home) }]))],
  };
}

function readText(state: Training): Turn {
  const { text } = state.series;
  return { state: { ...amended(state, { messages: [] }), isTextShown: true }, effects: text && [say(text)] };
}

/** A command has a label, and so a place in the bar of keys, only while it is of use. */
export function commandsFor(state: Training): Commands {
  const { attempt } = state;
  const labelIf = (isUseful: unknown, label: string): string | undefined => (isUseful ? label : undefined);
  const hasErred = attempt?.exercise.slip !== undefined || attempt?.exercise.end === 'failed';
  return [
    { ...ACTIONS.hint, when: canSolve, unless: NOT_SOLVING, run: hint },
    {
      name: 'show',
      summary: 'Play out the solution, or the answer to a wrong try',
      label: labelIf(attempt && lineToShow(attempt) && !attempt.stepping, 'show'),
      when: hasMoves,
      run: show,
    },
    {
      ...ACTIONS.why,
      argument: '[that]',
      summary: 'The point or the fault of your last move; `why that`, of the reply',
      label: labelIf(isOver(state), 'why'),
      when: hasMoves,
      run: (state, argument) => why(state, argument !== ''),
    },
    {
      name: 'retry',
      aliases: ['again'],
      summary: 'Go back to the move that went wrong, or to the start',
      label: labelIf(hasErred, 'retry'),
      when: hasBoard,
      run: retry,
    },
    {
      name: 'answer',
      aliases: ['solution', 'give up', 'resign'],
      summary: 'Give up, and see the solution',
      label: 'answer',
      when: canSolve,
      unless: NOT_SOLVING,
      run: giveUp,
    },
    {
      name: 'next',
      argument: '[N]',
      summary: 'The next move of a line that you are stepping through, or else the next exercise',
      when: hasBoard,
      run(state, count, ...rest) {
        const { stepping } = attemptOf(state);
        const steps = count !== '' || (stepping && !(isOver(state) && isAtLineEnd(stepping)));
        return steps && hasMoves(state) ? FORWARD.run(state, count, ...rest) : advance(state);
      },
    },
    {
      name: 'skip',
      aliases: ['continue'],
      summary: 'Leave this one for now',
      label: 'skip',
      when: isOpen,
      run: advance,
    },
    {
      name: 'continue',
      aliases: ['skip', 'new'],
      summary: 'The next exercise',
      key: 'N',
      label: 'continue',
      when: isOver,
      run: advance,
    },
    ...STEPPING.map((command) => (isStepping(state) ? command : { ...command, label: undefined })),
    {
      ...ACTIONS.back,
      summary: 'Return to the exercise',
      when: (state) => isStepping(state) || (state.attempt !== undefined && state.page !== undefined),
      run: comeBack,
    },
    {
      name: 'text',
      aliases: ['lesson'],
      summary: "Read the lesson's text again",
      label: 'text',
      when: (state) => hasBoard(state) && state.series.text !== undefined,
      unless: 'is for a lesson or an endgame drill',
      run: readText,
    },
    { ...ACTIONS.pgn, when: hasMoves, run: pgn },
    { name: 'done', summary: 'Leave', run: (state) => ({ state, effects: [{ type: 'close' }] }) },
  ];
}
