import type { ReadOptions } from '../chess/pgn/read.ts';

export interface InputFile {
  readonly name: string;
  readonly chunks: AsyncIterable<Uint8Array>;
  /** In bytes, where it is known. */
  readonly size?: number;
  readonly options?: ReadOptions;
}

/** Follows how far a file has been read. Of a packed file it counts the packed bytes, as its size does. */
export class Reading {
  private read = 0;

  constructor(private readonly file: InputFile) {}

  /** From 0 to 1; undefined where the size is not known. */
  get share(): number | undefined {
    return this.file.size ? this.read / this.file.size : undefined;
  }

  async *chunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of this.file.chunks) {
      yield chunk;
      this.read += chunk.length;
    }
  }
}
