import * as v from 'valibot';
import type { TrainingDay, TrainingShelf } from '../records/training.ts';
import { type Documents, plainFormat } from './documents.ts';
import { Count, Time } from './fields.ts';

const FILE = 'today.json';
const FORMAT = plainFormat<TrainingDay>(
  1,
  v.object({ startedAt: Time, puzzlesBefore: Count, topic: v.optional(v.string()) }),
);

export class TrainingFile implements TrainingShelf {
  constructor(private readonly documents: Documents) {}

  read(): TrainingDay | undefined {
    return this.documents.read(FILE, FORMAT);
  }

  write(day: TrainingDay): void {
    this.documents.update(FILE, FORMAT, () => day);
  }
}
