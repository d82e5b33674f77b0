import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { InputError } from '../../chess/errors.ts';
import { counted } from '../../chess/text.ts';
import { keptGame, subjectOf } from '../../records/subject.ts';
import { CLASSICS } from '../../syllabus/classic-games.ts';
import { type GameFile, readGames } from './file.ts';
import { openGuess, type Start } from './guess.ts';
import { listActivity } from './list.ts';
import { sheetOfClassic, sheetOfTree } from './score-sheet.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    /** With nothing asked for, the list of classic games. */
    guess: {
      /** A file's path, as typed. */
      readonly words?: string;
      readonly file?: GameFile;
      /** Of a game in the library. */
      readonly id?: string;
      /** The number of a classic game. */
      readonly classic?: number;
      readonly start?: Start;
    };
  }
}

const LIBRARY = { label: 'A game from your library', command: 'games' };

function openClassics(number: number | undefined, start: Start, takesFiles: boolean): Opener {
  if (number !== undefined && number > CLASSICS.length)
    throw new InputError(`there are ${CLASSICS.length} classic games, so there is no game ${number}`);
  if (number !== undefined) return openGuess(sheetOfClassic(CLASSICS[number - 1]), start);
  return listActivity({
    title: 'Classic games',
    text: `Pick a game, and guess the winner's moves.${takesFiles ? ' `guess FILE` takes any PGN file.' : ''}`,
    games: CLASSICS.map((classic, index) => ({ number: index + 1, sheet: sheetOfClassic(classic) })),
    start,
    others: [LIBRARY],
  });
}

function openFile({ name, games, notes }: GameFile, start: Start): Opener {
  if (games.length === 1 && notes.length === 0) return openGuess(games[0].sheet, start);
  const text = [`${counted(games.length, 'game')}. Pick one, or type a player, event or year.`, ...notes];
  return listActivity({ title: name.split(/[\\/]/).at(-1) ?? name, text: text.join('\n'), games, start });
}

export async function open(
  { words, file, id, classic, start = {} }: Requests['guess'],
  services: Services,
): Promise<Opener> {
  if (id !== undefined) {
    const { tree, side } = subjectOf(keptGame(services.store, id), services.store);
    return openGuess(sheetOfTree(tree, side), start);
  }
  if (!words) return file ? openFile(file, start) : openClassics(classic, start, services.openFile !== undefined);
  if (!services.openFile) throw new InputError("A guest can't open files.");
  if (words === '-') throw new InputError('Name a PGN file, as in `guess games.pgn`.');
  return openFile(await readGames(await services.openFile(words)), start);
}
