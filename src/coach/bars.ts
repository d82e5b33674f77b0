import type { Game } from '../chess/rules/game.ts';
import { BLACK, COLORS, type Color, opposite, PAWN, WHITE } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { phaseOf } from '../engine/eval/phase.ts';
import { PRINCIPLE_IDS, PRINCIPLES, type PrincipleId } from '../engine/eval/principles.ts';
import { leadByPrinciple, traceOf } from '../engine/eval/trace.ts';
import type { Bar } from './explanation.ts';
import { passersOf, piecesOf, weaknessOf } from './strategy/features.ts';
import { canAttackKing } from './strategy/kings.ts';

const MAX_BARS = 4;
/** A smaller lead gets no bar. */
const MIN_CP = 15;
/** The leads that fill three quarters of a bar. */
const FULL_POINTS = 4;
const FULL_CP = 100;

/** Whether a lead by this principle means anything here. The evaluation's terms fade, but seldom to nothing. */
function applies(id: PrincipleId, position: Position, leader: Color): boolean {
  // Threats change hands with every move, and the rest only restate the material.
  if (['material', 'tactics', 'trade-when-ahead', 'precision'].includes(id)) return false;
  if (id === 'king-safety') return canAttackKing(position, leader);
  if (id === 'worst-piece') return COLORS.every((color) => piecesOf(position, color).length > 0);
  if (
    id === 'pawn-structure' &&
    !position.squaresOf(opposite(leader), PAWN).some((pawn) => weaknessOf(position, pawn))
  ) {
    return false;
  }
  if (['pawn-structure', 'weak-square', 'space'].includes(id)) {
    return COLORS.every((color) => position.count(color, PAWN) >= 2);
  }
  if (id === 'passed-pawn') return passersOf(position, leader).length > 0;
  const isEndgame = phaseOf(position) === 'endgame';
  return PRINCIPLES[id].phase !== (isEndgame ? 'opening' : 'endgame');
}

/** Who stands better by each principle, without a search: material, then the largest leads. */
export function barsOf(game: Game): Bar[] {
  const leads = leadByPrinciple(traceOf(game), WHITE);
  const bars = PRINCIPLE_IDS.filter((id) => Math.abs(leads[id]) >= MIN_CP)
    .filter((id) => applies(id, game.position, leads[id] > 0 ? WHITE : BLACK))
    .sort((a, b) => Math.abs(leads[b]) - Math.abs(leads[a]))
    .map((id) => ({ principle: id, label: PRINCIPLES[id].title, value: Math.tanh(leads[id] / FULL_CP) }));
  const value = Math.tanh(game.position.materialLead(WHITE) / FULL_POINTS);
  return [{ principle: 'material' as const, label: PRINCIPLES.material.title, value }, ...bars].slice(0, MAX_BARS);
}
