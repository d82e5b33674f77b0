/** The words of movetext: moves, annotation marks and results. */
import { MAX_MOVE_LENGTH, type MovePattern, patternsOf } from '../notation/move-pattern.ts';

const MARKS: ReadonlyMap<string, number> = new Map(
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
  }).flatMap(([nag, marks]) => marks.split(' ').map((mark) => [mark, Number(nag)] as const)),
);
const LONGEST_MARK = 4;
const NULL_MOVE = /^(--|Z0|0000|@@@@)$/i;
/** Said of a move, but already known from the board. */
const FILLER = /^([+#.…]*|\(?e\.?p\.?\)?[+#]*|ch|check|mate|checkmate)$/i;

export interface Word {
  /** The move as written, or nothing if the word is only marks. */
  readonly move: string;
  /** None for a null move, which passes the turn. */
  readonly patterns: readonly MovePattern[];
  readonly nags: readonly number[];
}

/** The length of the mark that ends a word. A lone `N` must stand apart, being also a promotion. */
function markLength(word: string): number {
  for (let length = Math.min(LONGEST_MARK, word.length); length > 0; length--) {
    const mark = word.slice(-length);
    if (MARKS.has(mark) && (length === word.length || !mark.endsWith('N'))) return length;
  }
  return 0;
}

function parseWord(text: string): Word | undefined {
  if (/^\$\d{1,3}$/.test(text)) return { move: '', patterns: [], nags: [Number(text.slice(1))] };
  const nags: number[] = [];
  let move = text.replace(/[\u2010-\u2015\u2212]/g, '-');
  for (let length = markLength(move); length > 0; length = markLength(move)) {
    nags.unshift(MARKS.get(move.slice(-length)) as number);
    move = move.slice(0, -length);
  }
  if (FILLER.test(move)) return { move: '', patterns: [], nags };
  const patterns = patternsOf(move);
  return patterns.length > 0 || NULL_MOVE.test(move) ? { move, patterns, nags } : undefined;
}

/** A large database has some ten thousand different words, each of them many times. */
const known = new Map<string, Word>();
const MAX_KNOWN = 30_000;

/** Undefined if the text is neither a move nor a mark. */
export function readWord(text: string): Word | undefined {
  let word = known.get(text);
  if (word || text.length > MAX_MOVE_LENGTH) return word;
  word = parseWord(text);
  if (known.size === MAX_KNOWN) known.clear();
  if (word) known.set(text, word);
  return word;
}

const DASH = String.raw` ?[-:\u2010-\u2015\u2212] ?`;
const HALF = '(?:1/2|½|0[.,]5)';
export const RESULT = String.raw`(?:\*|1${DASH}0|0${DASH}1|${HALF}${DASH}${HALF}|1/2|½)(?![\d-])`;
const WHOLE_RESULT = new RegExp(`^${RESULT}$`);

/** The standard's spelling of a result. */
export function parseResult(text: string): string | undefined {
  if (!WHOLE_RESULT.test(text)) return undefined;
  if (text === '*') return text;
  if (/[/½5]/.test(text)) return '1/2-1/2';
  return text.startsWith('1') ? '1-0' : '0-1';
}

function isMovetext(word: string): boolean {
  const rest = word.replace(/^\d+(\.+|…|$)|\$\d+/g, '');
  return parseResult(word) !== undefined || readWord(rest) !== undefined;
}

/** Whether a line is a title or other text, rather than moves with a fault or two among them. */
export function isProse(line: string): boolean {
  const start = line.slice(0, 200).split(/[{;]|\[%/, 1)[0];
  const all: string[] = start.match(/[^\s(),]+/g) ?? [];
  // What follows a result is judged on its own.
  const words = all.slice(0, all.findIndex((word, index) => index > 0 && parseResult(word)) + 1 || undefined);
  if (words.length === 0) return false;
  return !isMovetext(words[0]) || 2 * words.filter(isMovetext).length <= words.length;
}
