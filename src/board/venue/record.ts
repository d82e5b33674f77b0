import { pgnTreeOf } from '../../records/game-pgn.ts';
import type { ImportedGame, PlayedGame } from '../../records/games.ts';
import { importedGame } from '../../records/importer.ts';

/**
 * A finished match, for the library. It goes in as an imported game, as those of `games sync` do: it can't be played on
 * or taken back, and each player's copy says which side was theirs.
 */
export const recordOf = (played: PlayedGame, date: Date): ImportedGame =>
  importedGame(pgnTreeOf(played), date.getTime());
