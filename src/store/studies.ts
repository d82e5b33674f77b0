import * as v from 'valibot';
import { LANGUAGES } from '../chess/notation/letters.ts';
import type { Study, StudyShelf, StudySummary } from '../records/study.ts';
import { type Documents, fileOf, isKey, plainFormat } from './documents.ts';
import { Count, Time } from './fields.ts';
import type { Notices } from './notices.ts';

const FOLDER = 'studies';
const STUDY = plainFormat(
  1,
  v.object({
    name: v.string(),
    changedAt: Time,
    file: v.optional(v.object({ path: v.string(), digest: v.string() })),
    letters: v.optional(v.picklist(LANGUAGES)),
    chapters: v.pipe(v.array(v.string()), v.nonEmpty()),
    chapter: Count,
    path: v.array(Count),
  }),
);

export class Studies implements StudyShelf {
  /** Where this run saves each study, and the time of the change that it last saw there. */
  private readonly claims = new Map<string, { id: string; changedAt: number }>();

  constructor(
    private readonly documents: Documents,
    private readonly notices: Notices,
    private readonly newId: () => string,
  ) {}

  get(id: string): ReturnType<StudyShelf['get']> {
    const stored = isKey(id) ? this.documents.read(fileOf(FOLDER, id), STUDY) : undefined;
    if (!stored) return undefined;
    this.claims.set(id, { id, changedAt: stored.changedAt });
    return { ...stored, id };
  }

  put({ id, chapters, path, ...details }: Study): void {
    const stored = { ...details, path: [...path], chapters: chapters.map(({ text }) => text) };
    const claim = this.claims.get(id) ?? { id, changedAt: 0 };
    let isOurs = true;
    this.documents.update(fileOf(FOLDER, claim.id), STUDY, (found) => {
      isOurs = !found || found.changedAt === claim.changedAt;
      return isOurs ? stored : undefined;
    });
    const savedAs = isOurs ? claim.id : this.newId();
    this.claims.set(id, { id: savedAs, changedAt: stored.changedAt });
    if (isOurs) return;
    this.documents.write(fileOf(FOLDER, savedAs), STUDY, stored);
    this.notices.add('This study has also been changed in another window. Both versions are kept: see `studies`.');
  }

  async list(): Promise<StudySummary[]> {
    const all = await this.documents.readAll(FOLDER, STUDY, ({ name, changedAt, file, chapters }, id) => ({
      id,
      name,
      changedAt,
      file,
      chapters: chapters.length,
    }));
    return all.sort((a, b) => b.changedAt - a.changedAt);
  }
}
