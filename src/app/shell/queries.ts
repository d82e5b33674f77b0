/** Questions about the board that is shown, whichever activity shows it. */

import { makeFen } from '../../chess/notation/fen.ts';
import { numbered } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { fromSquare, landingSquare } from '../../chess/rules/move.ts';
import { COLORS, colorName, parseRole, ROLES, roleName, sideWord } from '../../chess/rules/piece.ts';
import { parseSquare, squareAt, squareName } from '../../chess/rules/square.ts';
import { capitalised, counted, listInWords } from '../../chess/text.ts';
import { timeInWords } from '../../chess/time-control.ts';
import type { Settings } from '../../records/settings.ts';
import type { NamedCommand } from '../commands.ts';
import { refusal, textBlock, verbatim } from '../effects.ts';
import type { Block, BoardView, MoveEntry, MoveLine, MoveList, PlayerLine, View } from '../view.ts';
import { attackersInWords, diagram, EIGHT, piecesInWords, squaresInWords, turnInWords } from './board-words.ts';
import type { CommonCommand } from './page.ts';

interface Asked {
  readonly board: BoardView;
  readonly moves?: MoveList;
  /** In lower case. */
  readonly argument: string;
  readonly settings: Settings;
}

interface Query extends NamedCommand {
  /** An argument to suggest when `answer` can't use the one given, and returns undefined. */
  readonly example?: string;
  answer(asked: Asked): string | readonly Block[] | undefined;
}

function board({ board: { position, orientation, hides }, settings }: Asked): Block[] {
  const pieces = settings.words
    ? textBlock({ text: piecesInWords(position) })
    : diagram(position, orientation, hides === 'coordinates');
  return [pieces, textBlock({ text: turnInWords(position) })];
}

function legal({ board: { position }, argument }: Asked): string | undefined {
  const from = parseSquare(argument);
  if (argument && from === undefined) return undefined;
  const moves = position.legalMoves().filter((move) => from === undefined || fromSquare(move) === from);
  const sans = moves.map((move) => makeSan(position, move)).sort();
  return sans.length > 0 ? sans.join(', ') : `No legal moves${argument && ` from ${argument}`}.`;
}

/** As in PGN, with variations in brackets; in words, they are named instead, since a screen reader skips brackets. */
function movesInWords({ firstPly, entries }: MoveLine, isInWords: boolean): string {
  const words = entries.flatMap(({ san, mark = '', variations = [] }, index) => {
    const ply = firstPly + index;
    const isNumbered = index === 0 || ply % 2 === 0 || entries[index - 1].variations?.length;
    const lines = variations.map((line) => movesInWords(line, isInWords));
    return [
      isNumbered ? numbered(ply, san + mark) : san + mark,
      ...lines.map((line) => (isInWords ? `variation: ${line}; end of variation` : `(${line})`)),
    ];
  });
  return words.join(isInWords ? '; ' : ' ');
}

const moveList = ({ moves, settings }: Asked): string =>
  moves?.entries.length ? movesInWords(moves, settings.words) : 'No moves yet.';

const allEntries = ({ entries }: MoveLine): MoveEntry[] =>
  entries.flatMap((entry) => [entry, ...(entry.variations ?? []).flatMap(allEntries)]);

function lastMove({ board: { position, lastMove: move }, moves }: Asked): string {
  const path = move === undefined ? '' : `from ${squareName(fromSquare(move))} to ${squareName(landingSquare(move))}`;
  const played = [moves && allEntries(moves).find(({ isCurrent }) => isCurrent)?.san, path].filter(Boolean).join(', ');
  return `${played ? `${colorName(COLORS[1 - position.turn])} played ${played}.` : 'No moves yet.'} ${turnInWords(position)}`;
}

function clocks({ board: { players } }: Asked): string {
  const times = COLORS.flatMap((color) => {
    const clock = players?.[color].clock;
    return clock ? `${colorName(color)} has ${timeInWords(clock.milliseconds)}.` : [];
  });
  return times.join(' ') || 'There is no clock.';
}

