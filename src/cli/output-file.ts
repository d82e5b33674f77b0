/** The one way to write to a path that the player names. Whatever was there, and would be lost, is kept beside it. */
import { type FileHandle, open, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { InputError } from '../chess/errors.ts';
import { renameFile } from '../store/disk.ts';
import { errorCode } from '../store/lock.ts';
import { causeOf } from '../store/notices.ts';

/** Makes an empty `NAME.bak`, or else `NAME.2.bak` and so on: an earlier copy is never replaced. */
async function reserveBeside(path: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const name = `${path}${copy > 1 ? `.${copy}` : ''}.bak`;
    try {
      await writeFile(name, '', { flag: 'wx' });
      return name;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    }
  }
}

/**
 * Text goes out as it is written, so a cancelled run leaves whole pieces. Nothing is touched before the first, nor
 * while the file already holds the same text. Methods throw an `InputError` with the cause.
 */
export class OutputFile {
  private file: FileHandle | undefined;
  /** Bytes at the start of the old file that are the same as those written, and bytes of it after those. */
  private same = 0;
  private left = 0;

  /** `onKept` is given the sentence that tells the player where the old file is. */
  constructor(
    private readonly path: string,
    private readonly onKept: (text: string) => void,
  ) {}

  write(text: string): Promise<void> {
    return this.explained(async () => {
      let bytes = Buffer.from(text);
      this.file ??= await this.open();
      if (this.left > 0) {
        const old = Buffer.alloc(Math.min(this.left, bytes.length));
        await this.file.read(old, 0, old.length, this.same);
        if (old.equals(bytes.subarray(0, old.length))) {
          this.same += old.length;
          this.left -= old.length;
          bytes = bytes.subarray(old.length);
        } else await this.keepOld(this.file);
      }
      await this.file.appendFile(bytes);
    });
  }

  close(): Promise<void> {
    return this.explained(async () => {
      if (this.file && this.left > 0) await this.keepOld(this.file);
      await this.file?.close();
    });
  }

  private async open(): Promise<FileHandle> {
    const old = await stat(this.path).catch(() => undefined);
    // A pipe or a device holds nothing that could be lost.
    this.left = old?.isFile() ? old.size : 0;
    return open(this.path, this.left > 0 ? 'a+' : 'a');
  }

  /** The old file is moved, not copied, so that a command that is still reading it reads on undisturbed. */
  private async keepOld(old: FileHandle): Promise<void> {
    const path = await realpath(this.path);
    const kept = await reserveBeside(path);
    try {
      renameFile(path, kept);
    } catch (error) {
      await rm(kept);
      throw error;
    }
    this.left = 0;
    this.onKept(`${this.path} is written anew, and what it held is kept as ${kept}`);
    this.file = await open(path, 'ax', (await old.stat()).mode);
    if (this.same > 0) await writeFile(this.file, old.createReadStream({ start: 0, end: this.same - 1 }));
    await old.close();
  }

  private explained(action: () => Promise<void>): Promise<void> {
    return action().catch((error) => {
      const cause = errorCode(error) === 'ENOENT' ? 'there is no such folder' : causeOf(error);
      throw new InputError(`can't write ${this.path}: ${cause}`);
    });
  }
}
