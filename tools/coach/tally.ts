/** Shares, by name, with the cases that counted against each. */
export class Tally {
  private readonly shares = new Map<string, { hits: number; total: number; cases: string[] }>();

  private readonly samples = new Map<string, number[]>();

  /** For a figure that is given by its median and its 90th percentile. */
  sample(name: string, value: number): void {
    this.samples.set(name, [...(this.samples.get(name) ?? []), value]);
  }

  /** `note` is kept for `--show`. */
  count(name: string, isHit: boolean, note?: string | false): void {
    const share = this.shares.get(name) ?? { hits: 0, total: 0, cases: [] };
    this.shares.set(name, share);
    share.hits += Number(isHit);
    share.total++;
    if (note) share.cases.push(note);
  }

  print(show?: string): void {
    for (const [name, values] of this.samples) {
      const at = (share: number): number => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
      console.log(`${name}: median ${at(0.5)}, 90th percentile ${at(0.9)}, of ${values.length}`);
    }
    for (const [name, { hits, total, cases }] of [...this.shares].sort(([a], [b]) => a.localeCompare(b))) {
      console.log(
        `${name.padEnd(76)} ${`${hits}/${total}`.padStart(11)} ${((100 * hits) / total).toFixed(1).padStart(6)}%`,
      );
      if (show && new RegExp(show).test(name)) for (const note of cases) console.log(`    ${note}`);
    }
  }
}
