/** A file to a tournament, named by its id. */
import * as v from 'valibot';
import { CAUSES } from '../chess/rules/outcome.ts';
import {
  type BoardResult,
  LIMITS,
  POINTS,
  SYSTEMS,
  type Tournament,
  type TournamentShelf,
} from '../records/tournament.ts';
import { type Documents, fileOf, isKey, plainFormat } from './documents.ts';
import { Count, Key, Level, Name, Rating, Time } from './fields.ts';

const FOLDER = 'tournaments';

type Stored = Omit<Tournament, 'id'>;

const Pairing = v.object({
  white: Count,
  black: Count,
  result: v.optional(v.picklist(Object.keys(POINTS) as BoardResult[])),
  gameId: v.optional(Key),
  played: v.optional(v.object({ pgn: v.string(), cause: v.picklist(CAUSES) })),
});

/** Each round seats only entrants, and none of them twice. */
function isSeated({ entrants, rounds, roundCount, system }: Stored): boolean {
  const seatings = rounds.map(({ boards, bye }) => [
    ...boards.flatMap(({ white, black }) => [white, black]),
    bye ?? -1,
  ]);
  const isSound = (seats: number[]): boolean =>
    new Set(seats).size === seats.length && seats.every((player) => player < entrants.length);
  return (system === 'swiss' ? rounds.length <= roundCount : rounds.length === roundCount) && seatings.every(isSound);
}

const FORMAT = plainFormat<Stored>(
  1,
  v.pipe(
    v.object({
      name: Name,
      addedAt: Time,
      system: v.picklist(SYSTEMS),
      roundCount: Count,
      time: v.optional(v.string()),
      isChess960: v.boolean(),
      entrants: v.pipe(
        v.array(
          v.object({ name: Name, level: v.optional(Level), rating: Rating, isWithdrawn: v.optional(v.boolean()) }),
        ),
        v.minLength(2),
        v.maxLength(LIMITS.players),
      ),
      rounds: v.pipe(v.array(v.object({ boards: v.array(Pairing), bye: v.optional(Count) })), v.minLength(1)),
    }),
    v.check((stored) => isSeated(stored), 'its rounds do not fit its players'),
  ),
);

/** The id is the file's name, and no field of it. */
const storedOf = ({ id: _, ...stored }: Stored & { readonly id?: string }): Stored => stored;

export class Tournaments implements TournamentShelf {
  constructor(private readonly documents: Documents) {}

  async list(): Promise<Tournament[]> {
    const all = await this.documents.readAll(FOLDER, FORMAT, (stored, id) => ({ ...stored, id }));
    return all.sort((a, b) => b.addedAt - a.addedAt || Number(b.id) - Number(a.id));
  }

  get(id: string): Tournament | undefined {
    const stored = isKey(id) ? this.documents.read(fileOf(FOLDER, id), FORMAT) : undefined;
    return stored && { ...stored, id };
  }

  /** Ids count up from 1, to be easy to type. */
  add(tournament: Stored): Tournament {
    let id = '';
    this.documents.locked(FOLDER, () => {
      id = String(1 + Math.max(0, ...this.documents.keys(FOLDER).map(Number).filter(Number.isSafeInteger)));
      this.documents.write(fileOf(FOLDER, id), FORMAT, storedOf(tournament));
    });
    return { ...tournament, id };
  }

  update(id: string, change: (tournament: Tournament) => Tournament): Tournament | undefined {
    let after: Tournament | undefined;
    this.documents.update(fileOf(FOLDER, id), FORMAT, (stored) => {
      const before = stored && { ...stored, id };
      after = before && change(before);
      return after && after !== before ? storedOf(after) : undefined;
    });
    return after;
  }

  delete(id: string): void {
    this.documents.locked(fileOf(FOLDER, id), () => this.documents.remove(fileOf(FOLDER, id), FORMAT));
  }
}
