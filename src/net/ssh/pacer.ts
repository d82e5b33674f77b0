import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../club/limits.ts';

/** In milliseconds: how long keys that came together are handled before others have their turn. */
const LONGEST_TURN = 4;

/** A member's share of the main thread. It outlasts their connections, so that connecting again earns nothing. */
export class Budget {
  /** In milliseconds. */
  private credit: number = LIMITS.busyBurst;
  private creditedAt: number;

  constructor(private readonly now: () => number = () => performance.now()) {
    this.creditedAt = now();
  }

  spend(milliseconds: number): void {
    this.credit -= milliseconds;
  }

  /** How many milliseconds must pass before more may be spent. */
  debt(): number {
    const now = this.now();
    this.credit = Math.min(LIMITS.busyBurst, this.credit + (now - this.creditedAt) * LIMITS.busyShare);
    this.creditedAt = now;
    return Math.max(0, -this.credit / LIMITS.busyShare);
  }
}

/**
 * Holds one connection's input to a budget. What counts is the time that the input takes, the frame after it included,
 * since one key can cost a thousand times what another does.
 */
export class Pacer {
  private metered: Promise<void> = Promise.resolve();
  private readonly waiting: (() => void)[] = [];
  private isDraining = false;

  constructor(private readonly budget: Budget) {}

  /** Resolves when the member may go on. What the caller does next is counted. */
  async turn(): Promise<void> {
    await this.metered;
    const debt = this.budget.debt();
    if (debt > 0) await sleep(debt);
    this.metered = this.meter();
  }

  /** Runs `work` in its turn. False, and all that waits is dropped, if too much does. */
  queue(work: () => void): boolean {
    if (this.waiting.push(work) > LIMITS.keysWaiting) {
      this.clear();
      return false;
    }
    if (!this.isDraining) void this.drain();
    return true;
  }

  clear(): void {
    this.waiting.length = 0;
  }

  private async drain(): Promise<void> {
    this.isDraining = true;
    try {
      while (this.waiting.length > 0) {
        await this.turn();
        const began = performance.now();
        do this.waiting.shift()?.();
        while (this.waiting.length > 0 && performance.now() - began < LONGEST_TURN);
      }
    } finally {
      this.isDraining = false;
    }
  }

  /** Others' work is left out: a tick follows the promises at once, and a frame is drawn between these two immediates. */
  private async meter(): Promise<void> {
    const began = performance.now();
    const frameBegan = nextTurn().then(() => performance.now());
    await new Promise((resolve) => process.nextTick(resolve));
    const worked = performance.now() - began;
    await nextTurn();
    this.budget.spend(worked + performance.now() - (await frameBegan));
  }
}
