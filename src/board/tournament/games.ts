/** How a tournament's game starts, and the games that the computers play among themselves. */

import type { Services } from '../../app/services.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { seededRandom } from '../../chess/random.ts';
import { CHESS960_TAGS, shuffled } from '../../chess/rules/chess960.ts';
import { Game } from '../../chess/rules/game.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import type { PlayedGame, Player } from '../../records/games.ts';
import { type Entrant, pairingAt, type Slot, type Tournament } from '../../records/tournament.ts';
import { tagsAt } from './pgn.ts';

/** Master's effort against another level, so that a game takes seconds. It is still far the strongest. */
const MASTER_LIMITS = { nodes: 60_000 };

const playerOf = ({ name, level, rating }: Entrant): Player =>
  level ? { kind: 'computer', level, rating } : { kind: 'human', name };

export function termsAt(
  tournament: Tournament,
  slot: Slot,
  seed: number,
): Pick<PlayedGame, 'game' | 'players' | 'tags'> {
  const { entrants, isChess960 } = tournament;
  const { white, black } = pairingAt(tournament, slot);
  return {
    game: Game.from(isChess960 ? shuffled(seededRandom(seed)) : startPosition()),
    players: [playerOf(entrants[white]), playerOf(entrants[black])],
    tags: { ...tagsAt(tournament, slot), ...(isChess960 && CHESS960_TAGS) },
  };
}

/** Plays a game between two levels to its end, telling `onMove` of each position. */
export async function computersGame(
  tournament: Tournament,
  slot: Slot,
  services: Pick<Services, 'seed' | 'choose' | 'book' | 'date'>,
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
