/** Changes to a game that reach what was learnt from it. */
import type { Color } from '../chess/rules/piece.ts';
import type { ImportedGame } from './games.ts';
import { playerName, sideNamed } from './listing.ts';
import type { Store } from './store.ts';
import { subjectOf } from './subject.ts';

async function forgetMistakes(store: Store, gameIds: readonly string[]): Promise<void> {
  for (const id of gameIds) {
    store.findings.delete(id);
    store.replays.delete(id);
  }
  for (const { id } of await store.cards.schedules()) {
    if (gameIds.includes(store.cards.get(id)?.content.gameId ?? '')) store.cards.delete(id);
  }
}

/** Deletes games with their reviews, findings and drills. Returns the ids of those that are gone. */
export async function deleteGames(store: Store, ids: readonly string[]): Promise<string[]> {
  const gone = ids.filter((id) => {
    const kept = store.games.get(id);
    if (!kept || !store.games.delete(id)) return false;
    store.reviews.delete(subjectOf(kept, store).game);
    return true;
  });
  await forgetMistakes(store, gone);
  return gone;
}

/** Says which side was the player's, or that neither was. The name on that side counts for other games too. */
export async function setSide(store: Store, game: ImportedGame, side: Color | undefined): Promise<ImportedGame> {
  const named = sideNamed(game.tags, store.names.list());
  if (side !== (game.side ?? named)) await forgetMistakes(store, [game.id]);
  if (named !== undefined && named !== side) store.names.delete(playerName(game.tags, named) ?? '');
  const name = side === undefined ? undefined : playerName(game.tags, side);
  if (name) store.names.add(name);
  const changed = { ...game, side };
  store.games.put(changed);
  return changed;
}
