/** What is kept of a file's puzzles: all of a short one, and a fair sample of a long one. */
import { type Random, seededRandom } from '../../../chess/random.ts';
import { THEMES } from '../../../records/puzzle-themes.ts';
import type { Entry } from './entry.ts';
import { LIMITS } from './limits.ts';

interface Reservoir<T> {
  readonly kept: T[];
  offered: number;
}

/** Each theme in each band of ratings has a reservoir of its own, so that the rare ones are not crowded out. */
export class Sample<T> {
  count = 0;
  private whole: T[] | undefined = [];
  private readonly reservoirs = new Map<number, Reservoir<T>>();
  private readonly random: Random;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  get isWhole(): boolean {
    return this.whole !== undefined;
  }

  /** `make` is called only for what is kept. */
  offer({ rating, themes }: Entry, make: () => T): void {
    if (++this.count > LIMITS.whole) this.whole = undefined;
    let item = this.whole && make();
    if (item) this.whole?.push(item);
    const band = rating === undefined ? -1 : Math.floor(rating / LIMITS.band);
    for (const sort of [THEMES.length, ...themes.map((theme) => THEMES.indexOf(theme))]) {
      const reservoir = this.reservoirOf(band * (THEMES.length + 1) + sort);
      const offered = reservoir.offered++;
      const place = offered < LIMITS.sample ? offered : Math.floor(this.random() * (offered + 1));
      if (place >= LIMITS.sample) continue;
      item ??= make();
      reservoir.kept[place] = item;
    }
  }

  items(): readonly T[] {
    return this.whole ?? [...new Set([...this.reservoirs.values()].flatMap(({ kept }) => kept))];
  }

  private reservoirOf(key: number): Reservoir<T> {
    const known = this.reservoirs.get(key);
    if (known) return known;
    const reservoir = { kept: [], offered: 0 };
    this.reservoirs.set(key, reservoir);
    return reservoir;
  }
}
