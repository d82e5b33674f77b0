/** The board in words, for a player who can't see it. */
import {
  COLORS,
  type Color,
  colorName,
  colorOf,
  EMPTY,
  opposite,
  type Piece,
  pieceLetter,
  ROLES,
  type Role,
  roleName,
  roleOf,
  sideWord,
  WHITE,
} from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileName, type Square, squareAt, squareName } from '../../chess/rules/square.ts';
import { capitalised, listInWords } from '../../chess/text.ts';
import { verbatim } from '../effects.ts';
import type { Block } from '../view.ts';

export const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

const pieceName = (piece: Piece): string => `${sideWord(colorOf(piece))} ${roleName(roleOf(piece))}`;

/** A bare one does not name its ranks and files. */
export function diagram(position: Position, orientation: Color, isBare = false): Block {
  const files = orientation === WHITE ? EIGHT : EIGHT.toReversed();
  const letter = (piece: Piece): string => (piece === EMPTY ? '.' : pieceLetter(piece));
  const row = (rank: number): string => files.map((file) => letter(position.pieceAt(squareAt(file, rank)))).join(' ');
  if (isBare) return verbatim(files.toReversed().map(row).join('\n'));
  const ranks = files.toReversed().map((rank) => `${rank + 1}  ${row(rank)}`);
  return verbatim([...ranks, `   ${files.map(fileName).join(' ')}`].join('\n'));
}

function roleInWords(position: Position, color: Color, role: Role): string | undefined {
  const squares = position.squaresOf(color, role).map(squareName).sort();
  return squares.length === 0
    ? undefined
    : `${roleName(role)}${squares.length > 1 ? 's' : ''} on ${listInWords(squares)}`;
}

/** "White: king on e1; rooks on a1 and h1." */
export function piecesInWords(position: Position, colors = COLORS, role?: Role): string {
  const side = (color: Color): string => {
    const groups = (role ? [role] : ROLES.toReversed()).flatMap((one) => roleInWords(position, color, one) ?? []);
    return `${colorName(color)}: ${groups.join('; ') || `no ${roleName(role as Role)}s`}.`;
  };
  return colors.map(side).join('\n');
}

export function squaresInWords(position: Position, title: string, squares: readonly Square[]): string {
  const pieces = squares
    .filter((square) => position.pieceAt(square) !== EMPTY)
    .map((square) => `${pieceName(position.pieceAt(square))} on ${squareName(square)}`);
  return `${title}: ${pieces.join(', ') || 'empty'}.`;
}

function attackerInWords(position: Position, square: Square): string {
  const pinned = position.pinnerOf(square) === undefined ? '' : ' (pinned)';
  return `${pieceName(position.pieceAt(square))} on ${squareName(square)}${pinned}`;
}

/** What stands on a square, and what attacks and defends it. */
export function attackersInWords(position: Position, square: Square): string {
  const piece = position.pieceAt(square);
  const by = (color: Color): string[] => position.attackersOf(square, color).map((at) => attackerInWords(position, at));
  const sentence = (verb: string, pieces: readonly string[]): string =>
    pieces.length === 0 ? `Not ${verb}.` : `${capitalised(verb)} by ${listInWords(pieces)}.`;
  if (piece === EMPTY) return `${squareName(square)} is empty. ${sentence('attacked', COLORS.flatMap(by))}`;
  return [
    `${capitalised(pieceName(piece))} on ${squareName(square)}.`,
    sentence('attacked', by(opposite(colorOf(piece)))),
    sentence('defended', by(colorOf(piece))),
  ].join(' ');
}

export function turnInWords(position: Position): string {
  const side = colorName(position.turn);
  if (position.isCheckmate()) return `${side} is checkmated.`;
  if (position.isStalemate()) return `${side} is stalemated.`;
  return position.isCheck() ? `${side} to move, in check.` : `${side} to move.`;
}
