/** Runs the club's tournament: takes entries, pairs each round, and starts a game once its players are ready. */
import type { Competition, Order } from '../../activities/club/club.ts';
import { withdrawn, withGame, withNextRound, withPairing } from '../../board/tournament/changes.ts';
import { type Draft, tournamentOf } from '../../board/tournament/draft.ts';
import { findEntrant, withEntrants } from '../../board/tournament/entrants.ts';
import { computersGame, termsAt } from '../../board/tournament/games.ts';
import { winnerInWords } from '../../board/tournament/words.ts';
import { sideIn } from '../../board/venue/venue.ts';
import { InputError } from '../../chess/errors.ts';
import type { Color } from '../../chess/rules/piece.ts';
import { parseTimeControl } from '../../chess/time-control.ts';
import type { ClubGame, Member } from '../../records/club.ts';
import {
  currentRound,
  LIMITS as ENTRY_LIMITS,
  isBetweenComputers,
  isComplete,
  isOpen,
  isOver,
  pairingAt,
  type Slot,
  SYSTEM_NAMES,
  slotsOf,
  type Tournament,
} from '../../records/tournament.ts';
import { Alarm } from '../alarm.ts';
import { LIMITS } from './limits.ts';
import type { Room, RoomWatcher } from './room.ts';

/** Older tournaments are deleted. */
const TOURNAMENTS_KEPT = 100;
const BE_READY = `Type \`ready\` within ${LIMITS.lateness / 60_000} minutes.`;

export class Director implements RoomWatcher {
  private organiser: Member | undefined;
  /** Each entrant's id, or an empty one for a level. */
  private members: readonly string[] = [];
  private draft: Draft | undefined;
  private tournament: Tournament | undefined;
  private readonly ready = new Set<string>();
  /** For each board of the round on which one player waits for the other. */
  private readonly deadlines = new Map<number, Alarm>();
  private announcedRound = -1;
  /** Set while the levels play each other. */
  private computers: AbortController | undefined;

  constructor(private readonly room: Room) {
    const event = room.store.event();
    const tournament = event && room.store.tournaments.get(event.tournament);
    if (event?.members.length !== tournament?.entrants.length || !event || !tournament) return;
    [this.organiser, this.members, this.tournament] = [event.organiser, event.members, tournament];
    this.announcedRound = currentRound(tournament);
  }

  competitionFor(member: string): Competition | undefined {
    const { organiser, draft, tournament } = this;
    const place = this.members.indexOf(member);
    const isIn = place >= 0 && !tournament?.entrants[place].isWithdrawn;
    const stage = draft ? { draft } : tournament && { tournament };
    const own = {
      mayDirect: this.mayDirect(member),
      entrant: isIn ? place : undefined,
      isReady: this.ready.has(member),
      isAwaited: this.isAwaited(member),
    };
    return organiser && stage && { organiser: organiser.name, ...own, ...stage };
  }

  direct(member: Member, order: Order): void {
    if (order.type === 'open') this.open(member, { ...order.plan, name: 'Club tournament', entrants: [] });
    else if (!this.isOn) throw new InputError('No tournament is on. `tournament new` opens one.');
    else if (order.type === 'join') this.join(member);
    else if (order.type === 'ready') this.getReady(member);
    else if (order.type === 'withdraw' && !order.name) this.withdraw(this.placeOf(member));
    else if (!this.mayDirect(member.id)) throw new InputError(`That is for ${this.organiser?.name}, who runs it.`);
    else if (order.type === 'withdraw') this.withdraw(findEntrant((this.draft ?? this.running).entrants, order.name));
    else if (order.type === 'add') this.addLevels(order.levels);
    else if (order.type === 'start') this.start();
    else this.callOff(member);
    this.advance();
  }

  onBusy(member: string): void {
    if (this.ready.delete(member)) this.watchLateness();
  }

  onResult({ slot, played }: ClubGame): void {
    const { tournament } = this;
    if (!slot || slot.tournament !== tournament?.id || !tournament.rounds[slot.round]?.boards[slot.board]) return;
    this.save(withGame(tournament, slot, played));
    this.advance();
  }

  /** Does whatever is due. */
  advance(): void {
    if (this.tournament && !isOver(this.tournament) && this.tournament.rounds.every(isComplete))
      this.save(withNextRound(this.tournament));
    if (this.tournament && !isOver(this.tournament)) {
      this.announceRound();
      for (const slot of this.unbegun()) if (this.absentees(slot).length === 0) this.begin(slot);
      void this.playComputers();
    }
    this.watchLateness();
    this.room.refreshLobby();
  }

