/** The many ways of writing a move, read without a board. */

import { BISHOP, PAWN, parseRole, type Role } from '../rules/piece.ts';
import { fileOf, parseSquare, rankOf, type Square } from '../rules/square.ts';
import { withHyphens } from '../text.ts';

/** What a text says about a move other than castling. Whatever it leaves open is undefined. */
export interface PiecePattern {
  readonly kind: 'piece';
  /** Open only when the square of departure is given in full. */
  readonly role?: Role;
  readonly fromFile?: number;
  readonly fromRank?: number;
  readonly toFile: number;
  /** Open only in a pawn capture by files alone, as in `exd`. */
  readonly toRank?: number;
  readonly takes: boolean;
  readonly promotion?: Role;
}

export interface CastlingPattern {
  readonly kind: 'castling';
  readonly isKingside?: boolean;
}

export type MovePattern = PiecePattern | CastlingPattern;

const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';
const WORDS: Readonly<Record<string, string>> = {
  king: 'K',
  queen: 'Q',
  rook: 'R',
  bishop: 'B',
  knight: 'N',
  pawn: 'P',
  takes: 'x',
  captures: 'x',
  to: '-',
  promotes: '=',
  from: '',
  on: '',
};
const MOVE_NUMBER = /^(?:\d+\s*\.|\.)[.\s]*|^[1-9]\d*\s+(?=[a-z0])/i;
const REMARKS = /(?:[+#!?†‡.,\s]|(?<=[\d\s,])(?:e\.?\s?p|en passant|checkmate|check|mate|ch))+$/i;
const PIECE_MOVE = /^([kqrbnp]?)([a-h]?)([1-8]?)-?(x?)([a-h])([1-8]?)(?:[=/]?-?\(?([kqrbnp])\)?|=)?$/;

/** Far above any spelling of a move; it bounds the work that the expressions here can do. */
export const MAX_MOVE_LENGTH = 60;

/** Spells a move with ASCII letters and signs alone, without its number, remarks or spaces. Case is kept. */
export function bareMoveText(text: string): string {
  return withHyphens(text.normalize('NFKC'))
    .replace(/[\ufe0e\ufe0f]/g, '')
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'[FIGURINES.indexOf(figurine) % 6])
    .trim()
    .replace(MOVE_NUMBER, '')
    .replace(REMARKS, '')
    .replace(/\b[a-z]{2,}\b/gi, (word) => (Object.hasOwn(WORDS, word.toLowerCase()) ? WORDS[word.toLowerCase()] : word))
    .replace(/[×:]/g, 'x')
    .replace(/(?<=\d)x$|[\s,]/g, '');
}

function castlingPattern(text: string): CastlingPattern | undefined {
  const letters = text.replaceAll('-', '');
  if (/^[o0]{2,3}$/.test(letters)) return { kind: 'castling', isKingside: letters.length === 2 };
  const words = /^(short|long)?castl(?:es?|ing)(short|long|k|q|kingside|queenside|kside|qside)?$/.exec(letters);
  if (!words) return undefined;
  const side = words[1] ?? words[2];
  return { kind: 'castling', isKingside: side === undefined ? undefined : /^[sk]/.test(side) };
}

const fileIn = (letter: string): number | undefined => (letter ? letter.charCodeAt(0) - 97 : undefined);
const rankIn = (digit: string): number | undefined => (digit ? Number(digit) - 1 : undefined);

/** `text` is in lower case, and a leading `b` in it is the bishop. */
function piecePattern(text: string): PiecePattern | undefined {
  const parts = PIECE_MOVE.exec(text);
  if (!parts) return undefined;
  const [, letter, fromFile, fromRank, takes, toFile, toRank, promotion = ''] = parts;
  const role = parseRole(letter) ?? (fromFile && fromRank ? undefined : PAWN);
  const isSideways = Math.abs(fromFile.charCodeAt(0) - toFile.charCodeAt(0)) === 1;
  if (!toRank && !(role === PAWN && isSideways)) return undefined;
  if (role === PAWN && fromRank && !fromFile) return undefined;
  return {
    kind: 'piece',
    role,
    // A bare square, such as d5, never means a pawn's capture.
    fromFile: fileIn(role === PAWN && !takes ? fromFile || toFile : fromFile),
    fromRank: rankIn(fromRank),
    toFile: toFile.charCodeAt(0) - 97,
    toRank: rankIn(toRank),
    takes: takes !== '',
    promotion: parseRole(promotion),
  };
}

/** With a leading `b` as the file. In `b2b4` the piece that moves is whichever stands on b2. */
function filePattern(text: string): PiecePattern | undefined {
  // Nobody names a pawn's file twice: `bb4` is the bishop's move.
  if (/^bx?b/.test(text)) return undefined;
  const pattern = piecePattern(`p${text}`);
  return pattern?.fromRank === undefined ? pattern : { ...pattern, role: undefined };
}

/**
 * What a text may mean: nothing if it is no move, and two things only where a `b` can be the bishop or the
 * file. The reading that keeps the letter's case comes first.
 */
export function patternsOf(text: string): MovePattern[] {
  if (text.length > MAX_MOVE_LENGTH) return [];
  const bare = bareMoveText(text);
  const lower = bare.toLowerCase();
  const readings = [castlingPattern(lower) ?? piecePattern(lower)];
  if (lower.startsWith('b')) {
    const asBishop = readings.filter((pattern) => pattern?.kind === 'piece' && pattern.role === BISHOP);
    const isBishopFirst = bare.startsWith('B') && !/^B\d\W?X?[A-H]/.test(bare);
    const both = isBishopFirst ? [...asBishop, filePattern(lower)] : [filePattern(lower), ...asBishop];
    return both.filter((pattern) => pattern !== undefined);
  }
  return readings.filter((pattern) => pattern !== undefined);
}

/** Whether a piece on `square` is where the pattern says that the move starts. */
export function startsOn(pattern: PiecePattern, square: Square): boolean {
  const { fromFile = fileOf(square), fromRank = rankOf(square) } = pattern;
  return fromFile === fileOf(square) && fromRank === rankOf(square);
}

/** Why a text with no patterns is not a move. */
export function whyNoMove(text: string): string {
  const bare = text.length > MAX_MOVE_LENGTH ? '' : bareMoveText(text).toLowerCase();
  const isMoveShaped = /^[a-z]{0,2}\d{0,2}[-x]?[a-z]\d{1,2}(=?[a-z])?$/.test(bare);
  const offBoard = bare.match(/[a-wyz]\d+/g)?.findLast((name) => parseSquare(name) === undefined);
  const letter = bare.charAt(0).toUpperCase();
  if (isMoveShaped && offBoard && !/^[kqrn]\d[-x]?[a-h][1-8]$/.test(bare)) return `there is no square ${offBoard}`;
  if (isMoveShaped && /^[^a-hkqrnpx]/.test(bare)) return `${letter} is not a piece: the letters are K, Q, R, B and N`;
  if (/^[-a-hx\d]+[18]=?[a-z]$/.test(bare)) return 'a pawn promotes to Q, R, B or N';
  if (/^[a-hkqrn][a-h]?x?$/.test(bare)) return 'it does not say which square to go to';
  return 'moves look like e4, Nf3, exd5, O-O or g1f3';
}
