/** The ways to read a game's moves: in whose piece letters, and with `bxc3` as the pawn's or the bishop's. */
import { englishLetter, LANGUAGE_NAMES, LANGUAGES, type Language, pieceLettersOf } from '../notation/letters.ts';
import type { Position } from '../rules/position.ts';
import { listInWords } from '../text.ts';
import type { Line } from '../tree/tree.ts';
import { PgnFault, quoted } from './fault.ts';
import type { RawGame, Token } from './raw-game.ts';
import { Replay } from './replay.ts';
import { withoutMarks } from './words.ts';

const MAX_SWAPS = 32;

export interface Reading {
  /** Those in which the game's letters mean the same pieces. */
  readonly languages: readonly Language[];
  readonly line: Line;
  /** Where the main line ends in mate or stalemate. */
  readonly resultOnBoard?: string;
  /** How many lines stop short at a move that can't be played. */
  readonly cuts: number;
  readonly notes: readonly string[];
  readonly pawnOrPiece?: Token;
}

interface Failure {
  readonly languages: readonly Language[];
  readonly fault: PgnFault;
  /** How many tokens were read. */
  readonly reach: number;
}

/** "French, Spanish or Italian". */
export const namesOf = (languages: readonly Language[]): string =>
  listInWords(
    languages.map((language) => LANGUAGE_NAMES[language]),
    'or',
  );

/** Whether case tells a bishop from the b-pawn. It does not in a file that is all in lower or all in upper case. */
function keepsCase({ tokens }: RawGame): boolean {
  return tokens.some(
    ({ isComment, text }) =>
      !isComment && /^([KQRBN♔-♟]|[a-h][1-8][-x]?[a-h])[a-hx\d-]/.test(text) && /[a-h]/.test(text),
  );
}

function notesOn(raw: RawGame, { forks, misnumbered, cuts }: Replay): string[] {
  const notes = (forks.length > 0 && !keepsCase(raw) ? forks : []).map(
    (fork) => `a move on line ${fork.line} could be the bishop's or the b-pawn's, and was read as ${fork.reading}`,
  );
  if (misnumbered) {
    const { text, line, number } = misnumbered;
    notes.push(`${quoted(text)} on line ${line} is numbered ${number}, so moves may be missing`);
  }
  return [...notes, ...cuts];
}

/** Where case says nothing, a move like `bxc3` is read in whichever way lets the rest of the game be played. */
function readIn(languages: readonly Language[], raw: RawGame, start: Position): Reading | Failure {
  let swaps: boolean[] = [];
  let best: Reading | undefined;
  let furthest: Failure | undefined;
  for (let tries = 1; ; tries++) {
    const replay = new Replay(start, raw, languages[0], swaps);
    try {
      const [line, cuts] = [replay.run(), replay.cuts.length];
      if (!best || cuts < best.cuts)
        best = {
          languages,
          line,
          cuts,
          resultOnBoard: replay.resultOnBoard(),
          notes: notesOn(raw, replay),
          pawnOrPiece: replay.pawnOrPiece,
        };
      if (cuts === 0) return best;
    } catch (fault) {
      if (!(fault instanceof PgnFault)) throw fault;
      if (!furthest || replay.next > furthest.reach) furthest = { languages, fault, reach: replay.next };
    }
    const last = replay.forks.findLastIndex(({ isSwapped }) => !isSwapped);
    if (last < 0 || tries === MAX_SWAPS || keepsCase(raw)) return best ?? (furthest as Failure);
    swaps = [...replay.forks.slice(0, last).map(({ isSwapped }) => isSwapped), true];
  }
}

const isReading = (attempt: Reading | Failure): attempt is Reading => 'line' in attempt;
const isWhole = (attempt: Reading | Failure): attempt is Reading => isReading(attempt) && attempt.cuts === 0;

const lettersIn = ({ isComment, text }: Token): string => (isComment ? '' : pieceLettersOf(withoutMarks(text)));

/** Q, B and N are pieces in English alone. */
const isSurelyEnglish = ({ isComment, text }: Token): boolean => !isComment && /^[QBN][a-hx]/.test(text);

function noted(reading: Reading, note: string): Reading {
  return { ...reading, notes: [...reading.notes, note] };
}

function withPawnsNoted(reading: Reading): Reading {
  if (!reading.pawnOrPiece) return reading;
  const { text, line } = reading.pawnOrPiece;
  const advice = `if ${text[0]} is a piece, name its language with --letters`;
  return noted(reading, `${quoted(text)} on line ${line} was read as a pawn's move: ${advice}`);
}

function faultOf({ languages, fault }: Failure): PgnFault {
  if (languages[0] === 'en') return fault;
  return new PgnFault(fault.line, `${fault.cause} (read in ${namesOf(languages)} letters)`);
}

/** Exports are English whatever the player's letters, so a game that is whole only in English is still taken. */
function readAsNamed(language: Language, raw: RawGame, start: Position): Reading {
  const named = readIn([language], raw, start);
  const english = isWhole(named) || language === 'en' ? undefined : readIn(['en'], raw, start);
  if (english && isWhole(english) && !english.pawnOrPiece)
    return noted(
      english,
      `the moves are not legal in ${LANGUAGE_NAMES[language]} letters, and were read in English ones`,
    );
  if (isReading(named)) return named;
  throw faultOf(named);
}

/** The languages, in groups that take these letters for the same pieces. The first has English. */
function groupsFor(letters: readonly string[]): Language[][] {
  const groups = new Map<string, Language[]>();
  for (const language of LANGUAGES) {
    const meaning = letters.map((letter) => englishLetter(language, letter)).join();
    groups.set(meaning, [...(groups.get(meaning) ?? []), language]);
  }
  return [...groups.values()];
}

/**
 * The best reading: one that knows all of the game's letters, and in which every line is legal, or else the nearest
 * to that. Where two are as good and differ, both, English first. Throws a `PgnFault` if no main line is legal.
 */
export function readingsOf(raw: RawGame, start: Position, named?: Language): Reading[] {
  if (named) return [readAsNamed(named, raw, start)];
  const english = readIn(['en'], raw, start);
  if (isWhole(english) && raw.tokens.some(isSurelyEnglish)) return [withPawnsNoted(english)];
  const letters = [...new Set(raw.tokens.map(lettersIn).join(''))];
  const unknown = ({ languages }: Reading | Failure): number =>
    letters.filter((letter) => !englishLetter(languages[0], letter)).length;
  const attempts = groupsFor(letters).map((languages, index) =>
    index === 0 ? { ...english, languages } : readIn(languages, raw, start),
  );
  const worse = (a: Reading, b: Reading): number => unknown(a) - unknown(b) || a.cuts - b.cuts;
  const [best, ...others] = attempts.filter(isReading).sort(worse);
  if (!best) throw faultOf((attempts as Failure[]).sort((a, b) => unknown(a) - unknown(b) || b.reach - a.reach)[0]);
  const isRival = (other: Reading): boolean =>
    worse(other, best) === 0 && JSON.stringify(other.line) !== JSON.stringify(best.line);
  return [withPawnsNoted(best), ...others.filter(isRival)];
}
