/** The ways into a game. */

import type { AnyActivity, Loader } from '../../app/activity.ts';
import type { Terms } from '../../board/terms.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { pick, seededRandom } from '../../chess/random.ts';
import { CHESS960_TAGS, isChess960, shuffled } from '../../chess/rules/chess960.ts';
import { Game } from '../../chess/rules/game.ts';
import { BLACK, COLORS, WHITE } from '../../chess/rules/piece.ts';
import type { TimeControl } from '../../chess/time-control.ts';
import { parseTimeControl } from '../../chess/time-control.ts';
import { parseStrength } from '../../engine/levels/strength.ts';
import type { PlayedGame, Player, Tags } from '../../records/games.ts';
import { matchingStrength, playerRating } from '../../records/rating.ts';
import type { Store } from '../../records/store.ts';
import { type GameOptions, gameActivity } from './game.ts';

export interface NewGame extends Omit<GameOptions, 'isResumed'> {
  /** From `GameShelf.newId`, for an activity that must find the game again. */
  readonly id?: string;
  /** Play starts at its end. */
  readonly game: Game;
  readonly players: PlayedGame['players'];
  readonly control?: TimeControl;
  readonly tags?: Tags;
}

export function newGame({ id, game, players, control, tags, ...options }: NewGame): Loader {
  return async (services) => {
    const played: PlayedGame = {
      kind: 'played',
      id: id ?? services.store.games.newId(),
      addedAt: services.date().getTime(),
      game,
      givenPlies: game.moves.length,
      players,
      seed: services.seed(),
      clocks: control && { ...control, remaining: [control.initial, control.initial], history: [] },
      hints: 0,
      takeBacks: 0,
      tags: { ...tags, ...(isChess960(game.start) && CHESS960_TAGS) },
    };
    return gameActivity(played, options);
  };
}

export function resumeGame(played: PlayedGame, isArranged?: boolean): AnyActivity {
  return gameActivity(played, { isResumed: true, isArranged });
}

function opponentOf({ opponent, level, engine }: Terms, store: Store): Player {
  if (opponent === 'engine' && engine) return engine;
  if (opponent === 'human') return { kind: 'human' };
  return {
    kind: 'computer',
    ...(parseStrength(level) ?? { ...matchingStrength(playerRating(store)), followsPlayer: true }),
  };
}

/** `start` gives a game to play on from, in place of the opening position, and a move that is typed already. */
export function startGame(terms: Terms, start: { game?: Game; move?: string; greeting?: string } = {}): Loader {
  return (services) => {
    const random = seededRandom(services.seed());
    const side = terms.color === 'random' ? pick(random, COLORS) : terms.color === 'white' ? WHITE : BLACK;
    const isShuffled = terms.variant === 'chess960';
    const position = isShuffled ? shuffled(random) : startPosition();
    const [you, other] = [{ kind: 'human' } as const, opponentOf(terms, services.store)];
    return newGame({
      game: start.game ?? Game.from(position),
      players: side === WHITE ? [you, other] : [other, you],
      control: parseTimeControl(terms.time),
      tags: isShuffled ? CHESS960_TAGS : {},
      move: start.move,
      greeting: start.greeting,
    })(services);
  };
}
