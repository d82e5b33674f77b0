/** What leaving the repertoire cost in one game. */
import { sum } from '../../coach/review/accuracy.ts';
import { toTenths } from '../../coach/review/json.ts';
import type { Slip } from '../learning.ts';
import { departureInWords, type Preparation } from '../repertoire-check.ts';
import type { Subject } from '../subject.ts';
import { type Conduct, LEAST_LOSS, OVERSIGHTS, WHOLE_GAME } from './habits.ts';

/** The move that leaves the line is often sound, and the harm comes in the next few, which the player has to find alone. */
export const UNPREPARED_MOVES = 5;

export function withLeaving(
  conduct: Conduct,
  { game, firstOwnPly }: Pick<Subject, 'game' | 'firstOwnPly'>,
  slips: readonly Pick<Slip, 'ply' | 'loss'>[],
  preparation: Preparation,
): Conduct {
  const departure = preparation.departureOf(game);
  if (departure?.by !== 'you' || departure.ply < firstOwnPly) return conduct;
  const { ply } = departure;
  const end = Math.min(game.moves.length, ply + 2 * UNPREPARED_MOVES);
  const isSoon = (error: Pick<Slip, 'ply' | 'loss'>): boolean =>
    error.ply >= ply && error.ply < end && error.loss >= LEAST_LOSS;
  const loss = toTenths(Math.min(WHOLE_GAME, sum(slips.filter(isSoon).map((slip) => slip.loss))));
  const part = OVERSIGHTS.find((id) => conduct.lapses.some((lapse) => lapse.habit === id && isSoon(lapse)));
  return {
    ...conduct,
    lapses: [...conduct.lapses, { habit: 'repertoire', ply, loss, part, text: departureInWords(departure) }],
    occasions: { ...conduct.occasions, unprepared: Math.ceil((end - ply) / 2) },
  };
}
