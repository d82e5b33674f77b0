/** A tournament that has not started. */

import { InputError } from '../../chess/errors.ts';
import type { Entrant, System, Tournament } from '../../records/tournament.ts';
import { NO_CLOCK, type Terms } from '../terms.ts';
import { bergerRounds } from './berger.ts';
import { withNextRound } from './changes.ts';
import { mostSwissRounds, usualSwissRounds } from './swiss.ts';

export interface Draft {
  readonly name: string;
  readonly system: System;
  readonly entrants: readonly Entrant[];
  /** For a Swiss, where the player has chosen. */
  readonly rounds?: number;
  /** Only the clock and the variant count. */
  readonly terms: Terms;
}

export const swissRoundsOf = ({ rounds, entrants }: Draft): number =>
  rounds ?? usualSwissRounds(Math.max(2, entrants.length));

/** With its first round paired. Throws an `InputError` if it can't start. */
export function tournamentOf(draft: Draft, addedAt: number): Tournament {
  const { name, system, entrants, terms } = draft;
  if (entrants.length < 2)
    throw new InputError('A tournament needs two players. Add them like this: `add Anna, club`.');
  const time = terms.time === NO_CLOCK ? undefined : terms.time;
  const common = { id: '', name, addedAt, system, entrants, time, isChess960: terms.variant === 'chess960' };
  if (system !== 'swiss') {
    const rounds = bergerRounds(entrants.length, system === 'double');
    return { ...common, rounds, roundCount: rounds.length };
  }
  const [roundCount, most] = [swissRoundsOf(draft), mostSwissRounds(entrants.length)];
  if (roundCount > most) {
    throw new InputError(
      `With ${entrants.length} players, a Swiss is sure of new opponents only up to round ${most}. Type \`rounds ${most}\`, add players, or play a round robin.`,
    );
  }
  return withNextRound({ ...common, rounds: [], roundCount });
}
