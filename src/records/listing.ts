/** The library as the player sees it: whose side is whose, and each game in a few words. */
import { BLACK, COLORS, type Color, colorName, WHITE } from '../chess/rules/piece.ts';
import { counted, listInWords, printable } from '../chess/text.ts';
import type { GameSummary, Tags } from './games.ts';
import type { Store } from './store.ts';

/** What programs write where they have no name. */
const NO_NAME = /^(\?*|-|white|black|anonymous|nn|n\.n\.|player)$/i;
const WIDEST_NAME = 24;

export function playerName(tags: Tags, color: Color): string | undefined {
  const name = tags[colorName(color)]?.trim() ?? '';
  return NO_NAME.test(name) ? undefined : name;
}

/** The one side that has one of the player's names. */
export function sideNamed(tags: Tags, names: readonly string[]): Color | undefined {
  const sides = COLORS.filter((color) =>
    names.some((name) => name.toLowerCase() === playerName(tags, color)?.toLowerCase()),
  );
  return sides.length === 1 ? sides[0] : undefined;
}

/** Every game, in the order added, with the player's side wherever it is known. */
export async function listGames(store: Store): Promise<GameSummary[]> {
  const names = store.names.list();
  return (await store.games.list()).map((game) =>
    game.kind === 'imported' ? { ...game, side: game.side ?? sideNamed(game.tags, names) } : game,
  );
}

/** The player's score, in a game of theirs that has ended. */
export function scoreOf({ side, result }: GameSummary): number | undefined {
  if (side === undefined || result === '*') return undefined;
  if (result === '1/2-1/2') return 0.5;
  return Number(side === (result === '1-0' ? WHITE : BLACK));
}

/** "won", "lost" or "draw" in the player's own games; otherwise as PGN has it. */
export function resultInWords(game: GameSummary): string {
  if (game.result === '*') return 'unfinished';
  if (game.result === '1/2-1/2') return 'draw';
  return ['lost', 'won'][scoreOf(game) ?? -1] ?? game.result;
}

export function shortened(text: string, width: number): string {
  const letters = [...printable(text.slice(0, 2 * width + 2))];
  return letters.length > width
    ? `${letters
        .slice(0, width - 1)
        .join('')
        .trimEnd()}…`
    : letters.join('');
}

/** A short name that is safe to show. The computer goes by its level. */
export function shownName(tags: Tags, color: Color, width = WIDEST_NAME): string {
  const name = tags[colorName(color)]?.replace(/^chess-coach (?=\w)/, '').trim() ?? '';
  if (/^\?*$/.test(name)) return colorName(color);
  // PGN puts the surname first, and that will do where room is short.
  return shortened(name.length > width ? name.split(/(?<=.),/)[0] : name, width);
}

export const pairingOf = (tags: Tags, width?: number): string =>
  `${shownName(tags, WHITE, width)} - ${shownName(tags, BLACK, width)}`;

/** Such as `2024-03-09`, or as much of it as is known. */
export function dateOf(tags: Tags): string {
  const known = [tags.Date, tags.UTCDate].map((date) => /^\d{4}([./-]\d\d){0,2}/.exec(date ?? '')?.[0]).find(Boolean);
  return known?.replace(/\D/g, '-') ?? '';
}

/** In milliseconds since 1970, if the game says. A month, day or time that it leaves out counts as the first. */
export function playedAt({ kind, tags, addedAt }: GameSummary): number | undefined {
  if (kind === 'played') return addedAt;
  // `Date` may be local, and so a day away from the one that `UTCTime` goes with.
  const date = (tags.UTCTime && dateOf({ Date: tags.UTCDate })) || dateOf(tags);
  const time = /^\d\d?(:\d\d){1,2}/.exec(tags.UTCTime ?? tags.Time ?? tags.StartTime ?? '')?.[0] ?? '0';
  const [year, month = 1, day = 1] = date.split('-').map(Number);
  return year ? Date.UTC(year, Math.max(1, month) - 1, Math.max(1, day), ...time.split(':').map(Number)) : undefined;
}

/** Oldest first; a game with no date counts from when it was added. Games of one moment keep their order. */
export function byDatePlayed<Game extends GameSummary>(games: readonly Game[]): Game[] {
  return games
    .map((game) => ({ game, at: playedAt(game) ?? game.addedAt }))
    .sort((a, b) => a.at - b.at)
    .map(({ game }) => game);
}

/** "Sicilian Defence", for any of its variations. */
export const familyOf = ({ opening }: GameSummary): string | undefined => opening?.name.split(/[:,]/)[0];

export function ratingOf(tags: Tags, color: Color): number | undefined {
  const text = tags[`${colorName(color)}Elo`] ?? '';
  return /^[1-9]\d{1,3}$/.test(text) ? Number(text) : undefined;
}

export const lengthOf = ({ plies }: Pick<GameSummary, 'plies'>): string => counted(Math.ceil(plies / 2), 'move');

export function namesInWords(names: readonly string[]): string {
  if (names.length === 0) return 'No name is known as yours.';
  return `Games of ${listInWords(names.map(printable))} count as yours.`;
}
