/** The club room: who is in it, and the games on its tables. */
import type { Presence } from '../../activities/club/club.ts';
import { ratingTags } from '../../board/venue/record.ts';
import type { Match, News, Person } from '../../board/venue/venue.ts';
import { InputError } from '../../chess/errors.ts';
import { BLACK, COLORS, opposite, WHITE } from '../../chess/rules/piece.ts';
import type { TimeControl } from '../../chess/time-control.ts';
import type { ClubGame, ClubStore, Member } from '../../records/club.ts';
import type { PlayedGame } from '../../records/games.ts';
import { Results } from './results.ts';
import { Table } from './table.ts';
import type { World } from './world.ts';

/** So many finished games can still be shown, as to a player who was not connected at the end. */
const FINISHED_KEPT = 100;

export type Listener = (news: News) => void;

export interface NewGame extends Pick<PlayedGame, 'game' | 'players' | 'tags'>, Pick<ClubGame, 'isRated' | 'slot'> {
  /** By colour. A level's id is empty. */
  readonly members: readonly Member[];
  readonly control?: TimeControl;
}

/** What challenges and the tournament need to hear of. */
export interface RoomWatcher {
  /** The member has left, or has sat down to a game. */
  onBusy(member: string): void;
  /** Called before the game's file is removed. */
  onResult?(game: ClubGame): void;
}

export class Room {
  readonly results: Results;
  readonly watchers: RoomWatcher[] = [];
  /** Those who are connected, each with the listeners of every connection. */
  private readonly members = new Map<string, { member: Member; connections: Set<Set<Listener>> }>();
  private readonly tables = new Map<string, Table>();
  private readonly finished = new Map<string, Match>();
  /** For each member, a game that ended while they were away. */
  private readonly missed = new Map<string, string>();
  private readonly leftAt = new Map<string, number>();
  private readonly openedAt: number;

  constructor(
    readonly store: ClubStore,
    readonly world: World,
  ) {
    this.results = new Results(store);
    this.openedAt = world.now();
  }

  /** Sets up the games that were under way when the club last stopped. */
  async open(): Promise<void> {
    const tables = (await this.store.games()).map((game) => this.layTable(game));
    for (const table of tables) table.open();
  }

  close(): void {
    for (const table of this.tables.values()) table.close();
    this.tables.clear();
  }

  /** Returns how that connection leaves. */
  enter(member: Member, listeners: Set<Listener>): () => void {
    const connections = this.members.get(member.id)?.connections ?? new Set();
    this.members.set(member.id, { member, connections: connections.add(listeners) });
    if (connections.size === 1) this.notePresence(member.id);
    return () => {
      if (!connections.delete(listeners) || connections.size > 0) return;
      this.members.delete(member.id);
      this.leftAt.set(member.id, this.world.now());
      for (const watcher of this.watchers) watcher.onBusy(member.id);
      this.notePresence(member.id);
    };
  }

  isHere(member: string): boolean {
    return this.members.has(member);
  }

  /** In milliseconds, counting from the club's start at most. */
  awayFor(member: string): number {
    return this.isHere(member) ? 0 : this.world.now() - (this.leftAt.get(member) ?? this.openedAt);
  }

  personOf({ id, name }: Member): Person {
    return { id, name, rating: this.results.ratingOf(id) };
  }

  present(): Presence[] {
    const all = new Map<string, Presence>();
    for (const { member } of this.members.values()) all.set(member.id, { ...this.personOf(member), isAway: false });
    for (const [id, { game }] of this.tables) {
      for (const color of COLORS.filter((side) => game.seats[side].id)) {
        const seat = game.seats[color];
        const person = all.get(seat.id) ?? { ...this.personOf(seat), isAway: true };
        all.set(seat.id, { ...person, game: { id, opponent: game.seats[opposite(color)].name } });
      }
    }
    return [...all.values()].sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  }

