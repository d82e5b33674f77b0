import { BLACK, type Color, WHITE } from '../../chess/rules/piece.ts';
import { type ExplanationJson, explanationJson } from '../json.ts';
import { type Review, sideAccuracy } from './review.ts';

/** The public form of a review. A side that made no move has no accuracy. */
export interface ReviewJson {
  readonly tags: Readonly<Record<string, string>>;
  readonly accuracy: { readonly white: number | null; readonly black: number | null };
  readonly moves: readonly ExplanationJson[];
}

export const toTenths = (value: number): number => Math.round(value * 10) / 10;

export function reviewJson(review: Review, tags: ReadonlyMap<string, string>): ReviewJson {
  const accuracy = (color: Color): number | null => {
    const value = sideAccuracy(review, color);
    return value === undefined ? null : toTenths(value);
  };
  return {
    tags: Object.fromEntries(tags),
    accuracy: { white: accuracy(WHITE), black: accuracy(BLACK) },
    moves: review.moves.map(explanationJson),
  };
}
