/** A tournament's games: people's on the game screen, and the computers' among themselves. */

import type { Loader } from '../../app/activity.ts';
import type { Services } from '../../app/services.ts';
import { InputError } from '../../chess/errors.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { seededRandom } from '../../chess/random.ts';
import { CHESS960_TAGS, shuffled } from '../../chess/rules/chess960.ts';
import { Game } from '../../chess/rules/game.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import { parseTimeControl } from '../../chess/time-control.ts';
import { digestOf } from '../../records/digest.ts';
import type { ImportedGame, PlayedGame, Player } from '../../records/games.ts';
import type { Store } from '../../records/store.ts';
import { allSlots, type Entrant, isOpen, pairingAt, type Slot, type Tournament } from '../../records/tournament.ts';
import { checkSamePlayers, withGame, withPairing } from './changes.ts';
import { tagsAt } from './pgn.ts';

/** Master's effort against another level, so that a game takes seconds. It is still far the strongest. */
const MASTER_LIMITS = { nodes: 60_000 };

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

const playerOf = ({ name, level, rating }: Entrant): Player =>
  level ? { kind: 'computer', level, rating } : { kind: 'human', name };

function termsAt(tournament: Tournament, slot: Slot, seed: number): Pick<PlayedGame, 'game' | 'players' | 'tags'> {
  const { entrants, isChess960 } = tournament;
  const { white, black } = pairingAt(tournament, slot);
  return {
    game: Game.from(isChess960 ? shuffled(seededRandom(seed)) : startPosition()),
    players: [playerOf(entrants[white]), playerOf(entrants[black])],
    tags: { ...tagsAt(tournament, slot), ...(isChess960 && CHESS960_TAGS) },
  };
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

/** Plays a game between two levels to its end, telling `onMove` of each position. */
export async function computersGame(
  tournament: Tournament,
  slot: Slot,
  services: Services,
  signal: AbortSignal,
  onMove: (game: Game) => void,
): Promise<PlayedGame> {
  const seed = services.seed();
  const terms = termsAt(tournament, slot, seed);
  let { game } = terms;
  while (!outcomeOf(game)) {
    onMove(game);
    const { turn } = game.position;
    const player = terms.players[turn];
    if (player.kind !== 'computer') throw new RangeError('a person is to move');
    const { level, rating } = player;
    const limits = level === 'master' ? MASTER_LIMITS : undefined;
    const request = { game, level, rating, seed: seed + turn, limits, useBook: !tournament.isChess960 };
    game = game.play((await services.choose(request, signal)).move);
    signal.throwIfAborted();
  }
  const opening = tournament.isChess960 ? undefined : (await services.book()).openingOf(game);
  const untouched = { kind: 'played', id: '', givenPlies: 0, hints: 0, takeBacks: 0 } as const;
  return { ...untouched, ...terms, game, seed, opening, outcome: outcomeOf(game), addedAt: services.date().getTime() };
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
