/** A drill's position, as it is set up this time. */
import { parseSanLine } from '../../chess/notation/san.ts';
import { pick, type Random, seededRandom } from '../../chess/random.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import {
  BISHOP,
  BLACK,
  type Color,
  EMPTY,
  KING,
  opposite,
  pieceOf,
  type Role,
  WHITE,
} from '../../chess/rules/piece.ts';
import { Position } from '../../chess/rules/position.ts';
import { distance, isLightSquare, SQUARES, type Square, squareAt } from '../../chess/rules/square.ts';
import { parseDiagram } from '../../syllabus/diagram.ts';
import type { Drill, Goal } from '../../syllabus/endgames.ts';

export interface Round {
  readonly start: Position;
  readonly goal: Goal;
  /** Whether only mate ends it. Otherwise a safe new queen or rook does. */
  readonly isToMate: boolean;
  readonly toWin?: Drill['toWin'];
  /** The textbook's moves, by the key of their position. */
  readonly textbook: ReadonlyMap<number, Move>;
}

export const playerOf = ({ start }: Round): Color => start.turn;
/** The side that plays for a win. */
export const attackerOf = ({ start, goal }: Round): Color => (goal === 'win' ? start.turn : opposite(start.turn));

/** What to XOR a square with: as it is, mirrored, with colours changed, and both. */
const FLIPS = [0, 7, 56, 63];
const CENTRE = [3, 4].flatMap((file) => [3, 4].map((rank) => squareAt(file, rank)));

function flipped(position: Position, flip: number): Position {
  const swap = flip >= 56 ? 1 : 0;
  const pieces = SQUARES.map((square) => position.pieceAt(square ^ flip)).map((piece) => piece && piece ^ (swap << 3));
  return Position.from({ ...position.toSetup(), pieces, turn: (position.turn ^ swap) as Color });
}

/** The bare king has the centre, and attacks nothing. */
function scattered(roles: readonly Role[], random: Random): Position {
  const pieces: number[] = Array(64).fill(EMPTY);
  const king = pick(random, CENTRE);
  pieces[king] = pieceOf(BLACK, KING);
  const isAligned = (square: Square): boolean => {
    const [files, ranks] = [(square & 7) - (king & 7), (square >> 3) - (king >> 3)].map(Math.abs);
    return files === 0 || ranks === 0 || files === ranks;
  };
  for (const [index, role] of [KING as Role, ...roles].entries()) {
    const free = SQUARES.filter(
      (square) => pieces[square] === EMPTY && distance(square, king) > 2 && !isAligned(square),
    );
    const squares = role === BISHOP ? free.filter((square) => isLightSquare(square) === (index === 1)) : free;
    pieces[pick(random, squares)] = pieceOf(WHITE, role);
  }
  return Position.from({ pieces, turn: WHITE, castlingRooks: [], halfmoves: 0, fullmoves: 1 });
}

/** The first time through, a drill's positions stand as in the books. After that they are mirrored, or change colour. */
export function roundOf(drill: Drill, number: number, seed: number): Round {
  const random = seededRandom(seed, number);
  if ('mateWith' in drill) {
    const start = flipped(scattered(drill.mateWith, random), number % 2 === 0 ? 0 : 56);
    return { start, goal: 'win', isToMate: true, textbook: new Map() };
  }
  const { at, goal, line = '' } = drill.starts[number % drill.starts.length];
  const flip = FLIPS[Math.floor(number / drill.starts.length) % FLIPS.length];
  const written = parseDiagram(at);
  const moves = parseSanLine(written, line).map((move) => move ^ (flip | (flip << 6)));
  const { start, positions } = Game.from(flipped(written, flip), moves);
  const textbook = new Map(moves.map((move, ply) => [positions[ply].key, move]));
  return { start, goal, isToMate: false, toWin: drill.toWin, textbook };
}
