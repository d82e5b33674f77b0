/** Shares, by name, with the cases that counted against each. */
export class Tally {
  private readonly shares = new Map<string, { hits: number; total: number; cases: string[] }>();

  /** `note` is kept for `--show`. */
  count(name: string, isHit: boolean, note?: string | false): void {
    const share = this.shares.get(name) ?? { hits: 0, total: 0, cases: [] };
    this.shares.set(name, share);
    share.hits += Number(isHit);
    share.total++;
    if (note) share.cases.push(note);
  }

  print(show?: string): void {
    for (const [name, { hits, total, cases }] of [...this.shares].sort(([a], [b]) => a.localeCompare(b))) {
      console.log(
        `${name.padEnd(76)} ${`${hits}/${total}`.padStart(11)} ${((100 * hits) / total).toFixed(1).padStart(6)}%`,
      );
      if (show && new RegExp(show).test(name)) for (const note of cases) console.log(`    ${note}`);
    }
  }
}
