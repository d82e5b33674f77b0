import { clockOf } from '../../chess/pgn/commands.ts';
import { BLACK, type Color, WHITE } from '../../chess/rules/piece.ts';
import type { GameTree } from '../../chess/tree/tree.ts';
import { type ExplanationJson, explanationJson } from '../json.ts';
import { type Review, sideAccuracy } from './review.ts';
import { storyOf } from './story.ts';

/** The public form of a review. A side that made no move has no accuracy. */
export interface ReviewJson {
  readonly tags: Readonly<Record<string, string>>;
  readonly accuracy: { readonly white: number | null; readonly black: number | null };
  readonly story: string;
  readonly moves: readonly ExplanationJson[];
}

export const toTenths = (value: number): number => Math.round(value * 10) / 10;

export function reviewJson(review: Review, pgn: Pick<GameTree, 'tags' | 'moves'>, side?: Color): ReviewJson {
  const tags = Object.fromEntries(pgn.tags);
  const { account, lesson } = storyOf(review, { side, tags, clocks: pgn.moves.map(clockOf) });
  const accuracy = (color: Color): number | null => {
    const value = sideAccuracy(review, color);
    return value === undefined ? null : toTenths(value);
  };
  return {
    tags,
    accuracy: { white: accuracy(WHITE), black: accuracy(BLACK) },
    story: `${account} ${lesson}`,
    moves: review.moves.map(explanationJson),
  };
}
