import { LANGUAGES, parseLanguage } from '../chess/notation/letters.ts';
import type { ReadOptions } from '../chess/pgn/read.ts';
import type { FlagValues } from './command.ts';

function isEncoding(name: string): boolean {
  try {
    return new TextDecoder(name).encoding !== '';
  } catch {
    return false;
  }
}

/** The flag of every command that reads moves, from a file or from the player. */
export const LETTERS_FLAG = {
  letters: { summary: 'The language of piece letters, as in Sf3 for Nf3', value: 'LANG', choices: LANGUAGES },
} as const;

/** The flags of every command that reads a file. They also hold for a file that is named at its prompt. */
export const READ_FLAGS = {
  encoding: {
    summary: "A file's encoding, such as windows-1251. UTF-8, UTF-16 and Latin-1 need no flag",
    value: 'NAME',
    suggestions: ['utf-8', 'utf-16le', 'windows-1250', 'windows-1251', 'windows-1252', 'koi8-r', 'macintosh', 'gbk'],
    accepts: isEncoding,
  },
  ...LETTERS_FLAG,
} as const;

export type ReadFlags = Partial<FlagValues<typeof READ_FLAGS>>;

export const readOptionsOf = ({ encoding, letters = '' }: ReadFlags): ReadOptions => ({
  encoding,
  letters: parseLanguage(letters),
});
