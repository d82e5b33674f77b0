import type { Step } from '../step.ts';
import { attraction, deflection, removeDefender } from './defender.ts';
import { discoveredAttack, doubleCheck } from './discovery.ts';
import { doubleAttack, fork } from './fork.ts';
import { hangingPiece, trappedPiece } from './loose.ts';
import { matePattern } from './mates.ts';
import type { Detector, Motif } from './motif.ts';
import { pin } from './pin.ts';
import { skewer } from './skewer.ts';
import { intermezzo, promotion, sacrifice } from './timing.ts';

/** Where two win as much, the earlier in this list tells the story. */
const DETECTORS: readonly Detector[] = [
  matePattern,
  hangingPiece,
  doubleCheck,
  fork,
  skewer,
  discoveredAttack,
  pin,
  doubleAttack,
  trappedPiece,
  removeDefender,
  deflection,
  attraction,
  promotion,
  intermezzo,
  sacrifice,
];

/** The motifs in a line that wins material or mates for its first mover: one of each kind, the richest first. */
export function motifsOf(steps: readonly Step[], prior?: Step): Motif[] {
  const plies = steps.map((_, ply) => ply).filter((ply) => ply % 2 === 0);
  return DETECTORS.flatMap((detect) =>
    // A man that hangs later in the line was won by something else.
    (detect === hangingPiece ? [0] : plies)
      .flatMap((ply) => {
        const finding = detect(steps.slice(ply), ply === 0 ? prior : steps[ply - 1]);
        return finding ? [{ ...finding, ply }] : [];
      })
      .sort((a, b) => b.prize - a.prize)
      .slice(0, 1),
  ).sort((a, b) => b.prize - a.prize);
}
