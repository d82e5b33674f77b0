import type { Random } from '../random.ts';
import { BISHOP, BLACK, COLORS, EMPTY, KING, KNIGHT, PAWN, pieceOf, QUEEN, ROOK, type Role, WHITE } from './piece.ts';
import { Position } from './position.ts';
import { fileOf, isOnRookFile, SQUARES } from './square.ts';

export const CHESS960_COUNT = 960;

/** The ten ways to put two knights on five free squares. */
const KNIGHT_PLACES = [0, 1, 2, 3].flatMap((first) =>
  [1, 2, 3, 4].filter((second) => second > first).map((second) => [first, second]),
);

/** Built from the inside out: each piece goes in between those that the numbering places after it. */
function backRank(number: number): Role[] {
  const rank: Role[] = [ROOK, KING, ROOK];
  for (const place of KNIGHT_PLACES[Math.floor(number / 96)]) rank.splice(place, 0, KNIGHT);
  rank.splice((number >> 4) % 6, 0, QUEEN);
  for (const file of [2 * (number % 4) + 1, 2 * ((number >> 2) % 4)].sort()) rank.splice(file, 0, BISHOP);
  return rank;
}

/** A start position by Scharnagl's number, from 0 to 959. Ordinary chess is 518. */
export function chess960Position(number: number): Position {
  if (!Number.isInteger(number) || number < 0 || number >= CHESS960_COUNT) {
    throw new RangeError(`Chess960 positions are numbered 0 to 959, not ${number}`);
  }
  const roles = backRank(number);
  const pieces = [
    ...roles.map((role) => pieceOf(WHITE, role)),
    ...roles.map(() => pieceOf(WHITE, PAWN)),
    ...Array<number>(32).fill(EMPTY),
    ...roles.map(() => pieceOf(BLACK, PAWN)),
    ...roles.map((role) => pieceOf(BLACK, role)),
  ];
  const castlingRooks = SQUARES.filter((square) => COLORS.some((color) => pieces[square] === pieceOf(color, ROOK)));
  return Position.from({ pieces, turn: WHITE, castlingRooks, halfmoves: 0, fullmoves: 1 });
}

/** Whether a position has a castling right that ordinary chess does not know. */
export function isChess960(position: Position): boolean {
  return COLORS.some((color) =>
    position.castlingRooks(color).some((rook) => !isOnRookFile(rook) || fileOf(position.kingOf(color)) !== 4),
  );
}

const ORDINARY_NUMBER = 518;

/** Any position of Chess960 but the ordinary one. */
export function shuffled(random: Random): Position {
  const number = Math.floor(random() * (CHESS960_COUNT - 1));
  return chess960Position(number < ORDINARY_NUMBER ? number : number + 1);
}

export const CHESS960_TAGS = { Variant: 'Chess960' } as const;