  tableOf(member: string): Table | undefined {
    return [...this.tables.values()].find(({ game }) => game.seats.some(({ id }) => id === member));
  }

  match(id: string): Match | undefined {
    return this.tables.get(id)?.match ?? this.finished.get(id);
  }

  /** The game that a member comes back to: one under way, or else one whose end they missed. */
  awaiting(member: string): string | undefined {
    const missed = this.missed.get(member) ?? '';
    this.missed.delete(member);
    return this.tableOf(member)?.game.played.id ?? (this.finished.has(missed) ? missed : undefined);
  }

  /** Throws an `InputError` if the member can't sit down to a game now. */
  checkFree({ id, name }: Member, you: string): void {
    const [is, has] = id === you ? ['You are', 'You have'] : [`${name} is`, `${name} has`];
    if (!this.isHere(id)) throw new InputError(`${is} not here.`);
    if (this.tableOf(id)) throw new InputError(`${is} playing a game.`);
    if (!this.store.hasRoom(id))
      throw new InputError(`${has} no room left to store a game: \`games\` deletes old ones.`);
  }

  /** Returns the game's id. */
  seat({ members, control, isRated, slot, tags, ...terms }: NewGame): string {
    const addedAt = this.world.date().getTime();
    const seats = members.map((member) => (member.id ? this.personOf(member) : member)) as Person[];
    const played: PlayedGame = {
      ...terms,
      kind: 'played',
      id: `${addedAt.toString(36)}-${this.world.seed().toString(36)}`,
      addedAt,
      givenPlies: 0,
      seed: this.world.seed(),
      clocks: control && { ...control, remaining: [control.initial, control.initial], history: [] },
      hints: 0,
      takeBacks: 0,
      // The time of day tells two games with the same moves apart.
      tags: {
        Event: 'Club game',
        Time: this.world.date().toTimeString().slice(0, 8),
        ...ratingTags(seats),
        ...tags,
      },
    };
    this.layTable({ played, seats: [seats[WHITE], seats[BLACK]], isRated, slot }).open();
    for (const { id } of members.filter((member) => member.id)) {
      for (const watcher of this.watchers) watcher.onBusy(id);
      this.tell(id, { type: 'started', id: played.id });
    }
    this.refreshLobby();
    return played.id;
  }

  /** Each listener hears in a turn of its own, so that none can act in the middle of a change, or fail another. */
  tell(member: string, news: News): void {
    for (const listeners of this.members.get(member)?.connections ?? [])
      for (const listener of listeners) queueMicrotask(() => listeners.has(listener) && listener(news));
  }

  tellAll(news: News): void {
    for (const member of this.members.keys()) this.tell(member, news);
  }

  refreshLobby(): void {
    this.tellAll({ type: 'lobby' });
  }

  private notePresence(member: string): void {
    this.tableOf(member)?.notePresence();
    this.refreshLobby();
  }

  private layTable(game: ClubGame): Table {
    const table = new Table(game, {
      world: this.world,
      isHere: (member) => this.isHere(member),
      save: (latest) => this.store.save(latest),
      onChange: (match) => this.tellAll({ type: 'match', match }),
      onEnd: (latest, match) => this.clearTable(latest, match),
    });
    this.tables.set(game.played.id, table);
    return table;
  }

  private clearTable(game: ClubGame, ended: Match): void {
    const { id } = game.played;
    const { match, isKept } = this.results.enter(game, ended, this.world.date());
    this.tables.delete(id);
    this.finished.set(id, match);
    if (this.finished.size > FINISHED_KEPT) this.finished.delete(this.finished.keys().next().value as string);
    for (const seat of game.seats) if (seat.id && !this.isHere(seat.id)) this.missed.set(seat.id, id);
    this.tellAll({ type: 'match', match });
    for (const watcher of this.watchers) watcher.onResult?.(game);
    // Otherwise the next start tries again.
    if (isKept) this.store.remove(id);
    this.refreshLobby();
  }
}
