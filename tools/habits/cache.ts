import { appendFileSync, existsSync, readFileSync } from 'node:fs';

/** Results that take long to work out, kept from run to run as lines of JSON. Without a file, nothing is kept. */
export class Cache<Value> {
  private readonly known = new Map<string, string>();

  constructor(private readonly file?: string) {
    if (!file || !existsSync(file)) return;
    for (const row of readFileSync(file, 'utf8').split('\n').filter(Boolean))
      this.known.set(...(row.split('\t') as [string, string]));
  }

  async get(key: string, make: () => Value | Promise<Value>): Promise<Value> {
    const kept = this.known.get(key);
    if (kept) return JSON.parse(kept);
    const value = await make();
    if (this.file) appendFileSync(this.file, `${key}\t${JSON.stringify(value)}\n`);
    return value;
  }
}
