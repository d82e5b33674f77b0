/** The questions of the quiz on coordinates. */

import { pick, type Random } from '../../../chess/random.ts';
import {
  BISHOP,
  BLACK,
  type Color,
  EMPTY,
  KING,
  KNIGHT,
  pieceOf,
  QUEEN,
  ROLES,
  ROOK,
  type Role,
  roleName,
  roleOf,
  WHITE,
} from '../../../chess/rules/piece.ts';
import { Position } from '../../../chess/rules/position.ts';
import {
  distance,
  fileOf,
  isLightSquare,
  parseSquare,
  rankOf,
  SQUARES,
  type Square,
  squareName,
} from '../../../chess/rules/square.ts';

export interface Question {
  /** The side at the bottom of the board. */
  readonly side: Color;
  readonly position: Position;
  readonly square: Square;
  /** Whether it is answered by looking at the board, and whether the side matters to it. */
  readonly isOnBoard: boolean;
  readonly isSided: boolean;
  readonly ask: string;
  readonly hint: string;
  readonly answer: string;
  /** The answer as a sentence. */
  readonly fact: string;
  /** What was typed, in the form of `answer`. Undefined if it is no answer to this kind of question. */
  read(typed: string): string | undefined;
  /** How to answer, for a player who typed something else. */
  readonly form: string;
}

type Scene = Pick<Question, 'side' | 'position' | 'square'>;

const PIECES: readonly Role[] = [QUEEN, ROOK, BISHOP, KNIGHT];
const MEN = [pieceOf(BLACK, KING), ...[KING as Role, ...PIECES].map((role) => pieceOf(WHITE, role))];

/** Whether no piece on one square could attack the other. */
function areApart(a: Square, b: Square): boolean {
  const [files, ranks] = [fileOf(a) - fileOf(b), rankOf(a) - rankOf(b)].map(Math.abs);
  return distance(a, b) > 2 && files > 0 && ranks > 0 && files !== ranks;
}

function sceneFrom(side: Color, random: Random): Scene {
  const squares = MEN.map(() => pick(random, SQUARES));
  const [king, ...others] = squares;
  if (new Set(squares).size < MEN.length || !others.every((other) => areApart(king, other)))
    return sceneFrom(side, random);
  const pieces = SQUARES.map((square) => MEN[squares.indexOf(square)] ?? EMPTY);
  const position = Position.from({ pieces, turn: side, castlingRooks: [], halfmoves: 0, fullmoves: 1 });
  return { side, position, square: pick(random, others.slice(1)) };
}

const roleAt = ({ position, square }: Scene): string => roleName(roleOf(position.pieceAt(square)));

const CORNERS = [
  'From this side, the files run from a to h, and rank 1 is the nearest.',
  'From this side, the files run from h to a, and rank 8 is the nearest.',
];

const nameTheSquare = (scene: Scene): Question => ({
  ...scene,
  isOnBoard: true,
  isSided: true,
  ask: `On which square is the ${roleAt(scene)}?`,
  hint: CORNERS[scene.side],
  answer: squareName(scene.square),
  fact: `The ${roleAt(scene)} was on ${squareName(scene.square)}.`,
  read: (typed) => (parseSquare(typed) === undefined ? undefined : typed),
  form: 'Type the name of a square, such as `e4`.',
});

const findTheSquare = (scene: Scene): Question => ({
  ...nameTheSquare(scene),
  ask: `Which piece is on ${squareName(scene.square)}?`,
  answer: roleAt(scene),
  read: (typed) => ROLES.map(roleName).find((name) => name === typed.split(' ').at(-1)),
  form: 'Type `queen`, `rook`, `bishop` or `knight`.',
});

/** For a player who hears the board, and can't be asked what stands where. */
function countToTheSquare(scene: Scene): Question {
  const { side, square } = scene;
  const seen = side === WHITE ? square : square ^ 63;
  return {
    ...nameTheSquare(scene),
    isOnBoard: false,
    ask: `Count from the corner at your left hand. Which square is number ${fileOf(seen) + 1} across, and number ${rankOf(seen) + 1} up?`,
    fact: `That is ${squareName(square)}.`,
  };
}

const SHADES = new Map([
  ['light', 'light'],
  ['white', 'light'],
  ['dark', 'dark'],
  ['black', 'dark'],
]);

function tellTheColour(scene: Scene): Question {
  const [name, answer] = [squareName(scene.square), isLightSquare(scene.square) ? 'light' : 'dark'];
  return {
    ...scene,
    isOnBoard: false,
    isSided: false,
    ask: `Without a board: is ${name} light or dark? Type the word.`,
    hint: 'On the files a, c, e and g, the odd ranks are dark. On the others, the even ones are.',
    answer,
    fact: `The square ${name} is ${answer}.`,
    read: (typed) => SHADES.get(typed),
    form: 'Type `light` or `dark`.',
  };
}

/** Two fifths are from White's side, two fifths from Black's, and the rest on colours. `number` counts from 0. */
export function questionAt(number: number, count: number, isInWords: boolean, random: Random): Question {
  const share = number / count;
  const scene = sceneFrom(share < 0.4 ? WHITE : BLACK, random);
  if (share >= 0.8) return tellTheColour(scene);
  if (isInWords) return countToTheSquare(scene);
  return number % 2 === 0 ? nameTheSquare(scene) : findTheSquare(scene);
}
