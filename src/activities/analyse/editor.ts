/** The position editor. */
import { ACTIONS } from '../../app/actions.ts';
import { say, textBlock } from '../../app/effects.ts';
import { lettersOf } from '../../app/letters.ts';
import type { Block, View } from '../../app/view.ts';
import { InputError } from '../../chess/errors.ts';
import { parseFen, startPosition } from '../../chess/notation/fen.ts';
import type { Language } from '../../chess/notation/letters.ts';
import { parsePlacedPiece } from '../../chess/notation/piece-list.ts';
import { Game } from '../../chess/rules/game.ts';
import {
  BLACK,
  COLORS,
  type Color,
  colorName,
  colorOf,
  EMPTY,
  pieceOf,
  ROLES,
  roleLetter,
  roleName,
  roleOf,
  sideWord,
  WHITE,
} from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { parseSquare, squareName } from '../../chess/rules/square.ts';
import { capitalised } from '../../chess/text.ts';
import { lookAtBoard, showing } from './change.ts';
import { castlingOf, type Diagram, diagramOf, parseDiagram, positionOf } from './diagram.ts';
import { type AnalysisState, type Commands, refuse, shownGame, type Turn } from './state.ts';
import { startChapter } from './studies.ts';

const HELP = 'Type pieces such as `white Kg1 a2` or `black Qc6`, or pick a piece and then its squares.';

const diagramIn = ({ diagram }: AnalysisState): Diagram => diagram as Diagram;

function listOf({ pieces }: Diagram, color: Color): string {
  const placed = pieces.flatMap((piece, square) =>
    piece !== EMPTY && colorOf(piece) === color ? [{ role: roleOf(piece), square }] : [],
  );
  const words = placed
    .sort((a, b) => b.role - a.role)
    .map(({ role, square }) => roleLetter(role).replace('P', '') + squareName(square));
  return `${colorName(color)}: ${words.join(' ') || 'nothing'}.`;
}

function statusOf(diagram: Diagram): string {
  const found = positionOf(diagram);
  const enPassant = diagram.enPassant && diagram.enPassant !== '-' ? `, en passant on ${diagram.enPassant}` : '';
  const rights = `${colorName(diagram.turn)} to move, castling ${castlingOf(diagram).replace('-', 'none')}${enPassant}.`;
  return `${rights} ${typeof found === 'string' ? `Not yet possible: ${found}.` : '`done` analyses it, and `play` plays it out.'}`;
}

function changed(state: AnalysisState, change: Partial<Diagram>): Turn {
  const diagram = { ...diagramIn(state), ...change };
  const text = [...COLORS.map((color) => listOf(diagram, color)), statusOf(diagram)].join(' ');
  return { state: { ...state, diagram }, effects: [say({ text })] };
}

const handInWords = ({ color, role }: Diagram['hand']): string =>
  role ? `a ${sideWord(color)} ${roleName(role)}` : 'the eraser';

function holding(state: AnalysisState, hand: Diagram['hand']): Turn {
  return {
    state: { ...state, diagram: { ...diagramIn(state), hand } },
    effects: [say({ text: `In hand: ${handInWords(hand)}.` })],
  };
}

/** Pieces such as `Kg1 a2`, for the side in hand unless one is given. */
export function placePieces(
  state: AnalysisState,
  text: string,
  letters: Language,
  color = diagramIn(state).hand.color,
): Turn {
  const { pieces, hand } = diagramIn(state);
  const placed = text.split(/[\s,]+/).map((word) => parsePlacedPiece(word, letters));
  if (!placed.every((one) => one !== undefined)) return refuse(state, HELP);
  const next = placed.reduce((all, { role, square }) => all.with(square, pieceOf(color, role)), pieces);
  return changed(state, { pieces: next, hand: { ...hand, color } });
}

/** A square that has the piece in hand already is emptied. */
function onSquares(state: AnalysisState, text: string, { color, role }: Diagram['hand']): Turn {
  const squares = text
    .toLowerCase()
    .split(/[\s,]+/)
    .map(parseSquare);
  if (!squares.every((square) => square !== undefined)) return refuse(state, 'Name the squares, as in `remove e4 d5`.');
  const piece = role ? pieceOf(color, role) : EMPTY;
  return changed(state, {
    pieces: squares.reduce((all, at) => all.with(at, all[at] === piece ? EMPTY : piece), diagramIn(state).pieces),
  });
}

function finished(state: AnalysisState, use: (position: Position) => Turn): Turn {
  const found = positionOf(diagramIn(state));
  return typeof found === 'string' ? refuse(state, `That position is impossible: ${found}.`) : use(found);
}

