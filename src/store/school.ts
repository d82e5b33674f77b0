/** Finished lessons, imported repertoires, and the content of an opening line's card. */
import * as v from 'valibot';
import { digestOf } from '../records/digest.ts';
import type { FinishedShelf, OpeningLine, Repertoire, RepertoireShelf } from '../records/repertoires.ts';
import { type Documents, type Format, fileOf, plainFormat } from './documents.ts';
import { Color, GAME_FIELDS, readGame, writeGame } from './fields.ts';

const FINISHED_FILE = 'school.json';
/** Another release may know other topics, so any name is kept. */
const FINISHED = plainFormat(1, v.object({ finished: v.array(v.string()) }));

export class FinishedTopics implements FinishedShelf {
  constructor(private readonly documents: Documents) {}

  list(): string[] {
    return this.documents.read(FINISHED_FILE, FINISHED)?.finished ?? [];
  }

  add(topic: string): void {
    this.documents.update(FINISHED_FILE, FINISHED, (old) =>
      old?.finished.includes(topic) ? undefined : { finished: [...(old?.finished ?? []), topic] },
    );
  }
}

const StoredMoves = v.object({ ...GAME_FIELDS, notes: v.array(v.string()) });
type StoredMoves = v.InferOutput<typeof StoredMoves>;
const StoredLine = v.object({ source: v.string(), side: Color, ...StoredMoves.entries });
const StoredRepertoire = v.object({ name: v.string(), side: Color, lines: v.pipe(v.array(StoredMoves), v.nonEmpty()) });

function readOpeningLine(source: string, side: OpeningLine['side'], { notes, ...moves }: StoredMoves): OpeningLine {
  const game = readGame(moves);
  if (game.moves.length === 0 || game.position.turn === side) throw new RangeError("a line lacks the player's move");
  return { source, side, game, notes };
}

const writeMoves = ({ game, notes }: OpeningLine): StoredMoves => ({ ...writeGame(game), notes: [...notes] });

export const OPENING_LINE: Format<OpeningLine> = {
  version: 1,
  decode(fields: unknown): OpeningLine {
    const { source, side, ...moves } = v.parse(StoredLine, fields);
    return readOpeningLine(source, side, moves);
  },
  encode: (line) => ({ source: line.source, side: line.side, ...writeMoves(line) }),
};

const FOLDER = 'repertoires';
const REPERTOIRE: Format<Repertoire> = {
  version: 1,
  decode(fields: unknown): Repertoire {
    const { name, side, lines } = v.parse(StoredRepertoire, fields);
    return { name, side, lines: lines.map((moves) => readOpeningLine(name, side, moves)) };
  },
  encode: ({ name, side, lines }) => ({ name, side, lines: lines.map(writeMoves) }),
};

const fileFor = ({ name, side }: Repertoire): string => fileOf(FOLDER, digestOf(`${side} ${name}`));

export class Repertoires implements RepertoireShelf {
  constructor(private readonly documents: Documents) {}

  async list(): Promise<Repertoire[]> {
    const all = await this.documents.readAll(FOLDER, REPERTOIRE, (repertoire) => repertoire);
    return all.sort((a, b) => a.name.localeCompare(b.name) || a.side - b.side);
  }

  put(repertoire: Repertoire): void {
    this.documents.update(fileFor(repertoire), REPERTOIRE, () => repertoire);
  }

  delete(repertoire: Repertoire): void {
    this.documents.remove(fileFor(repertoire), REPERTOIRE);
  }
}
