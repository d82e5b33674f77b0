import type { Game } from '../engine/rules/game.ts';
import { WHITE } from '../engine/rules/piece.ts';
import type { Bar } from './explanation.ts';

/** Who stands better by each principle, without a search. */
export function barsOf(game: Game): Bar[] {
  return [{ principle: 'material', label: 'Material', value: Math.tanh(game.position.materialLead(WHITE) / 5) }];
}
