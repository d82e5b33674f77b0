import { PRINCIPLE_IDS, PRINCIPLES } from '../engine/eval/principles.ts';
import { leadByPrinciple, traceOf } from '../engine/eval/trace.ts';
import type { Game } from '../engine/rules/game.ts';
import { WHITE } from '../engine/rules/piece.ts';
import type { Bar } from './explanation.ts';

const MAX_BARS = 4;
/** A smaller lead gets no bar. */
const MIN_CP = 15;
/** The leads that fill three quarters of a bar. */
const FULL_POINTS = 4;
const FULL_CP = 100;

/** Who stands better by each principle, without a search: material, then the largest leads. */
export function barsOf(game: Game): Bar[] {
  const leads = leadByPrinciple(traceOf(game), WHITE);
  // Threats change hands with every move, and the rest only restate the material.
  const lasting = PRINCIPLE_IDS.filter((id) => !['material', 'tactics', 'trade-when-ahead', 'precision'].includes(id));
  const bars = lasting
    .filter((id) => Math.abs(leads[id]) >= MIN_CP)
    .sort((a, b) => Math.abs(leads[b]) - Math.abs(leads[a]))
    .map((id) => ({ principle: id, label: PRINCIPLES[id].title, value: Math.tanh(leads[id] / FULL_CP) }));
  const value = Math.tanh(game.position.materialLead(WHITE) / FULL_POINTS);
  return [{ principle: 'material' as const, label: PRINCIPLES.material.title, value }, ...bars].slice(0, MAX_BARS);
}
