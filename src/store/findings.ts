import * as v from 'valibot';
import type { Findings } from '../records/learning.ts';
import type { FindingsShelf } from '../records/store.ts';
import { type Documents, type Format, fileOf, plainFormat } from './documents.ts';
import { Count, Key, OptionalKind, Percent } from './fields.ts';

const FOLDER = 'findings';
const PhaseFindings = v.optional(v.object({ moves: Count, accuracy: Percent }));

const FORMAT: Format<Findings> = plainFormat(
  1,
  v.object({
    gameId: Key,
    accuracy: Percent,
    phases: v.object({ opening: PhaseFindings, middlegame: PhaseFindings, endgame: PhaseFindings }),
    slips: v.array(v.object({ ply: Count, move: v.string(), loss: Percent, kind: OptionalKind, text: v.string() })),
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