  close(): void {
    this.computers?.abort();
    this.computers = undefined;
    for (const alarm of this.deadlines.values()) alarm.clear();
    this.deadlines.clear();
    this.ready.clear();
    this.tournament = undefined;
  }

  private get isOn(): boolean {
    return this.draft !== undefined || (this.tournament !== undefined && !isOver(this.tournament));
  }

  private get entries(): Draft {
    if (!this.draft) throw new InputError('The tournament has started, and its entries are closed.');
    return this.draft;
  }

  private get running(): Tournament {
    if (!this.tournament) throw new InputError('The tournament has not started yet.');
    return this.tournament;
  }

  /** Anybody may, while the organiser is away. */
  private mayDirect(member: string): boolean {
    return this.organiser?.id === member || !this.room.isHere(this.organiser?.id ?? '');
  }

  private placeOf({ id }: Member): number {
    const place = this.members.indexOf(id);
    if (place < 0 || this.tournament?.entrants[place].isWithdrawn)
      throw new InputError('You are not in the tournament.');
    return place;
  }

  private announce(text: string, to = this.members): void {
    for (const member of to) this.room.tell(member, { type: 'message', text });
  }

  private open(organiser: Member, draft: Draft): void {
    if (this.isOn) throw new InputError('A tournament is on already. Its organiser can `call off` that one.');
    this.close();
    [this.organiser, this.members, this.draft, this.announcedRound] = [organiser, [], draft, -1];
    this.join(organiser);
    const others = this.room.present().filter(({ id, game }) => id !== organiser.id && !game);
    const text = `${organiser.name} has opened a tournament: ${SYSTEM_NAMES[draft.system]}, clock ${draft.terms.time}. Type \`join\` to enter.`;
    this.announce(
      text,
      others.map(({ id }) => id),
    );
  }

  private join({ id, name }: Member): void {
    const { entries } = this;
    if (this.members.includes(id)) throw new InputError('You are entered already.');
    if (this.members.length >= ENTRY_LIMITS.players)
      throw new InputError(`A tournament has at most ${ENTRY_LIMITS.players} players.`);
    this.draft = { ...entries, entrants: [...entries.entrants, { name }] };
    this.members = [...this.members, id];
  }

  private addLevels(levels: string): void {
    const { entries } = this;
    const entrants = withEntrants(entries.entrants, levels);
    const added = entrants.slice(entries.entrants.length);
    if (added.some(({ level }) => !level))
      throw new InputError('`add` takes levels or ratings, such as `add club, 1700`. Members enter by `join`.');
    if (entrants.filter(({ level }) => level).length > LIMITS.levelsEntered)
      throw new InputError(`A club tournament has at most ${LIMITS.levelsEntered} computer players.`);
    this.draft = { ...entries, entrants };
    this.members = [...this.members, ...added.map(() => '')];
  }

  private withdraw(place: number): void {
    const member = this.members[place];
    if (this.draft) {
      this.draft = { ...this.draft, entrants: this.draft.entrants.toSpliced(place, 1) };
      this.members = this.members.toSpliced(place, 1);
    } else {
      if (member) this.giveUpGame(member);
      this.save(withdrawn(this.running, place));
    }
    this.ready.delete(member);
  }

  /** A game whose clock stands, or that has none, would hold the round up for ever. */
  private giveUpGame(member: string): void {
    const table = this.room.tableOf(member);
    if (!table?.game.slot) return;
    if (this.room.awayFor(member) < LIMITS.absence)
      throw new InputError(`Their game has to end first, unless they are away for ${LIMITS.absence / 60_000} minutes.`);
    table.act(sideIn(table.match, { id: member }) as Color, { type: 'resign' });
  }

  /** Those who have left since they entered are not paired. */
  private start(): void {
    const { entries, room } = this;
    const isIn = this.members.map((id) => id === '' || room.isHere(id));
    const entrants = entries.entrants.filter((_, place) => isIn[place]);
    if (entrants.length < 2)
      throw new InputError('A tournament needs two players. Others can `join`, or `add club` enters a level.');
    const tournament = room.store.tournaments.add(tournamentOf({ ...entries, entrants }, room.world.date().getTime()));
    [this.tournament, this.draft, this.members] = [
      tournament,
      undefined,
      this.members.filter((_, place) => isIn[place]),
    ];
    room.store.saveEvent({ tournament: tournament.id, organiser: this.organiser as Member, members: this.members });
    if (Number(tournament.id) > TOURNAMENTS_KEPT)
      room.store.tournaments.delete(`${Number(tournament.id) - TOURNAMENTS_KEPT}`);
    for (const id of this.members) if (id && !room.tableOf(id) && room.store.hasRoom(id)) this.ready.add(id);
  }

