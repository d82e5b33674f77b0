import { type Step, worth } from '../step.ts';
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

/** These are claimed only if they bring in more than half of the gain. The rest may just prepare the way. */
const WINNERS: readonly Motif['kind'][] = ['hanging-piece', 'fork', 'double-attack', 'pin', 'skewer', 'trapped-piece'];

/**
 * The motifs in a line that mates, or wins `points`, for its first mover: one of each kind. Those that bring in
 * the most come first, in the order they are played.
 */
export function motifsOf(steps: readonly Step[], prior?: Step, points = 0): Motif[] {
  const plies = steps.map((_, ply) => ply).filter((ply) => ply % 2 === 0);
  // A capture that forks gets its first victim without the fork.
  const taken = steps[0].victim ? worth(steps[0].victim) : 0;
  const found = DETECTORS.flatMap((detect) =>
    // A man that hangs later in the line was won by something else.
    (detect === hangingPiece ? [0] : plies)
      .flatMap((ply) => {
        const finding = detect(steps.slice(ply), ply === 0 ? prior : steps[ply - 1]);
        return finding ? [{ ...finding, ply }] : [];
      })
      .sort((a, b) => b.prize - a.prize)
      .slice(0, 1),
  ).filter(
    ({ kind, prize, ply }) =>
      !WINNERS.includes(kind) || 2 * prize > points - (ply === 0 && kind === 'fork' ? taken : 0),
  );
  const richest = Math.max(...found.map(({ prize }) => prize));
  const isMain = ({ prize }: Motif): boolean => 2 * prize > richest;
  const main = found.filter(isMain).sort((a, b) => a.ply - b.ply || b.prize - a.prize);
  return [...main, ...found.filter((motif) => !isMain(motif)).sort((a, b) => b.prize - a.prize)];
}
