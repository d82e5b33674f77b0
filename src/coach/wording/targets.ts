import type { Position } from '../../chess/rules/position.ts';
import type { Target } from '../../engine/levels/targets.ts';
import { manAt } from '../step.ts';
import type { Narrator } from './narrator.ts';

/** "the backward pawn on d6", "the weak square d5". */
export function targetInWords(say: Narrator, position: Position, { kind, square }: Target): string {
  if (kind === 'weak-square') return `the weak square ${say.square(square)}`;
  const man = manAt(position, square);
  return say.man(man, kind === 'bare-king' ? 'exposed' : say.term(kind.replace('-pawn', ''), 'weak'));
}
