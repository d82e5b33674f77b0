import * as v from 'valibot';
import type { PuzzleRecord, PuzzleShelf } from '../records/puzzles.ts';
import { type Documents, plainFormat } from './documents.ts';
import { Count } from './fields.ts';

const FILE = 'puzzles.json';
const Ids = v.array(v.string());
const optionalWithin = (least: number, most: number) =>
  v.optional(v.pipe(v.number(), v.minValue(least), v.maxValue(most)));
const FORMAT = plainFormat<PuzzleRecord>(
  1,
  v.object({
    rating: Count,
    rated: Count,
    tried: v.optional(Count),
    deviation: optionalWithin(1, 1000),
    volatility: optionalWithin(0.001, 1),
    solved: Ids,
    missed: Ids,
    bestRun: v.optional(Count),
    bestStreak: v.optional(Count),
  }),
);

export class PuzzleResults implements PuzzleShelf {
  constructor(private readonly documents: Documents) {}

  read(): PuzzleRecord | undefined {
    return this.documents.read(FILE, FORMAT);
  }

  update(change: (record: PuzzleRecord | undefined) => PuzzleRecord): void {
    this.documents.update(FILE, FORMAT, change);
  }
}