/** With pieces or a FEN it sets the position at once, and alone it opens the editor on the board's position. */
export function setUp(state: AnalysisState, text: string, letters: Language): Turn {
  if (text === '') {
    const editing = { ...state, diagram: diagramOf(shownGame(state).position), list: undefined };
    return {
      state: editing,
      effects: [
        say({ heading: 'Set up a position', text: `${HELP} ${statusOf(editing.diagram)}` }),
        ...lookAtBoard(editing),
      ],
    };
  }
  try {
    const found = text.split('/').length > 3 ? parseFen(text) : positionOf(parseDiagram(text, letters));
    return typeof found === 'string'
      ? refuse(state, `That position is impossible: ${found}.`)
      : startChapter(state, found);
  } catch (error) {
    if (error instanceof InputError) return refuse(state, `${capitalised(error.message)}.`);
    throw error;
  }
}

export const EDITOR_COMMANDS: Commands = [
  {
    name: 'done',
    aliases: ['analyse', 'analyze'],
    summary: 'Analyse this position',
    label: 'done',
    run: (state) => finished(state, (position) => startChapter(state, position)),
  },
  {
    ...ACTIONS.playFromHere,
    label: 'play',
    run: (state) =>
      finished(state, (position) => {
        const { state: next, effects = [] } = startChapter(state, position);
        return {
          state: next,
          effects: [...effects, { type: 'open', activity: { to: 'setup', game: Game.from(position) } }],
        };
      }),
  },
  ...COLORS.map((color): Commands[number] => ({
    name: sideWord(color),
    argument: '[PIECES]',
    summary: `Place ${colorName(color)}'s pieces, as in \`${sideWord(color)} Kg1 a2\`, or take that side in hand`,
    run: (state, text, _, settings) =>
      text ? placePieces(state, text, lettersOf(settings), color) : holding(state, { ...diagramIn(state).hand, color }),
  })),
  ...ROLES.toReversed().map((role): Commands[number] => ({
    name: roleName(role),
    summary: `Take a ${roleName(role)} in hand`,
    run: (state) => holding(state, { ...diagramIn(state).hand, role }),
  })),
  {
    name: 'eraser',
    summary: 'Empty the squares that you pick',
    run: (state) => holding(state, { ...diagramIn(state).hand, role: undefined }),
  },
  {
    name: 'put',
    argument: 'SQUARES',
    summary: 'Put the piece in hand there',
    run: (state, text) => onSquares(state, text, diagramIn(state).hand),
  },
  {
    name: 'remove',
    argument: 'SQUARES',
    summary: 'Empty those squares',
    run: (state, text) => onSquares(state, text, { color: WHITE }),
  },
  {
    name: 'clear',
    summary: 'Empty the board',
    label: 'clear',
    run: (state) => changed(state, { pieces: Array(64).fill(EMPTY), castling: undefined, enPassant: undefined }),
  },
  {
    name: 'reset',
    summary: 'The starting position',
    run: (state) => changed(state, { castling: undefined, ...diagramOf(startPosition()) }),
  },
  {
    name: 'turn',
    argument: '[SIDE]',
    summary: 'The side to move',
    run(state, side) {
      const turn = side
        ? COLORS.find((color) => sideWord(color).startsWith(side.toLowerCase()))
        : diagramIn(state).turn === WHITE
          ? BLACK
          : WHITE;
      return turn === undefined
        ? refuse(state, 'Type `turn white` or `turn black`.')
        : changed(state, { turn, enPassant: undefined });
    },
  },
  {
    name: 'castling',
    argument: 'RIGHTS',
    summary: 'Who may castle, as in `castling Kq` or `castling none`',
    run: (state, text) => changed(state, { castling: text.replace(/^none$/i, '-') || undefined }),
  },
  {
    name: 'ep',
    aliases: ['en passant'],
    argument: 'SQUARE',
    summary: 'Where a pawn may take en passant, or `ep none`',
    run: (state, text) => changed(state, { enPassant: text.toLowerCase().replace('none', '-') || undefined }),
  },
  {
    name: 'setup',
    argument: 'PIECES',
    summary: 'A whole position at once',
    run: (state, text, _, settings) => setUp(state, text, lettersOf(settings)),
  },
  { ...ACTIONS.back, summary: 'Leave the editor, changing nothing', run: (state) => showing(state, state.study) },
];

export function editorView(state: AnalysisState): Omit<View, 'commands'> {
  const diagram = diagramIn(state);
  const links = (words: readonly string[]): string => words.map((word) => `\`${word}\``).join(', ');
  const found = positionOf(diagram);
  const blocks: Block[] = [
    textBlock({
      heading: `In hand: ${handInWords(diagram.hand)}`,
      text: `${links(COLORS.map(sideWord))}\n${links([...ROLES.toReversed().map(roleName), 'eraser'])}`,
    }),
    textBlock({ text: statusOf(diagram), tone: typeof found === 'string' ? 'warning' : 'plain' }),
    textBlock({ text: `${links(['clear', 'reset', 'turn', 'castling RIGHTS', 'ep SQUARE'])}\n${HELP}`, tone: 'quiet' }),
  ];
  const position = typeof found === 'string' ? shownGame(state).position : found;
  return {
    title: 'Position editor',
    board: { position, edited: diagram.pieces, orientation: state.orientation, marks: [], isMovable: true },
    panel: { title: 'Set up', blocks },
  };
}
