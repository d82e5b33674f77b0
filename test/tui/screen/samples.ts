import type { Block, BoardView, Command, View } from '../../../src/app/view.ts';
import { moveListOf, playerLines } from '../../../src/board/board-view.ts';
import { BLACK, WHITE } from '../../../src/chess/rules/piece.ts';
import { parseSquare } from '../../../src/chess/rules/square.ts';
import { gameOf } from '../../support/games.ts';

export const square = (name: string) => parseSquare(name) as number;

const COMMANDS: Command[] = [
  { name: 'hint', summary: 'A hint', key: 'H', label: 'hint' },
  { name: 'undo', summary: 'Take back', key: 'U', label: 'take back' },
  { name: 'new', summary: 'New game', key: 'N', label: 'new game' },
  { name: 'previous', summary: 'Step back', key: 'pageup' },
  { name: 'what if', argument: 'MOVE', summary: 'Try a move' },
  { name: 'why', summary: 'The reason' },
  { name: 'help', summary: 'Help', key: '?', label: 'help' },
];

export const BLOCKS: Block[] = [
  {
    kind: 'text',
    heading: 'Hint 1 of 3',
    tone: 'hint',
    text: 'Count who attacks f7, and who defends it. `H` says more.',
  },
  {
    kind: 'bars',
    heading: 'Who stands better',
    bars: [
      { label: 'Threats', value: 0.7 },
      { label: 'Same piece twice', value: -0.2 },
    ],
  },
  {
    kind: 'chart',
    heading: 'Winning chances',
    values: [50, 55, 52, 60, 40, 20, 25, 70, 90, 100],
    range: [0, 100],
    cursor: 4,
    summary: '',
  },
  {
    kind: 'table',
    heading: 'Openings',
    columns: ['Opening', 'Games', 'Score'],
    rows: [
      ['Sicilian Defence: Najdorf Variation', '12', '58%'],
      ['王翼弃兵', '3', '100%'],
    ],
  },
  { kind: 'progress', heading: 'Reviewing', done: 3, total: 8 },
];

export function gameView(moves = '', fen?: string): View {
  const game = gameOf(moves, fen);
  const players = playerLines(game, (color) => ({
    name: color === BLACK ? 'Computer' : 'You',
    detail: color === BLACK ? 'Casual' : 'White',
    clock: { milliseconds: 598_000, isRunning: false },
  }));
  return {
    title: 'Game',
    board: {
      position: game.position,
      orientation: WHITE,
      lastMove: game.moves.at(-1),
      marks: [],
      isMovable: true,
      players,
      chances: 62,
    },
    moves: {
      ...moveListOf(game),
      tag: 'Italian Game',
      entries: moveListOf(game).entries.map((entry, ply) => ({ ...entry, command: `goto ${ply + 1}` })),
    },
    panel: { title: 'Coach', tag: 'Opening', blocks: BLOCKS },
    commands: COMMANDS,
  };
}

const LEVELS = ['Beginner', 'Casual', 'Club', 'Strong', 'Expert', 'Master'];

export const FORM: View = {
  title: 'New game',
  menu: {
    submit: 'start',
    rows: [
      {
        label: 'Level',
        selected: 1,
        choices: LEVELS.map((label) => ({ label, detail: `About ${label}`, command: label })),
      },
      { label: 'You play', selected: 0, choices: ['White', 'Black'].map((label) => ({ label, command: label })) },
      { label: 'Your games', detail: '12 kept', command: 'games' },
    ],
  },
  commands: COMMANDS.slice(-1),
};

export const LIST: View = {
  title: 'Games',
  menu: {
    heading: 'Newest first',
    rows: Array.from({ length: 500 }, (_, n) => ({
      label: `Game ${n}`,
      detail: `1-0\tRuy Lopez`,
      command: `open ${n}`,
    })),
  },
  commands: COMMANDS.slice(-1),
};

export const PAGE: View = {
  title: 'Progress',
  panel: { title: 'Progress', blocks: [...BLOCKS, ...BLOCKS, { kind: 'text', text: 'The last line.' }] },
  commands: COMMANDS.slice(-1),
};

export const withBoard = (view: View, change: Partial<BoardView>): View => ({
  ...view,
  board: view.board && { ...view.board, ...change },
});
