import type { Position } from '../rules/position.ts';
import { englishLetter, type Language, PROMOTED } from './letters.ts';
import { MAX_MOVE_LENGTH } from './move-pattern.ts';
import { parseTypedMove } from './typed-move.ts';

/** A move number, a letter, and the rest of a piece's move. */
const PIECE_MOVE = /^((?:\d+\s*[.…][.\s]*)?)([a-z])(\s?[a-h]?[1-8]?[-x:×]?[a-h][1-8].*)$/i;
const COORDINATES = /^[a-h][1-8][-x:×]?[a-h][1-8]/i;

/** Whether a move could be from one file to the next, as `dxe5` could. */
function isPawnCapture(file: string, rest: string): boolean {
  const target = /^[x:×]?([a-h])[1-8]/.exec(rest.toLowerCase())?.[1] ?? file;
  return Math.abs(target.charCodeAt(0) - file.toLowerCase().charCodeAt(0)) === 1;
}

/**
 * A move that was typed in a language's letters, in English ones. Any other text stays as it is, and so English
 * letters still work where they mean nothing else. As with `bxc3`, the exact case wins where it is legal: `dxe5` is
 * the queen's move only if `position` has that and not the pawn's.
 */
export function typedInEnglish(typed: string, language: Language, position?: Position): string {
  if (language === 'en' || typed.length > MAX_MOVE_LENGTH) return typed;
  const text = typed.replace(PROMOTED, (letter) => {
    const piece = englishLetter(language, letter);
    return piece && piece !== 'K' ? piece : letter;
  });
  const [, number, letter = '', rest] = PIECE_MOVE.exec(text) ?? [];
  const piece = letter && englishLetter(language, letter);
  if (!piece) return text;
  const read = (move: string): string | undefined => position && parseTypedMove(position, move).kind;
  const isPlayable = (move: string): boolean => read(move) === 'move' || read(move) === 'promotion';
  const isCapital = /^[A-Z]/.test(letter) && /[a-h]/.test(rest);
  if (/[a-h]/i.test(letter) && !isCapital) {
    if (COORDINATES.test(letter + rest)) return text;
    if (isPawnCapture(letter, rest) && (isPlayable(text) || !isPlayable(piece + rest))) return text;
  }
  // B would be taken for the b-pawn where only that can capture.
  const isMistakable = piece === 'B' && isPlayable(`B${rest}`) && !isPlayable(`♗${rest}`);
  return number + (isMistakable ? '♗' : piece) + rest;
}
