import { capitalised } from '../../chess/text.ts';
import { PRINCIPLES } from '../../engine/eval/principles.ts';
import { ACTIONS } from '../actions.ts';
import { grouped } from '../commands.ts';
import { textBlock } from '../effects.ts';
import { lettersOf } from '../letters.ts';
import type { Block, Choice, Command, View } from '../view.ts';
import type { CommonCommand, Page } from './page.ts';
import { pieceValues, RULES } from './rules.ts';

const KEYS = [
  ['Arrows', 'Move the cursor; Enter or Space picks a piece up and puts it down'],
  ['Mouse', 'Click or drag a piece'],
  ['Tab', 'Complete what you are typing; on an empty prompt, the menu'],
  ['Esc', 'Clear the selection, or go back'],
  ['Ctrl-F/B', 'Scroll by a page; Shift-Down/Up and the mouse wheel by lines'],
  ['Shift-Left/Right', 'Scroll the moves'],
  ['Ctrl-P/N', 'Lines typed earlier'],
  ['Ctrl-A/E/U/K/W', 'Edit the line'],
  ['Ctrl-L/Z/C', 'Redraw, suspend, quit'],
];

const TYPING = 'Type a move such as `e4`, `Nf3`, `exd5`, `O-O` or `g1f3`, then Enter.';
const READING = 'To read more, type `rules`, `values` or `principles`.';

const usageOf = ({ name, argument }: Command): string => (argument ? `${name} ${argument}` : name);

function helpRow(command: Command): string[] {
  const { summary, key } = command;
  return [usageOf(command), key ? `${summary} (${capitalised(key).replace(/^Page/, 'Page ')})` : summary];
}

function helpPage({ board, commands }: View): Page {
  const blocks: Block[] = [
    textBlock({ text: board ? `${TYPING} ${READING}` : READING }),
    ...grouped(commands).map(
      (group): Block => ({ kind: 'table', heading: group.title, rows: group.commands.map(helpRow) }),
    ),
    { kind: 'table', heading: 'Keys on the screen', rows: KEYS },
  ];
  return { title: 'Help', blocks };
}

function principlesPage(): Page {
  const blocks = (['all', 'opening', 'middlegame', 'endgame'] as const).map(
    (phase): Block => ({
      kind: 'table',
      heading: phase === 'all' ? 'Always' : capitalised(phase),
      rows: Object.values(PRINCIPLES)
        .filter((principle) => principle.phase === phase)
        .map(({ title, idea }) => [title, idea]),
    }),
  );
  return { title: 'Principles', blocks };
}

/** A command that needs an argument answers its bare name with an example. */
function menuPage({ commands }: View): Page {
  const rows = grouped(commands)
    .flatMap((group) => group.commands)
    .filter(({ name }) => name !== 'menu')
    .map((command): Choice => ({ label: command.name, detail: command.summary, command: command.name }));
  return { title: 'Menu', blocks: [], menu: { rows }, isBesideBoard: true };
}

export const HELP_COMMANDS: readonly CommonCommand[] = [
  { name: 'menu', group: 'help', summary: 'Pick from every command', label: 'menu', run: () => ({ page: menuPage }) },
  { ...ACTIONS.help, run: () => ({ page: helpPage }) },
  {
    name: 'rules',
    aliases: ['help rules'],
    group: 'help',
    summary: 'How chess is played',
    run: () => ({
      page: (_, settings) => ({
        title: 'Rules',
        blocks: [...RULES.map(textBlock), ...pieceValues(lettersOf(settings))],
      }),
    }),
  },
  {
    name: 'values',
    aliases: ['help values'],
    group: 'help',
    summary: 'What each piece is worth',
    run: () => ({ page: (_, settings) => ({ title: 'Piece values', blocks: pieceValues(lettersOf(settings)) }) }),
  },
  {
    name: 'principles',
    aliases: ['help principles'],
    group: 'help',
    summary: 'What the coach judges by',
    run: () => ({ page: principlesPage }),
  },
];