  private getReady(member: Member): void {
    if (this.draft) throw new InputError('The tournament has not started yet.');
    this.placeOf(member);
    this.room.checkFree(member, member.id);
    this.ready.add(member.id);
  }

  private callOff({ name }: Member): void {
    this.announce(`${name} has called the tournament off.`);
    this.close();
    [this.organiser, this.members, this.draft] = [undefined, [], undefined];
    this.room.store.saveEvent(undefined);
  }

  private save(tournament: Tournament): void {
    const wasOver = isOver(this.running);
    this.room.store.tournaments.update(tournament.id, () => tournament);
    this.tournament = tournament;
    if (!wasOver && isOver(tournament)) this.announce(`The tournament is over: ${winnerInWords(tournament)}`);
  }

  private announceRound(): void {
    const round = currentRound(this.running);
    if (round === this.announcedRound) return;
    this.announcedRound = round;
    for (const alarm of this.deadlines.values()) alarm.clear();
    this.deadlines.clear();
    const late = this.unbegun().flatMap((slot) => this.absentees(slot));
    this.announce(`Round ${round + 1} is paired. ${BE_READY}`, late);
  }

  private openSlots(): Slot[] {
    const { tournament } = this;
    return tournament
      ? slotsOf(tournament, currentRound(tournament)).filter((slot) => isOpen(pairingAt(tournament, slot)))
      : [];
  }

  /** White's id and Black's. */
  private playersAt(slot: Slot): string[] {
    const { white, black } = pairingAt(this.running, slot);
    return [this.members[white], this.members[black]];
  }

  /** The round's games with a member in them that are not on a table. */
  private unbegun(): Slot[] {
    const isSeated = (id: string): boolean =>
      id !== '' && this.room.tableOf(id)?.game.slot?.tournament === this.running.id;
    return this.openSlots().filter(
      (slot) => this.playersAt(slot).some(Boolean) && !this.playersAt(slot).some(isSeated),
    );
  }

  private absentees(slot: Slot): string[] {
    return this.playersAt(slot).filter((id) => id !== '' && !this.ready.has(id));
  }

  private isAwaited(member: string): boolean {
    const hasGame = this.openSlots().some((slot) => this.playersAt(slot).includes(member));
    return hasGame && !this.ready.has(member) && !this.room.tableOf(member);
  }

  private begin(slot: Slot): void {
    const { running, room } = this;
    const { white, black } = pairingAt(running, slot);
    const members = [white, black].map((place) => ({ id: this.members[place], name: running.entrants[place].name }));
    const gameId = room.seat({
      ...termsAt(running, slot, room.world.seed()),
      members,
      control: parseTimeControl(running.time ?? ''),
      isRated: members.every(({ id }) => id !== ''),
      slot: { ...slot, tournament: running.id },
    });
    this.save(withPairing(running, slot, { gameId }));
  }

  /** A player who keeps the other waiting too long loses by forfeit. */
  private watchLateness(): void {
    const waiting = this.unbegun().filter((slot) => this.absentees(slot).length === 1);
    for (const [board, alarm] of this.deadlines) if (!waiting.some((slot) => slot.board === board)) alarm.clear();
    for (const slot of waiting.filter(({ board }) => !this.deadlines.get(board)?.isSet)) {
      const alarm = new Alarm(this.room.world);
      this.deadlines.set(slot.board, alarm);
      alarm.set(LIMITS.lateness, () => this.forfeit(slot));
      // A level is ready as soon as the round is paired, which has been announced.
      if (this.playersAt(slot).every(Boolean))
        this.announce(`Your opponent in the tournament is waiting. ${BE_READY}`, this.absentees(slot));
    }
  }

  private forfeit(slot: Slot): void {
    const [late] = this.absentees(slot);
    this.announce('You were not ready in time, and have lost this round by forfeit.', [late]);
    this.save(withPairing(this.running, slot, { result: this.playersAt(slot)[0] === late ? '-/+' : '+/-' }));
    this.advance();
  }

  /** One game at a time, so that the members' own searches keep their share. */
  private async playComputers(): Promise<void> {
    const slot = this.openSlots().find((one) => isBetweenComputers(this.running, pairingAt(this.running, one)));
    if (!slot || this.computers) return;
    this.computers = new AbortController();
    const { signal } = this.computers;
    const played = await computersGame(this.running, slot, this.room.world, signal, () => {}).catch(() => undefined);
    if (signal.aborted) return;
    this.computers = undefined;
    // If the engine has failed, neither side came to the board.
    this.save(played ? withGame(this.running, slot, played) : withPairing(this.running, slot, { result: '-/-' }));
    this.advance();
  }
}
