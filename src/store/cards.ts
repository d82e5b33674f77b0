/** A file to a card, so that two copies of the program can drill at once. */
import * as v from 'valibot';
import type { Card, Mistake, Schedule } from '../records/learning.ts';
import type { Deck } from '../records/store.ts';
import { type Documents, type Format, fileOf, plainFormat } from './documents.ts';
import { Count, GAME_FIELDS, Key, OptionalKind, readGame, readLine, Time, writeGame, writeLine } from './fields.ts';

const Positive = v.pipe(v.number(), v.finite(), v.minValue(0.001));
const Difficulty = v.pipe(v.number(), v.minValue(1), v.maxValue(10));
const StoredCard = v.object({
  due: Time,
  memory: v.optional(
    v.object({ askedAt: Time, stability: Positive, difficulty: Difficulty, reps: Count, lapses: Count }),
  ),
  content: v.unknown(),
});

const StoredMistake = v.object({
  gameId: Key,
  source: v.string(),
  ...GAME_FIELDS,
  played: v.string(),
  kind: OptionalKind,
});

export const MISTAKE: Format<Mistake> = {
  version: 1,
  decode(fields: unknown): Mistake {
    const { start, moves, played, ...details } = v.parse(StoredMistake, fields);
    const game = readGame({ start, moves });
    const [move] = readLine(game.position, played);
    if (move === undefined) throw new RangeError('it has no move');
    return { ...details, game, played: move };
  },
  encode: ({ game, played, ...details }) => ({ ...details, ...writeGame(game), played: writeLine([played]) }),
};

export class Cards<Content> implements Deck<Content> {
  /** With the content left as it stands in the file. */
  private readonly outline: Format<v.InferOutput<typeof StoredCard>>;

  constructor(
    private readonly documents: Documents,
    private readonly folder: string,
    private readonly content: Format<Content>,
  ) {
    this.outline = plainFormat(content.version, StoredCard);
  }

  get(id: string): Card<Content> | undefined {
    const decode = (fields: unknown): Card<Content> => {
      const card = this.outline.decode(fields);
      return { ...card, id, content: this.content.decode(card.content) };
    };
    return this.documents.read(fileOf(this.folder, id), { version: this.content.version, decode });
  }

  add({ id, content, ...schedule }: Card<Content>): void {
    this.documents.update(fileOf(this.folder, id), this.outline, (old) =>
      old ? undefined : { ...schedule, content: this.content.encode(content) },
    );
  }

  reschedule(id: string, change: (schedule: Schedule) => Schedule): void {
    this.documents.update(fileOf(this.folder, id), this.outline, (old) => old && { ...old, ...change(old) });
  }

  delete(id: string): void {
    this.documents.remove(fileOf(this.folder, id), this.outline);
  }

  async schedules(): Promise<(Schedule & { id: string })[]> {
    const all = await this.documents.readAll(this.folder, this.outline, ({ due, memory }, id) => ({ id, due, memory }));
    return all.sort((a, b) => a.due - b.due);
  }

  async dueCount(date: Date): Promise<number> {
    return (await this.schedules()).filter(({ due }) => due <= date.getTime()).length;
  }
}
