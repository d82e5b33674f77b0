export type Color = 0 | 1;
export const WHITE = 0;
export const BLACK = 1;
export const COLORS: readonly Color[] = [WHITE, BLACK];

export type Role = 1 | 2 | 3 | 4 | 5 | 6;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;
export const ROLES: readonly Role[] = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING];

/** A colour and a role in four bits, or `EMPTY`. */
export type Piece = number;
export const EMPTY = 0;

export const opposite = (color: Color): Color => (color ^ 1) as Color;
export const pieceOf = (color: Color, role: Role): Piece => (color << 3) | role;
export const colorOf = (piece: Piece): Color => (piece >> 3) as Color;
export const roleOf = (piece: Piece): Role => (piece & 7) as Role;

/** Material as players count it, by role. The king, and an empty square, count nothing. */
export const POINTS: readonly number[] = [0, 1, 3, 3, 5, 9, 0];

const ROLE_NAMES = ['', 'pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];
const ROLE_LETTERS = ' PNBRQK';

export const colorName = (color: Color): 'White' | 'Black' => (color === WHITE ? 'White' : 'Black');
export const roleName = (role: Role): string => ROLE_NAMES[role];
export const roleLetter = (role: Role): string => ROLE_LETTERS[role];

/** Reads one of `PNBRQK`, in either case. */
export function parseRole(letter: string): Role | undefined {
  const role = letter.length === 1 ? ROLE_LETTERS.indexOf(letter.toUpperCase()) : -1;
  return role > 0 ? (role as Role) : undefined;
}

/** FEN's letter: capitals for White. */
export function pieceLetter(piece: Piece): string {
  const letter = roleLetter(roleOf(piece));
  return colorOf(piece) === WHITE ? letter : letter.toLowerCase();
}

/** `white` or `black`, as it is typed and as JSON has it. */
export const sideWord = (color: Color): string => colorName(color).toLowerCase();
