/** A club's folder. `docs/formats.md` describes it. */
import { join } from 'node:path';
import * as v from 'valibot';
import type { ClubEvent, ClubGame, ClubRating, ClubStore } from '../records/club.ts';
import type { ImportedGame, PlayedGame } from '../records/games.ts';
import type { Store } from '../records/store.ts';
import { Disk } from './disk.ts';
import { Documents, type Format, fileOf, plainFormat } from './documents.ts';
import { Color, Count, Key, Name } from './fields.ts';
import { keptGameFormat, STORED_GAME, storedFormOf } from './game-format.ts';
import { MemberDisk, Quota } from './member-disk.ts';
import { Notices } from './notices.ts';
import { storeOn } from './open.ts';
import { Tournaments } from './tournaments.ts';

const TABLES = 'tables';
const RATINGS_FILE = 'ratings.json';
const EVENT_FILE = 'event.json';

const MemberId = v.union([Key, v.literal('')]);
const Seat = v.object({ id: MemberId, name: Name, rating: v.optional(v.number()) });
const Table = v.object({
  id: Key,
  game: v.looseObject({ kind: v.literal('played') }),
  seats: v.tuple([Seat, Seat]),
  isRated: v.boolean(),
  drawOffer: v.optional(Color),
  abandonedBy: v.optional(Color),
  slot: v.optional(v.object({ tournament: Key, round: Count, board: Count })),
});

const TABLE: Format<ClubGame> = {
  version: 1,
  encode: ({ played, ...rest }) => ({ id: played.id, game: storedFormOf(played), ...rest }),
  decode(fields) {
    const { id, game, ...rest } = v.parse(Table, fields);
    return { ...rest, played: keptGameFormat(id).decode(game) as PlayedGame };
  },
};

const RATINGS = plainFormat<{ ratings: Record<string, ClubRating | undefined> }>(
  1,
  v.object({
    ratings: v.record(Key, v.object({ name: Name, rating: v.number(), games: Count, lastGame: v.string() })),
  }),
);

const EVENT = plainFormat<ClubEvent>(
  1,
  v.object({ tournament: Key, organiser: v.object({ id: Key, name: Name }), members: v.array(MemberId) }),
);

export class ClubFiles implements ClubStore {
  /** For the host. */
  readonly notices = new Notices();
  readonly tournaments: Tournaments;
  private readonly documents: Documents;
  private readonly quotas = new Map<string, Quota>();

  /** `allowance` is each member's, in bytes. */
  constructor(
    private readonly root: string,
    private readonly allowance: number,
  ) {
    this.documents = new Documents(new Disk(root), this.notices);
    this.tournaments = new Tournaments(this.documents);
  }

  games(): Promise<ClubGame[]> {
    return this.documents.readAll(TABLES, TABLE, (game) => game);
  }

  /** Not flushed: the wait for a slow disk would hold up every member, at each move of every game. */
  save(game: ClubGame): boolean {
    return this.documents.write(fileOf(TABLES, game.played.id), TABLE, game, { flush: false });
  }

  remove(id: string): void {
    this.documents.remove(fileOf(TABLES, id), TABLE);
  }

  ratings(): Record<string, ClubRating | undefined> {
    return this.documents.read(RATINGS_FILE, RATINGS)?.ratings ?? {};
  }

  saveRatings(ratings: Record<string, ClubRating | undefined>): void {
    this.documents.write(RATINGS_FILE, RATINGS, { ratings });
  }

  event(): ClubEvent | undefined {
    return this.documents.read(EVENT_FILE, EVENT);
  }

  saveEvent(event: ClubEvent | undefined): void {
    if (event) this.documents.write(EVENT_FILE, EVENT, event);
    else this.documents.remove(EVENT_FILE, EVENT);
  }

  /** Whatever the quota: no game begins without room, and one that has been played is not lost. */
  keep(member: string, game: ImportedGame): boolean {
    const quota = this.quotaOf(member);
    const name = fileOf('games', game.id);
    const isKept = new Documents(new Disk(quota.root), this.notices).write(name, STORED_GAME, storedFormOf(game));
    quota.add(name);
    return isKept;
  }

  hasRoom(member: string): boolean {
    return this.quotaOf(member).hasRoom;
  }

  /** For one connection. `onOverflow` is called when far more than the quota has been asked for. */
  storeOf(member: string, onOverflow: () => void): Store {
    const disk = new MemberDisk(this.quotaOf(member), onOverflow);
    const store = storeOn(disk, disk, Date.now);
    // Where the host keeps its files is none of a member's business.
    const takeNotices = (): string[] => store.takeNotices().map((text) => text.replaceAll(disk.root, 'your folder'));
    return { ...store, takeNotices };
  }

  private quotaOf(member: string): Quota {
    const quota = this.quotas.get(member) ?? new Quota(join(this.root, 'homes', member), this.allowance);
    this.quotas.set(member, quota);
    return quota;
  }
}
