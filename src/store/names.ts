import * as v from 'valibot';
import type { NameShelf } from '../records/store.ts';
import { type Documents, plainFormat } from './documents.ts';

const FILE = 'player.json';
const FORMAT = plainFormat(1, v.object({ names: v.array(v.string()) }));

export class Names implements NameShelf {
  constructor(private readonly documents: Documents) {}

  list(): string[] {
    return this.documents.read(FILE, FORMAT)?.names ?? [];
  }

  add(name: string): void {
    this.replace(name, [name]);
  }

  delete(name: string): void {
    this.replace(name, []);
  }

  private replace(name: string, others: readonly string[]): void {
    this.documents.update(FILE, FORMAT, (file) => ({
      names: [...(file?.names ?? []).filter((known) => known.toLowerCase() !== name.toLowerCase()), ...others],
    }));
  }
}
