import { fromSquare, isCastling, type Move } from '../rules/move.ts';
import { roleLetter, roleOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { inLetters, type Language, letterIn } from './letters.ts';
import { bareMoveText, MAX_MOVE_LENGTH } from './move-pattern.ts';
import { makeBareSan } from './san.ts';
import { makeUciMove } from './uci-move.ts';

export interface Completion {
  readonly move: Move;
  /** Without its check or mate sign, which would give the game away. */
  readonly san: string;
}

const squeezed = (text: string): string => text.replace(/[-x=]/gi, '').replaceAll('0', 'O');

function spellings(position: Position, { move, san }: Completion, start: string, language: Language): string[] {
  const uci = makeUciMove(move);
  if (isCastling(move)) return [squeezed(san), uci];
  const letter = letterIn(language, roleLetter(roleOf(position.pieceAt(fromSquare(move)))));
  // Nb is on its way to Nb5 or Nbd2, rather than to Nb1c3.
  return [squeezed(san), uci, letter + uci.slice(2), ...(start.length > 2 ? [letter + uci] : [])];
}

/** The legal moves that `text` is the beginning of, in SAN order, those in its own case first. */
export function completionsOf(position: Position, text: string, language: Language = 'en'): Completion[] {
  const start = text.length > MAX_MOVE_LENGTH ? '' : squeezed(bareMoveText(text));
  if (start === '') return [];
  const board = position.toBoard();
  const all = position.legalMoves().map((move) => ({ move, san: inLetters(makeBareSan(board, move), language) }));
  all.sort((a, b) => (a.san < b.san ? -1 : 1));
  const lower = start.toLowerCase();
  const exact = all.filter(({ san }) => squeezed(san).startsWith(start));
  // F is the French bishop, and not the start of every move from the f-file.
  if (language !== 'en' && /^[A-Z]/.test(start) && exact.length > 0) return exact;
  const loose = all.filter((one) =>
    spellings(position, one, start, language).some((form) => form.toLowerCase().startsWith(lower)),
  );
  return [...new Set([...exact, ...loose])];
}
