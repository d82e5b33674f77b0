import { parseLevel } from '../../engine/levels/levels.ts';
import type { Game } from '../../engine/rules/game.ts';
import { type Color, WHITE } from '../../engine/rules/piece.ts';
import type { Effect } from '../activity.ts';
import { newGame } from '../game/open.ts';
import type { Settings } from '../settings.ts';

/** A new game against the player's usual level, from the end of `game`. The old one stays as it is. */
export function playOn(game: Game, side: Color | undefined, settings: Settings): Effect<never> {
  const [human, computer] = [
    { kind: 'human' },
    { kind: 'computer', level: parseLevel(settings.level) ?? 'club' },
  ] as const;
  const players = (side ?? game.position.turn) === WHITE ? ([human, computer] as const) : ([computer, human] as const);
  // It closes every activity, since the game that it takes over from may be waiting underneath.
  return { type: 'restart', activity: newGame({ game, players }) };
}
