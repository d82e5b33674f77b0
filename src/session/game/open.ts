/** The ways into a game, for the set-up and for other activities. */
import { isChess960 } from '../../chess/rules/chess960.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { AnyActivity, Loader } from '../activity.ts';
import type { TimeControl } from '../clock.ts';
import type { PlayedGame, Tags } from '../library/records.ts';
import { type GameOptions, gameActivity } from './game.ts';
import { CHESS960_TAGS } from './record.ts';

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

export function resumeGame(played: PlayedGame, report?: GameOptions['report']): AnyActivity {
  return gameActivity(played, { isResumed: true, report });
}
