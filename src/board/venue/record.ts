import { COLORS, colorName } from '../../chess/rules/piece.ts';
import { pgnTreeOf } from '../../records/game-pgn.ts';
import type { ImportedGame, PlayedGame, Tags } from '../../records/games.ts';
import { importedGame } from '../../records/importer.ts';
import type { Person } from './venue.ts';

/**
 * A finished match, for the library. It goes in as an imported game, as those of `games sync` do: it can't be played on
 * or taken back, and each player's copy says which side was theirs.
 */
export const recordOf = (played: PlayedGame, date: Date): ImportedGame =>
  importedGame(pgnTreeOf(played), date.getTime());

/** `WhiteElo` and `BlackElo`, for those who have a rating. */
export function ratingTags(seats: readonly Person[]): Tags {
  const rated = COLORS.filter((color) => seats[color].rating);
  return Object.fromEntries(rated.map((color) => [`${colorName(color)}Elo`, String(seats[color].rating)]));
}
