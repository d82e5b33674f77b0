/** The player's mistakes, set up again one after another. */

import type { Activity, Input } from '../../app/activity.ts';
import { type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { refusal, say, textBlock } from '../../app/effects.ts';
import type { Menu, Message, View } from '../../app/view.ts';
import { moveListOf, playerLines } from '../../board/board-view.ts';
import { type Branch, branchInWords, branchOf, placeInWords, stepped } from '../../board/branch.ts';
import { readMove } from '../../board/read-move.ts';
import { colorName, opposite } from '../../chess/rules/piece.ts';
import { printable } from '../../chess/text.ts';
import type { Settings } from '../../records/settings.ts';
import {
  askHint,
  type Exercise,
  type ExerciseEvent,
  hear,
  isAsking,
  isOver,
  mistakeOf,
  pose,
  reveal,
  type Sitting,
  type Turn,
  tryMove,
} from './exercise.ts';
import { questionOf } from './feedback.ts';

const advance = (state: Exercise): Turn => pose(state, state.index + 1, state.recalls);
const isShowing = ({ branch }: Exercise): boolean => branch !== undefined;
const isSolved = (state: Exercise): boolean => state.answer !== undefined && !isShowing(state);

function step(state: Exercise, plies: number): Turn {
  const branch = stepped(state.branch as Branch, plies);
  return { state: { ...state, branch }, effects: [say({ text: placeInWords(branch) })] };
}

function show(state: Exercise): Turn {
  const branch = branchOf(mistakeOf(state).game, state.line ?? []);
  return { state: { ...state, branch }, effects: [say(lineMessage(branch))] };
}

const lineMessage = (branch: Branch): Message => ({ heading: 'The line', text: branchInWords(branch), tone: 'quiet' });

const COMMANDS: CommandTable<Exercise, Turn> = [
  {
    name: 'next',
    summary: 'The next move of the line',
    key: 'right',
    label: 'next',
    when: isShowing,
    run: (state) => step(state, 1),
  },
  {
    name: 'previous',
    aliases: ['prev'],
    summary: 'The move before',
    key: 'left',
    label: 'previous',
    when: isShowing,
    run: (state) => step(state, -1),
  },
  {
    name: 'back',
    summary: 'Leave the line',
    label: 'back',
    when: isShowing,
    run: (state) => ({ state: { ...state, branch: undefined } }),
  },
  { name: 'next', aliases: ['skip'], summary: 'The next position', label: 'next', when: isSolved, run: advance },
  {
    name: 'hint',
    summary: 'The idea, then the piece, then the move',
    key: 'H',
    label: 'hint',
    when: isAsking,
    run: askHint,
  },
  {
    name: 'show',
    summary: 'Play out the line on the board',
    label: 'show',
    when: (state) => (state.line?.length ?? 0) > 1 && !isShowing(state),
    run: show,
  },
  {
    name: 'answer',
    aliases: ['solution'],
    summary: 'Give up, and see the move',
    label: 'answer',
    when: isAsking,
    run: reveal,
  },
  {
    name: 'skip',
    aliases: ['next'],
    summary: 'Leave this position for now',
    label: 'skip',
    when: (state) => !isOver(state) && !isSolved(state),
    run: advance,
  },
  { name: 'done', summary: 'Leave', when: isOver, run: (state) => ({ state, effects: [{ type: 'close' }] }) },
];

function readLine(state: Exercise, text: string): Turn {
  if (!isAsking(state))
    return {
      state,
      effects: [
        refusal(
          isOver(state)
            ? 'There is no position to solve. Type `done` to leave.'
            : 'This one is answered. Type `next` to go on.',
        ),
      ],
    };
  const { game } = mistakeOf(state);
  const reading = readMove(game.position, text, { earlier: game.positions });
  return 'move' in reading ? tryMove(state, reading.move) : { state, effects: [reading.effect] };
}

function endView(state: Exercise): View {
  const known = state.recalls.filter((recall) => recall === 'known').length;
  const score = { text: `You solved ${known} of ${state.mistakes.length} at the first try, without help.` };
  const blocks = [...(state.mistakes.length > 0 ? [score] : []), { text: state.closing }].map(textBlock);
  const menu = { rows: [{ label: 'Done', command: 'done' }], submit: 'done' };
  return { title: state.title, panel: { title: state.title, blocks }, menu, commands: offered(COMMANDS, state) };
}

function messagesOf(state: Exercise): Message[] {
  const { answer, isThinking, messages, branch, comesBack } = state;
  const question = { text: questionOf(mistakeOf(state), state.isRetry) };
  if (isThinking) return [question, { text: 'Thinking...', tone: 'quiet' }];
  if (branch) return [...messages, lineMessage(branch)];
  if (answer === undefined) return [question, ...messages];
  return [
    ...messages,
    ...(comesBack ? [{ text: `This position comes back ${comesBack}.`, tone: 'quiet' } as const] : []),
  ];
}

function menuOf(state: Exercise): Menu | undefined {
  if (!isSolved(state)) return undefined;
  const next = { label: state.index + 1 < state.mistakes.length ? 'Next position' : 'Finish', command: 'next' };
  return {
    rows: [next, ...((state.line?.length ?? 0) > 1 ? [{ label: 'Play out the line', command: 'show' }] : [])],
    submit: 'next',
  };
}

/** No later move, mark, evaluation or motif is in it: any of them would give the answer away. */
function view(state: Exercise): View {
  if (isOver(state)) return endView(state);
  const { game, source } = mistakeOf(state);
  const { branch, answer } = state;
  const whole = branch?.game ?? (answer === undefined ? game : game.play(answer));
  const shown = whole.upTo(branch?.at ?? whole.moves.length);
  const you = game.position.turn;
  const players = playerLines(shown, (color) => ({
    name: color === opposite(you) ? 'Opponent' : 'You',
    detail: colorName(color),
  }));
  return {
    title: `${state.title}: ${printable(source)}`,
    board: {
      position: shown.position,
      orientation: you,
      lastMove: shown.lastMove,
      marks: branch ? [] : state.marks,
      isMovable: isAsking(state) && !branch,
      players,
    },
    moves: moveListOf(whole, shown.moves.length),
    panel: {
      title: state.title,
      tag: `${state.index + 1} of ${state.mistakes.length}`,
      blocks: messagesOf(state).map(textBlock),
    },
    menu: menuOf(state),
    commands: offered(COMMANDS, state),
  };
}

function update(state: Exercise, event: ExerciseEvent | Input, now: number, settings: Settings): Turn {
  if (event.type === 'line')
    return runCommand(COMMANDS, state, event.text, now, settings) ?? readLine(state, event.text);
  return event.type === 'pause' || event.type === 'resume' ? { state } : hear(state, event);
}

export function retryActivity(sitting: Sitting): Activity<Exercise, ExerciseEvent> {
  return { start: () => pose(sitting, 0, []), update, view };
}
