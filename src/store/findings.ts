import * as v from 'valibot';
import { isKind } from '../coach/kinds.ts';
import { ENDINGS, HABIT_IDS, OCCASIONS, OVERSIGHTS, type Part } from '../records/habits/habits.ts';
import type { Findings } from '../records/learning.ts';
import type { FindingsShelf } from '../records/store.ts';
import { type Documents, type Format, fileOf, plainFormat } from './documents.ts';
import { Count, Key, OptionalKind, Percent } from './fields.ts';

const FOLDER = 'findings';
const PhaseFindings = v.optional(v.object({ moves: Count, accuracy: Percent }));

const Points = v.pipe(v.number(), v.minValue(0), v.maxValue(1e7));

/** Another release may know other motifs, so an unknown part is no damage. */
const OptionalPart = v.pipe(
  v.optional(v.string()),
  v.transform((text): Part | undefined =>
    text && isKind(text) ? text : [...ENDINGS, ...OVERSIGHTS].find((part) => part === text),
  ),
);

const StoredConduct = v.object({
  lapses: v.array(
    v.object({
      habit: v.picklist(HABIT_IDS),
      ply: Count,
      loss: Percent,
      part: OptionalPart,
      text: v.string(),
      card: v.optional(Key),
    }),
  ),
  occasions: v.record(v.picklist(OCCASIONS), Count),
  calmLoss: Points,
});

const FORMAT: Format<Findings> = plainFormat(
  1,
  v.object({
    gameId: Key,
    accuracy: Percent,
    phases: v.object({ opening: PhaseFindings, middlegame: PhaseFindings, endgame: PhaseFindings }),
    slips: v.array(v.object({ ply: Count, move: v.string(), loss: Percent, kind: OptionalKind, text: v.string() })),
    // It follows from the review, so one that this release can't read is worked out anew.
    conduct: v.fallback(v.optional(StoredConduct), undefined),
  }),
);

export class FindingsFiles implements FindingsShelf {
  constructor(private readonly documents: Documents) {}

  put(findings: Findings): void {
    this.documents.update(fileOf(FOLDER, findings.gameId), FORMAT, () => findings);
  }

  delete(gameId: string): void {
    this.documents.remove(fileOf(FOLDER, gameId), FORMAT);
  }

  list(): Promise<Findings[]> {
    return this.documents.readAll(FOLDER, FORMAT, (findings) => findings);
  }
}
