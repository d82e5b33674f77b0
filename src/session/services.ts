import type { Analyser } from '../engine/analyser.ts';

/** The world outside an activity, as its tasks see it. */
export interface Services {
  readonly analyser: Analyser;
}
