import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { NO_CLOCK, rememberedTerms, SIDES, type Terms } from '../../board/terms.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { PlayedGame } from '../../records/games.ts';
import { type NewGame, newGame, resumeGame, startGame } from './start.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    play: /** A new game, from the end of `game` if there is one. `move` is a first move that is typed already. */
      | { readonly terms: Terms; readonly game?: Game; readonly move?: string; readonly greeting?: string }
      /** Against the player's usual level, from the end of a game that stays as it is. */
      | { readonly from: Game; readonly side?: Color; readonly greeting?: string }
      | { readonly resume: PlayedGame; readonly isArranged?: boolean }
      | { readonly arranged: NewGame };
  }
}

export function open(request: Requests['play'], { store }: Services): Opener {
  if ('terms' in request) return startGame(request.terms, request);
  if ('resume' in request) return resumeGame(request.resume, request.isArranged);
  if ('arranged' in request) return newGame({ ...request.arranged, isArranged: true });
  const { from: game, side = game.position.turn, greeting } = request;
  const usual = rememberedTerms(store.settings.read());
  return startGame(
    { ...usual, opponent: 'computer', color: SIDES[side], time: NO_CLOCK, variant: 'standard' },
    { game, greeting },
  );
}
