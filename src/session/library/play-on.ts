import type { Game } from '../../chess/rules/game.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { Effect } from '../activity.ts';
import type { Settings } from '../settings.ts';
import { NO_CLOCK, rememberedTerms, SIDES, startGame } from '../setup/terms.ts';

/** A new game against the player's usual level, from the end of `game`. The old one stays as it is. */
export function playOn(game: Game, side: Color | undefined, settings: Settings): Effect<never> {
  const color = SIDES[side ?? game.position.turn];
  const terms = {
    ...rememberedTerms(settings),
    opponent: 'computer',
    color,
    time: NO_CLOCK,
    variant: 'standard',
  } as const;
  // It closes every activity, since the game that it takes over from may be waiting underneath.
  return { type: 'restart', activity: startGame(terms, { game }) };
}
