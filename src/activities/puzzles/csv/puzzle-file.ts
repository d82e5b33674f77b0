/** A file of Lichess's puzzles, which can be played while the rest of it is still being read. */
import { basename } from 'node:path';
import { InputError } from '../../../chess/errors.ts';
import { PgnFault } from '../../../chess/pgn/fault.ts';
import { printable } from '../../../chess/text.ts';
import { digestOf } from '../../../records/digest.ts';
import type { InputFile } from '../../../records/input-file.ts';
import { Reading } from '../../../records/input-file.ts';
import type { Collection, Listing } from '../puzzle.ts';
import { type Entry, entryOf, tacticsOf } from './entry.ts';
import { LIMITS } from './limits.ts';
import { type Row, rowsOf } from './rows.ts';
import { Sample } from './sample.ts';

const FAULTS_KEPT = 10;

/** A slice of a string keeps the whole of it alive, and that is a large piece of the file. */
const copied = (text: string): string => Buffer.from(text).toString();

const many = (count: number, noun: string): string => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export class PuzzleFile implements Collection {
  readonly fileName: string;
  /** The first few, each with its line and cause. */
  readonly faults: string[] = [];
  faultCount = 0;
  /** Where and why the file broke off, if it did. The puzzles before that are played. */
  breakage: string | undefined;
  private isRead = false;
  private reading: Promise<void> | undefined;
  private readonly progress: Reading;
  private readonly sample: Sample<Listing>;
  private readonly batches: AsyncGenerator<Row[]>;

  private constructor(file: InputFile, seed: number) {
    // The last part of a pipe's path is a bare number.
    this.fileName = printable(file.name.startsWith('/dev/') ? file.name : basename(file.name));
    this.sample = new Sample(seed);
    this.progress = new Reading(file);
    this.batches = rowsOf(this.progress.chunks(), file.options?.encoding);
  }

  /** Reads the first rows. Throws an `InputError` if the file is of another kind, or they hold no puzzle. */
  static async open(file: InputFile, seed: number): Promise<PuzzleFile> {
    const puzzles = new PuzzleFile(file, seed);
    try {
      while (!puzzles.isRead && puzzles.isAtStart) await puzzles.readBatch();
      if (puzzles.count > 0) return puzzles;
      throw new InputError(puzzles.faults[0] ?? 'there is no puzzle in it');
    } catch (error) {
      await puzzles.batches.return(undefined);
      const cause = error instanceof PgnFault ? error.cause : (error as Error).message;
      throw new InputError(`can't read puzzles from ${file.name}: ${cause}`);
    }
  }

  /** How many puzzles have been read. */
  get count(): number {
    return this.sample.count;
  }

  listings(): readonly Listing[] {
    return this.sample.items();
  }

  readOn(signal?: AbortSignal, onProgress?: (text: string) => void): Promise<void> {
    this.reading ??= this.readRest(signal, onProgress);
    return this.reading;
  }

  news(): string {
    const sampled = this.sample.isWhole ? '' : ', sampled by theme and rating';
    const { share } = this.progress;
    const percent = share === undefined ? '' : ` (${Math.floor(100 * share)}%)`;
    const read = this.isRead ? `has ${many(this.count, 'puzzle')}${sampled}` : `is still being read${percent}`;
    const faults = this.faultCount > 0 ? ` Left out ${many(this.faultCount, 'row')}; ${this.faults[0]}.` : '';
    return `${this.fileName} ${read}.${faults}${this.breakage ? ` At ${this.breakage}.` : ''}`;
  }

  private get isAtStart(): boolean {
    return this.count + this.faultCount < LIMITS.first;
  }

  private async readRest(signal?: AbortSignal, onProgress?: (text: string) => void): Promise<void> {
    while (!this.isRead && !signal?.aborted) {
      await this.readBatch();
      onProgress?.(many(this.count, 'puzzle'));
    }
    await this.batches.return(undefined);
  }

  private async readBatch(): Promise<void> {
    const { done, value } = await this.batches.next().catch((fault) => {
      if (!(fault instanceof PgnFault) || this.count === 0) throw fault;
      this.breakage = `line ${fault.line}: ${fault.cause}`;
      return { done: true, value: [] };
    });
    if (done) this.isRead = true;
    else for (const row of value) this.checked(row.line, () => this.add(row));
  }

  private add(row: Row): void {
    if ('fault' in row) throw new InputError(row.fault);
    const entry = entryOf(row);
    if (this.isAtStart) tacticsOf(entry);
    this.sample.offer(entry, () => this.listingOf(entry, row.line));
  }

  private listingOf({ fen, moves, rating, themes }: Entry, line: number): Listing {
    const entry = { fen: copied(fen), moves: copied(moves), themes };
    const id = digestOf(`${fen} ${moves}`);
    let isFaulty = false;
    const setUp: Listing['setUp'] = () => {
      const tactics = isFaulty ? undefined : this.checked(line, () => tacticsOf(entry));
      isFaulty = !tactics;
      return tactics;
    };
    return { id, rating, themes, setUp };
  }

  private checked<T>(line: number, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.faultCount++ < FAULTS_KEPT) this.faults.push(copied(printable(`line ${line}: ${error.message}`)));
      return undefined;
    }
  }
}
