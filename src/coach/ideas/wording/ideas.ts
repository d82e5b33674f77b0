import type { Narrator } from '../../wording/narrator.ts';
import type { Idea } from '../idea.ts';
import { COMBINATIONS } from './combinations.ts';
import { ENDINGS } from './endings.ts';
import { mateInWords } from './mates.ts';
import { PLANS } from './plans.ts';
import type { Tellers, Telling } from './telling.ts';
import { TRADES } from './trades.ts';

const TELLERS: Tellers<Idea['kind']> = { mate: mateInWords, ...COMBINATIONS, ...PLANS, ...TRADES, ...ENDINGS };

/**
 * "Bxh7+ {deed}. {point}", or "O-O?? allows Bxh7+, which {deed}. {point}". The point of a mate names the pattern
 * again, so it can follow any sentence about that mate.
 */
export function ideaInWords(say: Narrator, idea: Idea): Telling {
  return (TELLERS[idea.kind] as (say: Narrator, idea: Idea) => Telling)(say, idea);
}
