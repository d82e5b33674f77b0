/** Every limit of a club. `docs/ssh.md` states them. Times are in milliseconds. */
const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const LIMITS = {
  /** Logged in at once, and of those, one member's. */
  connections: 100,
  connectionsOfOne: 3,
  /** Connections that have yet to log in, and how long each has. */
  arriving: 64,
  loginTime: 30 * SECOND,
  keysTried: 12,
  /** For an address. Beyond it, its connections take turns this far apart, and are refused if the wait is longer. */
  failedLogins: { count: 20, within: MINUTE },
  slowTurn: SECOND / 4,
  slowWait: 5 * SECOND,
  logins: { count: 30, within: MINUTE },

  guessesAtOnce: 3,
  guessesOfAddress: { count: 10, within: 10 * MINUTE },
  guessesOfAll: { count: 100, within: 10 * MINUTE },
  /** Strangers at the question for the code, and how long each has. */
  joining: 8,
  joiningTime: 3 * MINUTE,
  invited: 500,

  /** All that a connection sends, the protocol's own bytes included. */
  bytesBeforeLogin: 64_000,
  bytes: { count: 1_000_000, within: 10 * SECOND },
  rekeys: { count: 10, within: MINUTE },
  /** The share of the server's main thread that one member's input may take, after a first burst. */
  busyShare: 0.2,
  busyBurst: 2 * SECOND,
  keysWaiting: 2000,
  /** In characters. */
  line: 2000,
  paste: 20_000,
  /** Bytes of output that a connection has yet to take. */
  unread: 1_000_000,
  window: { width: 200, height: 60 },
  /** Bytes, for each member. */
  stored: 50_000_000,

  /** A member's challenges, and orders to a tournament, since others are told of each. */
  offers: { count: 20, within: MINUTE },
  levelsEntered: 8,
  /** How long an opponent must be away before a game can be claimed. */
  absence: 5 * MINUTE,
  /** After a restart, how long one player's return leaves the other's clock standing. */
  grace: 2 * MINUTE,
  /** How long a tournament game waits for its second player. */
  lateness: 10 * MINUTE,
} as const;

export interface Rate {
  readonly count: number;
  readonly within: number;
}

/** Counts what each of many has done in the present stretch of time. */
export class Tally {
  private readonly counts = new Map<string, number>();
  private since = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly rate: Rate,
    private readonly now: () => number,
  ) {}

  /** Whether the count is used up, or so many times the count. */
  isSpent(who = '', times = 1): boolean {
    return (this.present().get(who) ?? 0) >= this.rate.count * times;
  }

  /** False, and nothing is counted, if the count was used up. */
  take(who = '', amount = 1): boolean {
    if (this.isSpent(who)) return false;
    this.add(who, amount);
    return true;
  }

  add(who = '', amount = 1): void {
    this.counts.set(who, (this.present().get(who) ?? 0) + amount);
  }

  private present(): Map<string, number> {
    if (this.now() - this.since >= this.rate.within) {
      this.since = this.now();
      this.counts.clear();
    }
    return this.counts;
  }
}
