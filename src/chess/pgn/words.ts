/** The words of movetext: moves, annotation marks and results. */

import { LANGUAGES, type Language, moveInEnglish, pieceLettersOf } from '../notation/letters.ts';
import { MAX_MOVE_LENGTH, type MovePattern, patternsOf } from '../notation/move-pattern.ts';
import { BISHOP } from '../rules/piece.ts';
import { withHyphens } from '../text.ts';

/** Each way of writing a mark, with its glyph. A glyph's usual form comes first. */
export const MARKS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    1: '!',
    2: '?',
    3: '!! ‼ !!!',
    4: '?? ⁇ ???',
    5: '!? ⁉',
    6: '?! ⁈',
    7: '□',
    10: '=',
    13: '∞ ~',
    14: '⩲ += +/=',
    15: '⩱ =+ =/+',
    16: '± +/-',
    17: '∓ -/+',
    18: '+-',
    19: '-+',
    20: '+-- ++--',
    21: '--+ --++',
    22: '⨀ ⊙',
    32: '⟳',
    36: '↑',
    40: '→',
    44: '=/∞ =∞',
    132: '⇆ ⇄',
    138: '⊕',
    140: '∆ Δ',
    142: '⌓',
    146: 'N TN',
    // Scid's sign for a diagram.
    201: 'D',
  }).flatMap(([nag, marks]) => marks.split(' ').map((mark) => [mark, Number(nag)] as const)),
);
const LONGEST_MARK = 4;
const NULL_MOVE = /^(---?|<>|Z0|0000|@@@@)$/i;
/** Said of a move, but already known from the board. */
const FILLER = /^([+#.…]*|\(?e\.?p\.?\)?[+#]*|ch|check|mate|checkmate)$/i;

export interface Word {
  /** The move as written but in English letters, or nothing if the word is only marks. */
  readonly move: string;
  /** None for a null move, which passes the turn. */
  readonly patterns: readonly MovePattern[];
  readonly nags: readonly number[];
  /** Read in English as a pawn's move, though its capital is a piece elsewhere: `Pf6`, `Cxd4`. */
  readonly mayBePiece?: boolean;
}

/** The length of the mark that ends a word. A lone `N` or `D` must stand apart, being also a promotion. */
function markLength(word: string): number {
  for (let length = Math.min(LONGEST_MARK, word.length); length > 0; length--) {
    const mark = word.slice(-length);
    if (MARKS.has(mark) && (length === word.length || !/[ND]$/.test(mark))) return length;
  }
  return 0;
}

function splitMarks(text: string): { move: string; nags: number[] } {
  const nags: number[] = [];
  let move = withHyphens(text);
  for (let length = markLength(move); length > 0; length = markLength(move)) {
    nags.unshift(MARKS.get(move.slice(-length)) as number);
    move = move.slice(0, -length);
  }
  return { move, nags };
}

export const withoutMarks = (text: string): string => (text.length > MAX_MOVE_LENGTH ? '' : splitMarks(text).move);

/** Outside English, no bishop shares its letter with the b-file. */
function foreignPatterns(move: string, english: string): MovePattern[] {
  const isBishop = /^[♗♝]/.test(move) || (english.startsWith('B') && !move.startsWith('B'));
  return patternsOf(english).filter((pattern) => (pattern.kind === 'piece' && pattern.role === BISHOP) === isBishop);
}

function parseWord(text: string, language: Language): Word | undefined {
  if (/^\$\d{1,3}$/.test(text)) return { move: '', patterns: [], nags: [Number(text.slice(1))] };
  const { move, nags } = splitMarks(text);
  if (FILLER.test(move)) return { move: '', patterns: [], nags };
  const english = language === 'en' ? move : moveInEnglish(move, language);
  if (english === undefined) return undefined;
  const patterns = language === 'en' ? patternsOf(move) : foreignPatterns(move, english);
  const mayBePiece = language === 'en' && /^[ACDFP]/.test(move) && pieceLettersOf(move).startsWith(move[0]);
  return patterns.length > 0 || NULL_MOVE.test(move) ? { move: english, patterns, nags, mayBePiece } : undefined;
}

/** A large database has some ten thousand different words, each of them many times. */
const KNOWN = Object.fromEntries(LANGUAGES.map((language) => [language, new Map<string, Word>()]));
const MAX_KNOWN = 30_000;

/** Undefined if the text is neither a move nor a mark. */
export function readWord(text: string, language: Language = 'en'): Word | undefined {
  const known = KNOWN[language];
  let word = known.get(text);
  if (word || text.length > MAX_MOVE_LENGTH) return word;
  word = parseWord(text, language);
  if (known.size === MAX_KNOWN) known.clear();
  if (word) known.set(text, word);
  return word;
}

const DASH = String.raw` ?[-:\u2010-\u2015\u2212] ?`;
const HALF = String.raw`(?:1/2|½|0[.,]5(?!\.))`;
/** One side's points. Arbiters add F for a forfeit. */
const POINTS = `(?:${HALF}|[01])F?`;
/** What can only be a result. `0-0` may be castling. */
export const RESULT = String.raw`(?:\*|(?!0${DASH}0(?!F|[.,]5(?!\.)))${POINTS}${DASH}${POINTS}|1/2|½)(?![\d-])`;
const WHOLE_RESULT = new RegExp(`^${RESULT}$`);
const SCORE = new RegExp(`^(${POINTS})${DASH}(${POINTS})$`);
/** A forfeit as signs: `+/-`, `-:+`, `--+`, `-/-`. */
const SIGNS = /^([-+]) ?[-/:] ?([-+])$/;

function pointsOf(text: string): string {
  return /[/½5]/.test(text) ? '1/2' : text[0];
}

/** A result in one spelling: the standard's four, another score such as `1/2-0`, or a forfeit such as `+/-`. */
export function parseResult(text: string): string | undefined {
  if (text === '*') return text;
  if (text === '1/2' || text === '½') return '1/2-1/2';
  const score = SCORE.exec(text);
  if (score) return `${pointsOf(score[1])}-${pointsOf(score[2])}`;
  const signs = SIGNS.exec(withHyphens(text));
  return signs ? `${signs[1]}/${signs[2]}` : undefined;
}

const WINS_BY_FORFEIT: Readonly<Record<string, string>> = { '+/-': '1-0', '-/+': '0-1' };

/** One of the standard's four for what `parseResult` gave: `*` if it is neither a win nor a draw. */
export function standardResult(result = '*'): string {
  return /^(1-0|0-1|1\/2-1\/2)$/.test(result) ? result : (WINS_BY_FORFEIT[result] ?? '*');
}

function isMovetext(word: string): boolean {
  const rest = word.replace(/^\d+(\.+|…|$)|\$\d+/g, '');
  return parseResult(word) !== undefined || LANGUAGES.some((language) => readWord(rest, language));
}

/** Whether a line is a title or other text, rather than moves with a fault or two among them. */
export function isProse(line: string): boolean {
  const start = line.slice(0, 200).split(/[{;]|\[%/, 1)[0];
  const all: string[] = start.match(/[^\s(),]+/g) ?? [];
  // What follows a result is judged on its own.
  const words = all.slice(0, all.findIndex((word, index) => index > 0 && WHOLE_RESULT.test(word)) + 1 || undefined);
  if (words.length === 0) return false;
  // A rule between games, and a title's first letter, rather than a null move and a diagram.
  if (words[0] === '---' || words[0] === 'D')
    return !words.slice(1).some((word) => /^\d/.test(word) && isMovetext(word));
  return !isMovetext(words[0]) || 2 * words.filter(isMovetext).length <= words.length;
}
