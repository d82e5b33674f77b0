import type { Limits } from '../analyser.ts';

/** A sudden-death game is planned as if this many moves were always left. */
const MOVES_AHEAD = 22;
/** With fewer milliseconds than this, part of the increment is saved: on a busy machine a move costs more than its search. */
const RESERVE = 3000;

/** Milliseconds: what a move should take, and what it must never pass. */
export interface TimePlan {
  readonly aim: number;
  readonly limit: number;
}

export function planTime({ clock, movetime = Infinity }: Limits): TimePlan {
  if (!clock) return { aim: Infinity, limit: movetime };
  const remaining = Math.max(0, clock.remaining);
  const income = 0.75 * clock.increment * Math.min(1, remaining / RESERVE);
  const aim = remaining / Math.min(clock.movesToGo ?? MOVES_AHEAD, MOVES_AHEAD) + income;
  const limit = Math.min(movetime, 3.5 * aim, remaining * (clock.movesToGo === 1 ? 0.8 : 0.45));
  return { aim: Math.min(aim, limit), limit };
}

/** What the finished iterations say about how hard the choice is. */
export interface Confidence {
  /** Iterations in a row with the same best move. */
  readonly stableFor: number;
  /** The best move's share of all nodes. */
  readonly effort: number;
  /** Centipawns lost since the iteration before. */
  readonly drop: number;
}

/** Whether another iteration is worth starting: an easy choice ends early, and a worrying one runs on. */
function hasTimeToDeepen({ aim }: TimePlan, elapsed: number, { stableFor, effort, drop }: Confidence): boolean {
  const doubt =
    (1.3 - 0.06 * Math.min(stableFor, 7)) * (1.9 - 1.3 * effort) * (1 + Math.max(0, Math.min(drop, 80)) / 130);
  return elapsed < 0.65 * aim * doubt;
}

/** The time of one search. Pondering counts toward its aim, since that thought is not lost, but not toward its limit. */
export class Timer {
  private readonly plan: TimePlan;
  private readonly began: number;
  private onClockSince: number;
  private hasThoughtEnough = false;

  constructor(
    limits: Limits,
    private readonly host: { now(): number; isPondering?(): boolean },
  ) {
    this.plan = planTime(limits);
    this.began = host.now();
    this.onClockSince = this.began;
  }

  elapsed(): number {
    return this.host.now() - this.began;
  }

  /** Whether the search must end at once. To be asked often. */
  isUp(): boolean {
    if (!this.host.isPondering?.())
      return this.hasThoughtEnough || this.host.now() - this.onClockSince >= this.plan.limit;
    this.onClockSince = this.host.now();
    return false;
  }

  allowsDeepening(confidence: Confidence): boolean {
    this.hasThoughtEnough = !hasTimeToDeepen(this.plan, this.elapsed(), confidence);
    return !this.isUp();
  }
}
