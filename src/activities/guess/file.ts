/** The games of a PGN file, read without adding them to the library. */

import { InputError } from '../../chess/errors.ts';
import { counted, printable } from '../../chess/text.ts';
import type { InputFile } from '../../records/input-file.ts';
import { entriesOf, type FileListener } from '../../records/pgn-file.ts';
import { type ScoreSheet, sheetOfTree } from './score-sheet.ts';

export interface Numbered {
  /** Its place in the file, from 1. */
  readonly number: number;
  readonly sheet: ScoreSheet;
}

export interface GameFile {
  readonly name: string;
  readonly games: readonly Numbered[];
  /** What the player should know: games that can't be read or have no moves, and games beyond the list. */
  readonly notes: readonly string[];
}

/** This many take about 100 MB. A game beyond them is opened by its number. */
export const MOST_LISTED = 50_000;
const FAULTS_SHOWN = 3;

interface Reading extends Pick<FileListener, 'onProgress'> {
  /** The number of the one game that is wanted. */
  readonly only?: number;
}

/** Throws an `InputError` unless there is a game with moves. */
export async function readGames(file: InputFile, { only, onProgress }: Reading = {}): Promise<GameFile> {
  const name = printable(file.name);
  const games: Numbered[] = [];
  const faults: string[] = [];
  const more: string[] = [];
  let [count, lost] = [0, 0];
  for await (const entry of entriesOf(file, { onFault: () => {}, onProgress })) {
    count = entry.number;
    if (only !== undefined && count !== only) continue;
    if (games.length === MOST_LISTED) {
      more.push(`The list stops before game ${count}. \`chess-coach guess FILE --game N\` opens a later one.`);
      break;
    }
    if (entry.kind === 'game' && entry.game.moves.length > 0) {
      games.push({ number: count, sheet: sheetOfTree(entry.game) });
    } else if (lost++ < FAULTS_SHOWN) {
      const cause = entry.kind === 'error' ? entry.cause : 'it has no moves';
      faults.push(`game ${count}, line ${entry.line}: ${cause}`);
    }
    if (count === only) break;
  }
  if (only !== undefined && count < only)
    throw new InputError(`${name} has ${counted(count, 'game')}, so there is no game ${only}`);
  if (games.length === 0) throw new InputError(`there is nothing to guess in ${name}: ${faults[0]}`);
  const unshown = lost > FAULTS_SHOWN ? [`And ${counted(lost - FAULTS_SHOWN, 'more game')}.`] : [];
  return { name, games, notes: [...faults.map((fault) => `Left out: ${fault}.`), ...unshown, ...more] };
}
