import type { Game } from '../chess/rules/game.ts';
import { WHITE } from '../chess/rules/piece.ts';
import { PRINCIPLES } from '../engine/eval/principles.ts';
import { edgesOf } from './edges.ts';
import type { Bar } from './explanation.ts';

const MAX_BARS = 4;
/** The leads that fill three quarters of a bar. */
const FULL_POINTS = 4;
const FULL_CP = 100;

/** Who stands better by each principle, without a search: material, then the largest leads. */
export function barsOf(game: Game): Bar[] {
  const bars = edgesOf(game).map(({ principle, color, cp }) => ({
    principle,
    label: PRINCIPLES[principle].title,
    value: Math.tanh((color === WHITE ? cp : -cp) / FULL_CP),
  }));
  const value = Math.tanh(game.position.materialLead(WHITE) / FULL_POINTS);
  return [{ principle: 'material' as const, label: PRINCIPLES.material.title, value }, ...bars].slice(0, MAX_BARS);
}
