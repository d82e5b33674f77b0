/** Who is logged in, and who may be. */
import type { Club } from '../../activities/club/club.ts';
import type { SharedPool } from '../../engine/worker/shared-pool.ts';
import type { Clubhouse } from '../../net/club/clubhouse.ts';
import { LIMITS, Tally } from '../../net/club/limits.ts';
import type { Invitation } from '../../net/ssh/invitation.ts';
import { LineReader } from '../../net/ssh/line-reader.ts';
import type { Link } from '../../net/ssh/link.ts';
import type { MembersFile } from '../../net/ssh/members-file.ts';
import { Budget, Pacer } from '../../net/ssh/pacer.ts';
import type { Member } from '../../records/club.ts';
import type { ClubFiles } from '../../store/club.ts';
import { causeOf } from '../../store/notices.ts';
import { runVisit } from './visit.ts';

const NO_MEMBER = 'Your key is no longer in the list of members.';

function farewellOf(club: Club): string | undefined {
  const [game] = club.lobby().games;
  return (
    game && `Your game against ${game.opponent.name} goes on, and so does any clock. Connect again to return to it.`
  );
}

export interface Premises {
  readonly house: Clubhouse;
  readonly files: ClubFiles;
  readonly pool: SharedPool;
  readonly members: MembersFile;
  readonly invitation?: Invitation;
  log(text: string): void;
}

export class Reception {
  /** The oldest first. */
  private readonly links = new Set<Link>();
  private readonly logins = new Tally(LIMITS.logins, () => performance.now());
  private readonly budgets = new Map<string, Budget>();
  /** Those whose key was missing from the file at the last look. */
  private doubted: Link[] = [];

  constructor(private readonly premises: Premises) {}

  async receive(link: Link): Promise<void> {
    const { house, files, pool, log } = this.premises;
    const reader = new LineReader(link);
    try {
      const member = await this.identify(link, reader);
      const refusal = typeof member === 'string' ? member : this.makeRoomFor(member);
      if (typeof member === 'string' || refusal || !link.isOpen) return link.end(refusal);
      this.links.add(link);
      log(`${member.name} has come in, from ${link.address}`);
      const store = files.storeOf(member.id, () =>
        link.end('Your room at the club is used up. Connect again, and delete some games.'),
      );
      const budget = this.budgets.get(member.id) ?? new Budget();
      this.budgets.set(member.id, budget);
      const visit = house.visit(member);
      try {
        await runVisit({ link, reader, pacer: new Pacer(budget) }, visit, { store, engine: pool.shareOf(member.id) });
      } finally {
        visit.leave();
        log(`${member.name} has left`);
      }
      link.end(link.terminal.size && farewellOf(visit.club), 0);
    } catch (error) {
      log(`a fault in the connection from ${link.address}: ${causeOf(error)}`);
      link.end('Something went wrong at the club. Your games are kept: connect again.');
    } finally {
      this.links.delete(link);
    }
  }

  /** Closes the connections of keys that are gone at two looks in a row: an editor may empty the file as it saves. */
  checkMembers(): void {
    const members = this.premises.members.all();
    const missing = [...this.links].filter(({ key }) => !members.has(key.id));
    for (const link of missing) if (this.doubted.includes(link)) link.end(NO_MEMBER);
    this.doubted = missing;
  }

  close(): void {
    this.premises.house.close();
    for (const link of this.links)
      link.end('The club has closed. Any game under way is kept, with its clocks stopped.');
  }

  /** The member, or else why there is none. */
  private async identify(link: Link, reader: LineReader): Promise<Member | string> {
    const { members, invitation } = this.premises;
    return members.all().get(link.key.id) ?? (await invitation?.admit(link, reader)) ?? NO_MEMBER;
  }

  /** Returns why there is no room, if there is none. A member's oldest connection, which may be a dead one, gives way. */
  private makeRoomFor({ id }: Member): string | undefined {
    if (!this.logins.take(id)) return 'You have logged in too often. Try again in a minute.';
    const open = [...this.links].filter(({ isOpen }) => isOpen);
    const own = open.filter(({ key }) => key.id === id);
    const isFull = open.length >= LIMITS.connections;
    if (isFull && own.length === 0)
      return `The club is full: it takes ${LIMITS.connections} connections. Try again later.`;
    if (isFull || own.length >= LIMITS.connectionsOfOne)
      own[0].end(`You have connected again elsewhere. A member has at most ${LIMITS.connectionsOfOne} connections.`);
    return undefined;
  }
}
