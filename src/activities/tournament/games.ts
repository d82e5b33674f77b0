/** A tournament's games on the game screen and in the review. */

import type { Loader } from '../../app/activity.ts';
import { checkSamePlayers, withGame, withPairing } from '../../board/tournament/changes.ts';
import { termsAt } from '../../board/tournament/games.ts';
import { tagsAt } from '../../board/tournament/pgn.ts';
import { InputError } from '../../chess/errors.ts';
import { parseTimeControl } from '../../chess/time-control.ts';
import { digestOf } from '../../records/digest.ts';
import type { ImportedGame } from '../../records/games.ts';
import type { Store } from '../../records/store.ts';
import { allSlots, isOpen, pairingAt, type Slot, type Tournament } from '../../records/tournament.ts';

/** Changes the tournament as it is on disk. */
export function changed(store: Store, seen: Tournament, change: (now: Tournament) => Tournament): Tournament {
  // A new tournament may have the id of one that was deleted.
  const tournament = store.tournaments.update(seen.id, (now) => (now.addedAt === seen.addedAt ? change(now) : now));
  if (tournament?.addedAt === seen.addedAt) return tournament;
  throw new InputError('This tournament is gone: it may have been deleted in another window.');
}

/** Takes in the results of people's games, wherever they were finished. The same object, if there is none. */
export function collected(store: Store, tournament: Tournament): Tournament {
  return allSlots(tournament).reduce((sofar, slot) => {
    const pairing = pairingAt(sofar, slot);
    const kept = isOpen(pairing) && pairing.gameId ? store.games.get(pairing.gameId) : undefined;
    return kept?.kind === 'played' ? withGame(sofar, slot, kept) : sofar;
  }, tournament);
}

/** The game is noted in the tournament before it starts, so that it is found again after a quit. */
export function personsGame(seen: Tournament, slot: Slot): Loader {
  return async (services) => {
    const { games } = services.store;
    const tournament = changed(services.store, seen, (now) => {
      checkSamePlayers(now, slot, pairingAt(seen, slot));
      const { gameId, result } = pairingAt(now, slot);
      if (result) throw new InputError(`That game has been given a result in another window: ${result}.`);
      return gameId && games.has(gameId) ? now : withPairing(now, slot, { gameId: games.newId() });
    });
    const id = pairingAt(tournament, slot).gameId as string;
    const kept = games.resume(id);
    if (kept) return { to: 'play', resume: kept, isArranged: true };
    const control = parseTimeControl(tournament.time ?? '');
    return { to: 'play', arranged: { ...termsAt(tournament, slot, services.seed()), id, control } };
  };
}

/** The review of a game that was played here. One between computers is not in the library, and is not added to it. */
export function reviewAt(tournament: Tournament, slot: Slot): Loader {
  return async (services) => {
    const { gameId = '', played } = pairingAt(tournament, slot);
    const pgn = played?.pgn ?? '';
    const blank = { kind: 'imported', addedAt: 0, order: 0, plies: 0 } as const;
    const result = pairingAt(tournament, slot).result as ImportedGame['result'];
    const tags = { ...tagsAt(tournament, slot), Result: result };
    const kept = services.store.games.get(gameId) ?? { ...blank, id: digestOf(pgn), pgn, tags, result };
    return { to: 'review', game: kept };
  };
}
