import { setImmediate } from 'node:timers/promises';
import type { Explorer } from '../../records/explorer.ts';
import { pgnTreeOf } from '../../records/game-pgn.ts';
import { sideOf } from '../../records/played-game.ts';
import type { Store } from '../../records/store.ts';
import { keptGame } from '../../records/subject.ts';
import type { Disk } from '../disk.ts';
import { Batch, GAMES_A_BATCH, PositionIndex } from './position-index.ts';

export type Library = Pick<Store, 'games' | 'names'>;

const GAMES_BETWEEN_PAUSES = 100;

/** Only the games that are new or have changed are read. */
export function libraryExplorer(disk: Disk | undefined, { games, names }: Library): Explorer {
  const index = new PositionIndex(disk, 'library');

  const update: Explorer['update'] = async (listener, signal) => {
    let state = index.state();
    const [indexed, stamps] = [index.contents(), games.stamps()];
    let gone = [...indexed].flatMap(([id, { number, stamp }]) => (stamps.get(id) === stamp ? [] : [number]));
    const fresh = [...stamps].filter(([id, stamp]) => indexed.get(id)?.stamp !== stamp);
    for (let done = 0; done < fresh.length || gone.length > 0; gone = []) {
      const batch = new Batch();
      for (const [place, stamp] of fresh.slice(done, done + GAMES_A_BATCH)) {
        const kept = games.get(place);
        const side = kept?.kind === 'played' ? sideOf(kept) : kept?.side;
        // The library lists no game that was only set up.
        if (kept && (kept.kind === 'imported' || kept.game.moves.length > 0))
          batch.add({ tree: pgnTreeOf(kept), place, stamp, side });
        if (++done % GAMES_BETWEEN_PAUSES > 0) continue;
        listener.onProgress?.(done / fresh.length);
        await setImmediate(undefined, { signal });
      }
      const next = String(Number(state) + 1);
      if (!index.write(batch, gone, state, next)) return update(listener, signal);
      state = next;
    }
    return 0;
  };

  return {
    update,
    at: (position, side) => index.at(position, side === undefined ? undefined : { side, names: names.list() }),
    describe: (numbers) => index.describe(numbers),
    read: async ({ place }) => pgnTreeOf(keptGame({ games }, place)),
  };
}
