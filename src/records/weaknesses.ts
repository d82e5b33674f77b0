/** Which motifs and principles cost the player most. */
import type { Kind } from '../coach/kinds.ts';
import { sum } from '../coach/review/accuracy.ts';
import type { Findings, Slip } from './learning.ts';

/** Fewer reviewed games than this say more about the games than about the player. */
export const FEWEST_GAMES = 5;
/** Once is an accident. */
const FEWEST_GAMES_WITH_THEME = 2;

export interface Weakness {
  readonly kind: Kind;
  /** Points of winning chances lost to it in an average game. */
  readonly cost: number;
  readonly errors: number;
  /** How many games it occurred in. */
  readonly games: number;
  /** Its costliest instance. */
  readonly example: Slip & { readonly gameId: string };
}

/** The costliest first. Empty until there are enough games to tell. */
export function weaknessesIn(findings: readonly Findings[]): Weakness[] {
  if (findings.length < FEWEST_GAMES) return [];
  const slips = findings
    .flatMap(({ gameId, slips: own }) => own.map((slip) => ({ ...slip, gameId })))
    .sort((a, b) => b.loss - a.loss);
  const themeOf = (kind: Kind): Weakness => {
    const same = slips.filter((slip) => slip.kind === kind);
    const games = new Set(same.map(({ gameId }) => gameId)).size;
    return {
      kind,
      cost: sum(same.map(({ loss }) => loss)) / findings.length,
      errors: same.length,
      games,
      example: same[0],
    };
  };
  return [...new Set(slips.flatMap(({ kind }) => kind ?? []))]
    .map(themeOf)
    .filter(({ games }) => games >= FEWEST_GAMES_WITH_THEME)
    .sort((a, b) => b.cost - a.cost);
}
