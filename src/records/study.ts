/** The work of the analysis board: one game or many, as the chapters of a study. */
import { InputError } from '../chess/errors.ts';
import type { Language } from '../chess/notation/letters.ts';
import { PgnFault } from '../chess/pgn/fault.ts';
import { linesOf } from '../chess/pgn/lines.ts';
import { parsePgn } from '../chess/pgn/read.ts';
import { makePgn } from '../chess/pgn/write.ts';
import { printable } from '../chess/text.ts';
import type { Path } from '../chess/tree/path.ts';
import type { GameTree } from '../chess/tree/tree.ts';
import { digestOf } from './digest.ts';
import type { InputFile } from './input-file.ts';

/** In characters: some five thousand games. The whole study is written at each edit. */
export const LONGEST_STUDY = 5_000_000;

export interface Chapter {
  /** As it stands in its file until it is edited, so that saving loses nothing that we could not read. */
  readonly text: string;
  /** Undefined, with the `fault`, for a game that can't be read. */
  readonly tree?: GameTree;
  readonly fault?: string;
}

export interface Study {
  readonly id: string;
  readonly name: string;
  readonly changedAt: number;
  /** The file that it was last read from or saved to, and a digest of what that held then. */
  readonly file?: { readonly path: string; readonly digest: string };
  readonly letters?: Language;
  readonly chapters: readonly Chapter[];
  /** Where the board was. */
  readonly chapter: number;
  readonly path: Path;
}

export type StudySummary = Pick<Study, 'id' | 'name' | 'changedAt' | 'file'> & { readonly chapters: number };

export interface StudyShelf {
  /** With its chapters as text. */
  get(id: string): (Omit<Study, 'chapters'> & { readonly chapters: readonly string[] }) | undefined;
  /** On disk when it returns. If another copy of the program has changed it meanwhile, both are kept. */
  put(study: Study): void;
  /** The one changed last comes first. */
  list(): Promise<StudySummary[]>;
}

export const chapterOf = (tree: GameTree): Chapter => ({ text: makePgn(tree), tree });

export function readChapter(text: string, letters?: Language): Chapter {
  const [entry] = parsePgn(text, { letters });
  return entry?.kind === 'game' ? { text, tree: entry.game } : { text, fault: entry?.cause ?? 'it is empty' };
}

/** A blank line parts each chapter from the next. */
export const textOf = (chapters: readonly Chapter[]): string =>
  chapters
    .map(({ text }, index) => (/\n\n$/.test(text) || index === chapters.length - 1 ? text : `${text}\n`))
    .join('');

async function linesIn({ name, chunks, options }: InputFile): Promise<string[]> {
  const batches: string[][] = [];
  let length = 0;
  try {
    for await (const lines of linesOf(chunks, '.pgn', options?.encoding)) {
      batches.push(lines);
      length += lines.reduce((sum, line) => sum + line.length + 1, 0);
      if (length > LONGEST_STUDY)
        throw new InputError(
          `${printable(name)} has over ${LONGEST_STUDY / 1e6} MB of text, too much for a study: \`games\` imports it, and \`explore\` searches it`,
        );
    }
  } catch (error) {
    throw error instanceof PgnFault ? new InputError(`can't read ${printable(name)}: ${error.cause}`) : error;
  }
  return batches.flat();
}

/** A file's games, each with its own lines of the file, and what was wrong in any. Throws an `InputError`. */
export async function readChapters(
  file: InputFile,
): Promise<{ chapters: Chapter[]; faults: string[]; digest: string }> {
  const lines = await linesIn(file);
  const entries = parsePgn(lines.join('\n'), file.options);
  const starts = entries.map(({ firstLine }) => firstLine - 1);
  const chapters = entries.map((entry, index): Chapter => {
    const own = lines.slice(
      index === 0 ? 0 : starts[index],
      starts[index + 1] ?? (lines.at(-1) === '' ? -1 : undefined),
    );
    const text = `${own.join('\n')}\n`;
    if (entry.kind === 'error') return { text, fault: entry.cause };
    // Games that share a line have no lines of their own.
    const isApart = starts[index] !== starts[index - 1] && starts[index] !== starts[index + 1];
    return isApart ? { text, tree: entry.game } : chapterOf(entry.game);
  });
  const faults = entries.flatMap((entry) =>
    (entry.kind === 'error' ? [entry.cause] : entry.notes).map(
      (fault) => `game ${entry.number}, line ${entry.line}: ${fault}`,
    ),
  );
  return { chapters, faults, digest: digestOf(textOf(chapters)) };
}
