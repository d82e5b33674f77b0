/** Positions as chess books list them: `Kg1 Rf1 a2 / Kg8 Qc6`, with White's pieces before the slash. */
import { InputError } from '../errors.ts';
import {
  COLORS,
  type Color,
  colorName,
  EMPTY,
  PAWN,
  type Piece,
  parseRole,
  pieceOf,
  type Role,
} from '../rules/piece.ts';
import { parseSquare, type Square, squareName } from '../rules/square.ts';
import { printable } from '../text.ts';
import { englishLetter, type Language } from './letters.ts';

/** `Nf3`, `nf3`, `♘f3`, or `e4` or `Pe4` for a pawn. */
export function parsePlacedPiece(word: string, language: Language = 'en'): { role: Role; square: Square } | undefined {
  const [letter, square] = [word.slice(0, -2).toUpperCase(), parseSquare(word.slice(-2).toLowerCase())];
  const figurine = /^[♔-♟]$/.test(letter) ? 'KQRBNP'[(letter.charCodeAt(0) - 0x2654) % 6] : undefined;
  const english = figurine ?? (letter.length === 1 ? englishLetter(language, letter) : undefined);
  const role = english ? parseRole(english) : ['', 'P'].includes(letter) ? PAWN : undefined;
  return role === undefined || square === undefined ? undefined : { role, square };
}

/** The piece on each square. Throws an `InputError` for a word that is no piece, or a square that is named twice. */
export function parsePieceLists(lists: readonly [white: string, black: string], language: Language = 'en'): Piece[] {
  const pieces = Array<Piece>(64).fill(EMPTY);
  const place = (word: string, color: Color): void => {
    const placed = parsePlacedPiece(word, language);
    if (!placed)
      throw new InputError(`${colorName(color)}'s "${printable(word.slice(0, 20))}" is not a piece and its square`);
    if (pieces[placed.square] !== EMPTY) throw new InputError(`there are two pieces on ${squareName(placed.square)}`);
    pieces[placed.square] = pieceOf(color, placed.role);
  };
  for (const color of COLORS) for (const word of lists[color].match(/[^\s,;]+/g) ?? []) place(word, color);
  return pieces;
}
