import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Disk } from './disk.ts';

/** A file takes up whole blocks, however short it is. */
const BLOCK = 4096;
/** In bytes. What can't be written is held in memory, and beyond this much of that the member is stopped. */
const MOST_UNSAVED = 2_000_000;

const roomFor = (bytes: number): number => Math.ceil(bytes / BLOCK) * BLOCK;
const roomAt = (path: string): number => roomFor(statSync(path, { throwIfNoEntry: false })?.size ?? 0);

/** The room that one member's folder takes up, and may take up, in bytes. All their connections share it. */
export class Quota {
  used = 0;

  constructor(
    readonly root: string,
    readonly limit: number,
  ) {
    if (!statSync(root, { throwIfNoEntry: false })) return;
    for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' })) this.add(name);
  }

  /** For one more file. */
  get hasRoom(): boolean {
    return this.used + BLOCK <= this.limit;
  }

  /** Counts a file that is new. */
  add(name: string): void {
    this.used += roomAt(join(this.root, name));
  }
}

/** A folder that refuses to grow past its quota. */
export class MemberDisk extends Disk {
  private readonly unsaved = new Map<string, number>();

  constructor(
    private readonly quota: Quota,
    private readonly onOverflow: () => void,
  ) {
    super(quota.root);
  }

  override write(name: string, text: string, flush: boolean): void {
    const { quota, unsaved } = this;
    const size = roomFor(Buffer.byteLength(text));
    const growth = size - roomAt(this.path(name));
    if (growth > 0 && quota.used + growth > quota.limit) {
      unsaved.set(name, size);
      if ([...unsaved.values()].reduce((sum, bytes) => sum + bytes) > MOST_UNSAVED) this.onOverflow();
      throw new RangeError(`your ${quota.limit / 1e6} MB are used up: delete some games or studies`);
    }
    super.write(name, text, flush);
    unsaved.delete(name);
    quota.used += growth;
  }

  override remove(name: string): void {
    const size = roomAt(this.path(name));
    super.remove(name);
    this.quota.used -= size;
  }
}
