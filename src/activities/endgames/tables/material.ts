/** Which table a position belongs to, and the captures and pawn moves that lead from one table to another. */
import {
  BISHOP,
  BLACK,
  COLORS,
  type Color,
  colorOf,
  EMPTY,
  KNIGHT,
  PAWN,
  type Piece,
  pieceOf,
  QUEEN,
  ROOK,
  type Role,
  roleOf,
  WHITE,
} from '../../../chess/rules/piece.ts';
import {
  distance,
  fileOf,
  forward,
  NO_SQUARE,
  rankOf,
  relativeRank,
  type Square,
} from '../../../chess/rules/square.ts';

/** A piece or pawn other than a king. */
export interface Man {
  readonly piece: Piece;
  /** `NO_SQUARE` for a mobile piece: the table has a position for each square that it could be on. */
  readonly square: Square;
}

/** A man after a conversion. Without a square of its own, it stands where the man numbered `from` stood before. */
export interface Successor extends Man {
  readonly from?: number;
}

export const KING_MOVES = -1;
export const NOBODY = -1;

/** A capture or pawn move: it changes the material or the pawns, and so the table. Men are numbered as in the table that it leaves. */
export interface Conversion {
  readonly color: Color;
  readonly mover: number;
  readonly victim: number;
  /** For a pawn: where it lands, and the square that a double step passes. */
  readonly to: Square;
  readonly via: Square;
  readonly men: readonly Successor[];
  /** What each en passant capture in reply would leave. */
  readonly replies: readonly (readonly Successor[])[];
}

export const isPawn = ({ piece }: Man): boolean => roleOf(piece) === PAWN;
const WHITE_QUEEN = pieceOf(WHITE, QUEEN);

const PROMOTIONS: readonly Role[] = [QUEEN, ROOK, BISHOP, KNIGHT];

/** A rook each, and a white pawn or the queen that it became. */
export function isRookEnding(men: readonly Man[]): boolean {
  const has = (piece: Piece): boolean => men.some((man) => man.piece === piece);
  return (
    men.length === 3 &&
    COLORS.every((color) => has(pieceOf(color, ROOK))) &&
    (has(pieceOf(WHITE, PAWN)) || has(WHITE_QUEEN))
  );
}

/** Whether the man moves within its table. A pawn does not, nor the new queen of a rook ending, to keep tables small. */
export const isMobile = (man: Man, men: readonly Man[]): boolean =>
  !isPawn(man) && !(man.piece === WHITE_QUEEN && isRookEnding(men));

/** In a table's own order: the mobile pieces first. */
export function inOrder<M extends Man>(men: readonly M[]): M[] {
  const rank = (man: M): number => (isMobile(man, men) ? man.piece : 64 * (man.piece + 1) + man.square);
  return men.toSorted((a, b) => rank(a) - rank(b));
}

function pawnMoves(men: readonly Successor[], mover: number, queensOnly: Color | undefined): Conversion[] {
  const { piece, square } = men[mover];
  const color = colorOf(piece);
  const ahead = square + forward(color);
  const promotions: readonly Role[] = color === queensOnly ? [QUEEN] : PROMOTIONS;
  const isFree = (to: Square): boolean => men.every((man) => man.square !== to);
  const movesTo = (to: Square, victim: number, via = NO_SQUARE): Conversion[] =>
    (relativeRank(color, to) === 7 ? promotions : [PAWN as Role]).map((role) => {
      const others = men.filter((_, index) => index !== mover && index !== victim);
      const takers = others.filter(
        (man) =>
          via !== NO_SQUARE &&
          man.piece === (piece ^ 8) &&
          rankOf(man.square) === rankOf(to) &&
          distance(man.square, to) === 1,
      );
      const replies = takers.map((taker) =>
        others.map((man) => (man === taker ? { piece: man.piece, square: via } : man)),
      );
      return { color, mover, victim, to, via, men: [...others, { piece: pieceOf(color, role), square: to }], replies };
    });
  const diagonals = [ahead - 1, ahead + 1].filter((to) => Math.abs(fileOf(to) - fileOf(ahead)) === 1);
  const far = ahead + forward(color);
  return [
    ...(isFree(ahead) ? movesTo(ahead, NOBODY) : []),
    ...(relativeRank(color, square) === 1 && isFree(ahead) && isFree(far) ? movesTo(far, NOBODY, ahead) : []),
    ...diagonals.flatMap((to) =>
      men.flatMap((man, victim) =>
        colorOf(man.piece) !== color && [to, NO_SQUARE].includes(man.square) ? movesTo(to, victim) : [],
      ),
    ),
  ];
}

function captures(men: readonly Successor[], mover: number, color: Color): Conversion[] {
  const taker = men[mover]?.piece ?? EMPTY;
  return men.flatMap(({ piece }, victim) => {
    if (colorOf(piece) === color) return [];
    const others = men.filter((_, index) => index !== mover && index !== victim);
    const after = mover === KING_MOVES ? others : [...others, { piece: taker, square: NO_SQUARE, from: victim }];
    return { color, mover, victim, to: NO_SQUARE, via: NO_SQUARE, men: after, replies: [] };
  });
}

/** The side `queensOnly` makes no under-promotions. */
export function conversionsOf(own: readonly Man[], queensOnly?: Color): Conversion[] {
  const men = own.map((man, from): Successor => (man.square === NO_SQUARE ? { ...man, from } : man));
  return [
    ...captures(men, KING_MOVES, WHITE),
    ...captures(men, KING_MOVES, BLACK),
    ...men.flatMap((man, mover) => {
      if (isPawn(man)) return pawnMoves(men, mover, queensOnly);
      return man.square === NO_SQUARE ? captures(men, mover, colorOf(man.piece)) : [];
    }),
  ];
}