function material({ board: { position, players } }: Asked): string {
  const taken = ({ captured = [] }: PlayerLine): string[] =>
    [...new Set(captured)].map((role) => counted(captured.filter((one) => one === role).length, roleName(role)));
  const sides = COLORS.flatMap((color) =>
    players?.[color].captured?.length ? `${colorName(color)} has taken ${listInWords(taken(players[color]))}.` : [],
  );
  const leader = COLORS.find((color) => position.materialLead(color) > 0);
  const lead =
    leader === undefined
      ? 'Material is level.'
      : `${colorName(leader)} leads by ${counted(position.materialLead(leader), 'point')}.`;
  return [...sides, lead].join(' ');
}

function where({ board: { position }, argument }: Asked): string | undefined {
  const words = argument.split(' ').filter((word) => !['', 'is', 'are', 'the'].includes(word));
  const color = COLORS.find((side) => sideWord(side) === words[0]);
  const name = words.slice(color === undefined ? 0 : 1).join(' ');
  const role = parseRole(name) ?? ROLES.find((one) => [roleName(one), `${roleName(one)}s`].includes(name));
  return name && !role ? undefined : piecesInWords(position, color === undefined ? COLORS : [color], role);
}

function rank({ board: { position }, argument }: Asked): string | undefined {
  const squares = EIGHT.map((file) => squareAt(file, Number(argument) - 1));
  return /^[1-8]$/.test(argument) ? squaresInWords(position, `Rank ${argument}`, squares) : undefined;
}

function file({ board: { position }, argument }: Asked): string | undefined {
  const first = parseSquare(`${argument}1`);
  if (first === undefined) return undefined;
  const squares = EIGHT.map((row) => squareAt(first, row));
  return squaresInWords(position, `File ${argument}`, squares);
}

function attackers({ board: { position }, argument }: Asked): string | undefined {
  const square = parseSquare(argument);
  return square === undefined ? undefined : attackersInWords(position, square);
}

const TABLE: readonly Query[] = [
  { name: 'board', summary: 'The whole position', answer: board },
  { name: 'moves', aliases: ['history'], summary: 'The moves so far', answer: moveList },
  { name: 'last', summary: 'The last move', answer: lastMove },
  { name: 'legal', argument: '[SQUARE]', example: 'g1', summary: 'The legal moves', answer: legal },
  { name: 'clock', aliases: ['clocks'], summary: 'The time left', answer: clocks },
  { name: 'material', aliases: ['captured'], summary: 'What each side has taken', answer: material },
  {
    name: 'where',
    aliases: ['pieces'],
    argument: '[PIECE]',
    example: 'white knights',
    summary: 'Where a kind of piece stands',
    answer: where,
  },
  { name: 'rank', argument: 'N', example: '4', summary: 'What stands on a rank', answer: rank },
  { name: 'file', argument: 'LETTER', example: 'e', summary: 'What stands on a file', answer: file },
  {
    name: 'square',
    aliases: ['attackers', 'defenders', 'attacks', 'defends'],
    argument: 'SQUARE',
    example: 'e4',
    summary: 'What attacks and defends a square',
    answer: attackers,
  },
  { name: 'fen', summary: 'The position as FEN', answer: (asked) => [verbatim(makeFen(asked.board.position))] },
];

function commandFor({ answer, example, ...command }: Query): CommonCommand {
  return {
    ...command,
    group: 'board',
    when: (view) => view.board !== undefined && !view.board.edited,
    run(view: View, argument, _now, settings) {
      const found =
        view.board && answer({ board: view.board, moves: view.moves, argument: argument.toLowerCase(), settings });
      if (!found) return { effects: [refusal(`Try it like this: \`${command.name} ${example}\`.`)] };
      const blocks = typeof found === 'string' ? [textBlock({ text: found })] : found;
      return { page: () => ({ title: capitalised(command.name), blocks, isBesideBoard: true }) };
    },
  };
}

export const QUERIES: readonly CommonCommand[] = TABLE.map(commandFor);
