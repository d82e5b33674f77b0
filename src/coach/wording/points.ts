import type { Step } from '../step.ts';
import type { Point, Theme } from '../strategy/point.ts';
import { ENDING_PHRASES } from './ending.ts';
import { FAULT_PHRASES } from './faults.ts';
import { FORCING_PHRASES } from './forcing.ts';
import { MIDDLEGAME_PHRASES } from './middlegame.ts';
import type { Narrator } from './narrator.ts';
import { OPENING_PHRASES } from './opening.ts';
import type { Phrase } from './phrase.ts';

const PHRASES: Record<Theme, Phrase> = {
  ...OPENING_PHRASES,
  ...MIDDLEGAME_PHRASES,
  ...ENDING_PHRASES,
  ...FORCING_PHRASES,
  ...FAULT_PHRASES,
};

/** What `step` does, to follow its name: "takes the open d-file". */
export function pointInWords(say: Narrator, point: Point, step: Step): string {
  say.square(step.to);
  return PHRASES[point.theme](say, point, step);
}
