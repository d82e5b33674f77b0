import { InputError } from '../chess/errors.ts';
import { clockOf } from '../chess/pgn/commands.ts';
import type { Game } from '../chess/rules/game.ts';
import type { Color } from '../chess/rules/piece.ts';
import { type GameTree, mainLine } from '../chess/tree/tree.ts';
import { pgnTreeOf } from './game-pgn.ts';
import type { KeptGame, Tags } from './games.ts';
import { byDatePlayed, playedAt, sideNamed } from './listing.ts';
import { sideOf, tagsOf } from './played-game.ts';
import type { Store } from './store.ts';

/** A kept game, opened: the same whether it was played here or imported. */
export interface Subject {
  readonly kept: KeptGame;
  readonly game: Game;
  readonly tags: Tags;
  /** The player's. */
  readonly side?: Color;
  /** Earlier moves came with the game's set-up, and are not held against the player. */
  readonly firstOwnPly: number;
  /** With the file's comments and variations. */
  readonly tree: GameTree;
  /** Where it left the player's repertoire, in words, if that has been looked for. */
  readonly departure?: { readonly ply: number; readonly text: string };
  /** The mover's time left after each ply, where it is known. */
  readonly clocks: readonly (number | undefined)[];
}

export function subjectOf(kept: KeptGame, store: Store): Subject {
  const pgn = pgnTreeOf(kept);
  const notes = { tree: pgn, clocks: pgn.moves.map(clockOf) };
  if (kept.kind === 'played')
    return { kept, game: kept.game, tags: tagsOf(kept), side: sideOf(kept), firstOwnPly: kept.givenPlies, ...notes };
  const side = kept.side ?? sideNamed(kept.tags, store.names.list());
  return { kept, game: mainLine(pgn), tags: kept.tags, side, firstOwnPly: 0, ...notes };
}

export function keptGame(store: Pick<Store, 'games'>, id: string): KeptGame {
  const kept = store.games.get(id);
  if (!kept) throw new InputError('That game is no longer in the library.');
  return kept;
}

/** The game that was played last or, after an import, the newest game of that import. */
export async function latestGame(store: Store): Promise<KeptGame> {
  const games = await store.games.list();
  const last = byDatePlayed(games.filter(({ addedAt }) => addedAt === games.at(-1)?.addedAt));
  const latest = last.filter((game) => playedAt(game) !== undefined).at(-1) ?? last.at(-1);
  if (!latest) throw new InputError('There is no game to review yet. Play one, or name a PGN file.');
  return keptGame(store, latest.id);
}
