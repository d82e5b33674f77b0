/** What a line wins or loses, counted on the board. */
import type { Move } from '../../chess/rules/move.ts';
import { BISHOP, type Color, KNIGHT, opposite, PAWN, QUEEN, ROOK, type Role } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { clampedCp, type Score } from '../../chess/score.ts';
import { captureOf, endOf, isForcing, isRecapture, type Step, stepsOf } from '../step.ts';
import { hasLooseEnd, isQuiet, pendingCaptures } from './captures.ts';

/** A gain has to stand for this many plies. */
const LASTING_PLIES = 4;
/** A first gain tells the story, unless it is less than this share of what soon follows. */
const TELLING_SHARE = 0.6;
/** A score beyond this many centipawns agrees with any gain. */
const WINNING_CP = 400;
/** How much of a pawn the score must show, if it takes some moves to win. */
const SLOW_PAWN = 0.8;

/** The material that changes hands along a line, as one side sees it. */
export interface Gain {
  /** Up to a quiet position. */
  readonly steps: readonly Step[];
  readonly color: Color;
  readonly points: number;
  /** Dearest first, less what cancels out. */
  readonly won: readonly Role[];
  readonly given: readonly Role[];
  /** The piece that `color` ends up with for a pawn. */
  readonly promoted?: Role;
  /** The line carried on until no capture even seems to pay, if it gets there with the same count. */
  readonly atRest?: readonly Step[];
}

const COUNTED: readonly Role[] = [QUEEN, ROOK, BISHOP, KNIGHT, PAWN];
const isMinor = (role: Role): boolean => role === KNIGHT || role === BISHOP;
const times = (count: number, role: Role): Role[] => Array(Math.max(0, count)).fill(role);

function withoutMinors(roles: readonly Role[], count: number): Role[] {
  const first = roles.findIndex(isMinor);
  return roles.toSpliced(first, count);
}

export function gainOf(steps: readonly Step[], color: Color): Gain {
  const [start, end] = [steps[0].before, endOf(steps)];
  const change = (side: Color, role: Role): number => end.count(side, role) - start.count(side, role);
  const net = (role: Role): number => change(color, role) - change(opposite(color), role);
  const won = COUNTED.flatMap((role) => times(net(role), role));
  const given = COUNTED.flatMap((role) => times(-net(role), role));
  const swapped = Math.min(won.filter(isMinor).length, given.filter(isMinor).length);
  const promotion = steps.find(
    ({ us, role, man }, ply) =>
      us === color && role !== man.role && won.includes(man.role) && !captureOf(man, steps.slice(ply + 1)),
  );
  return {
    steps,
    color,
    points: end.materialLead(color) - start.materialLead(color),
    won: withoutMinors(won, swapped),
    given: withoutMinors(given, swapped),
    promoted: promotion?.man.role,
  };
}

/** An engine's line replayed, with any exchange that it ends in played out. */
export function playOut(start: Position, moves: readonly Move[]): Step[] {
  const steps = stepsOf(start, moves);
  const end = endOf(steps);
  return [...steps, ...stepsOf(end, pendingCaptures(end))];
}

/** The line cut at each of its quiet positions, shortest first. */
function quietCounts(steps: readonly Step[], color: Color): Gain[] {
  return steps.flatMap(({ after }, ply) => (isQuiet(after) ? [gainOf(steps.slice(0, ply + 1), color)] : []));
}

function lasts(gain: Gain, counts: readonly Gain[]): boolean {
  const later = counts.filter(({ steps }) => steps.length > gain.steps.length);
  const soon = later.filter(({ steps }, nth) => nth === 0 || steps.length <= gain.steps.length + LASTING_PLIES);
  return soon.every(({ points }) => points >= Math.max(1, gain.points - 1));
}

/** The shortest start of a line that shows what `color` wins, and keeps, within `plies` and after the first `skipped`. */
export function lastingGain(steps: readonly Step[], color: Color, plies: number, skipped = 0): Gain | undefined {
  const counts = quietCounts(steps.slice(0, plies + LASTING_PLIES), color).filter(
    (gain) => gain.steps.length > skipped,
  );
  const gains = counts.filter((gain) => gain.points > 0 && gain.steps.length <= plies && lasts(gain, counts));
  const told = gains.find(({ points, steps: shown }) => {
    // A piece won is a story in itself, whatever falls long after, and so is a pawn won at once, if only pawns follow.
    const sequels = gains.filter(
      (later) =>
        (points < 3 && (later.points >= 3 || shown.length > skipped + 2)) || later.steps.length <= shown.length + 2,
    );
    return sequels.every((later) => points >= later.points * TELLING_SHARE);
  });
  if (!told) return undefined;
  const ends = counts.slice(counts.indexOf(told)).filter(({ points }) => points === told.points);
  const rested = ends.find((gain) => !hasLooseEnd(endOf(gain.steps)));
  const [last, ...after] = steps.slice(told.steps.length - 1, told.steps.length + 3);
  // The story does not stop short of a recapture, even one that is put off, or paid for elsewhere.
  const isTakenBack = after.some((step) => isRecapture(step, last) && last.after.isLegal(step.move));
  return { ...(rested && isTakenBack ? rested : told), atRest: rested?.steps };
}

/** Whether `score`, the winner's, shows half of the gain, or half a pawn of a plain one: else the other side has play for it. */
export function isBacked({ steps, color, points }: Gain, score: Score): boolean {
  const isForced = steps.slice(1).every((step) => step.us !== color || isForcing(step));
  const isPlain = isForced && steps.length <= 3;
  // In a dead draw all moves score alike, so the line may give away what could be kept.
  if (clampedCp(score) === 0 && !isPlain && !(isForced && points > 1)) return false;
  const needed = isPlain ? 0.5 : Math.max(SLOW_PAWN, points / 2);
  const expected = 100 * (steps[0].before.materialLead(color) + needed);
  return clampedCp(score) >= Math.min(expected, WINNING_CP);
}
