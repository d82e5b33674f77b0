/** A whole club, and each member's way into it. It knows nothing of SSH or of terminals. */
import type { Club } from '../../activities/club/club.ts';
import { sideIn } from '../../board/venue/venue.ts';
import { InputError } from '../../chess/errors.ts';
import type { ClubStore, Member } from '../../records/club.ts';
import { Challenges } from './challenges.ts';
import { Director } from './director.ts';
import { LIMITS, Tally } from './limits.ts';
import { type Listener, Room } from './room.ts';
import type { World } from './world.ts';

/** One connection of one member. */
export interface Visit {
  readonly club: Club;
  /** The game to come back to, if there is one. */
  readonly awaiting?: string;
  leave(): void;
}

export class Clubhouse {
  private readonly room: Room;
  private readonly challenges: Challenges;
  private readonly director: Director;
  private readonly offers: Tally;

  private constructor(store: ClubStore, world: World) {
    this.room = new Room(store, world);
    this.challenges = new Challenges(this.room);
    this.director = new Director(this.room);
    this.room.watchers.push(this.challenges, this.director);
    this.offers = new Tally(LIMITS.offers, world.now);
  }

  /** Goes on with the games and the tournament that the store has. */
  static async open(store: ClubStore, world: World): Promise<Clubhouse> {
    const house = new Clubhouse(store, world);
    await house.room.open();
    house.director.advance();
    return house;
  }

  /** Stops every clock, and saves it. */
  close(): void {
    this.director.close();
    this.room.close();
  }

  visit(member: Member): Visit {
    const listeners = new Set<Listener>();
    const leave = this.room.enter(member, listeners);
    return { club: this.seenBy(member, listeners), awaiting: this.room.awaiting(member.id), leave };
  }

  private countOffer({ id }: Member): void {
    if (!this.offers.take(id))
      throw new InputError(
        `The club takes ${LIMITS.offers.count} challenges and orders a minute from one member. Wait a little.`,
      );
  }

  private seenBy(member: Member, listeners: Set<Listener>): Club {
    const { room, challenges, director } = this;
    const club: Club = {
      get entrance() {
        return { to: 'club', club } as const;
      },
      usualTerms: { color: 'random', isRated: true, isChess960: false },
      lobby() {
        const game = room.tableOf(member.id)?.game;
        const opponent = game?.seats.find(({ id }) => id !== member.id);
        const games = game && opponent ? [{ id: game.played.id, opponent }] : [];
        return { you: room.personOf(member), people: room.present(), challenges: challenges.of(member.id), games };
      },
      listen(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      challenge: async (name, terms) => {
        this.countOffer(member);
        return challenges.send(member, name, terms);
      },
      accept: async ({ id }) => challenges.accept(member.id, id),
      decline: async ({ id }) => challenges.decline(member.id, id),
      cancel: async () => challenges.cancel(member.id),
      async match(id) {
        const match = room.match(id);
        if (!match) throw new InputError('That game is over.');
        return match;
      },
      async act(id, action) {
        const table = room.tableOf(member.id);
        const side = table?.game.played.id === id ? sideIn(table.match, member) : undefined;
        if (side === undefined) throw new InputError('That game is over.');
        table?.act(side, action);
      },
      present: () => room.present(),
      ratings: () => room.results.list(),
      competition: () => director.competitionFor(member.id),
      direct: (order) => {
        this.countOffer(member);
        director.direct(member, order);
      },
    };
    return club;
  }
}
