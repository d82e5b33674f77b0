/** The challenges that stand in a club: one from each member at most. */
import { findEntrant } from '../../board/tournament/entrants.ts';
import type { MatchTerms } from '../../board/venue/match-terms.ts';
import type { Challenge } from '../../board/venue/venue.ts';
import { InputError } from '../../chess/errors.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { seededRandom } from '../../chess/random.ts';
import { CHESS960_TAGS, shuffled } from '../../chess/rules/chess960.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Member } from '../../records/club.ts';
import type { Room, RoomWatcher } from './room.ts';

export class Challenges implements RoomWatcher {
  private standing: Challenge[] = [];
  private count = 0;

  constructor(private readonly room: Room) {}

  of(member: string): Challenge[] {
    return this.standing.filter(({ from, to }) => from.id === member || to.id === member);
  }

  /** Returns the name of the member who is challenged. */
  send(from: Member, name: string, terms: MatchTerms): string {
    const { room } = this;
    const present = room.present();
    const to = present[findEntrant(present, name)];
    if (to.id === from.id)
      throw new InputError("You can't challenge yourself. `new` starts a game against the computer.");
    if (terms.days)
      throw new InputError('The club has no games by correspondence: give minutes, or `none` for no clock.');
    for (const member of [from, to]) room.checkFree(member, from.id);
    this.cancel(from.id);
    const challenge = { id: String(++this.count), from: room.personOf(from), to: room.personOf(to), terms };
    this.standing.push(challenge);
    room.tell(to.id, { type: 'challenged', challenge });
    this.refresh(challenge);
    return to.name;
  }

  accept(member: string, id: string): void {
    const challenge = this.addressedTo(member, id);
    const { from, to, terms } = challenge;
    for (const player of [from, to]) this.room.checkFree(player, member);
    this.drop(challenge);
    const random = seededRandom(this.room.world.seed());
    const isWhite = terms.color === 'random' ? random() < 0.5 : terms.color === 'white';
    const [white, black] = isWhite ? [from, to] : [to, from];
    this.room.seat({
      members: [white, black],
      players: [
        { kind: 'human', name: white.name },
        { kind: 'human', name: black.name },
      ],
      game: Game.from(terms.isChess960 ? shuffled(random) : startPosition()),
      tags: terms.isChess960 ? CHESS960_TAGS : {},
      control: terms.control,
      isRated: terms.isRated,
    });
  }

  decline(member: string, id: string): void {
    const challenge = this.addressedTo(member, id);
    this.drop(challenge);
    this.room.tell(challenge.from.id, { type: 'message', text: `${challenge.to.name} declines your challenge.` });
  }

  /** False if the member had made none. */
  cancel(member: string): boolean {
    const challenge = this.standing.find(({ from }) => from.id === member);
    if (!challenge) return false;
    this.drop(challenge);
    this.room.tell(challenge.to.id, {
      type: 'message',
      text: `${challenge.from.name} has withdrawn the offer of a game.`,
    });
    return true;
  }

  onBusy(member: string): void {
    for (const challenge of this.of(member)) {
      const [busy, other] =
        challenge.from.id === member ? [challenge.from, challenge.to] : [challenge.to, challenge.from];
      this.drop(challenge);
      const why = this.room.isHere(member) ? 'has started another game' : 'has left';
      if (!this.room.tableOf(other.id))
        this.room.tell(other.id, { type: 'message', text: `${busy.name} ${why}, so the offer of a game has lapsed.` });
    }
  }

  private addressedTo(member: string, id: string): Challenge {
    const challenge = this.standing.find((one) => one.id === id && one.to.id === member);
    if (!challenge) throw new InputError('That challenge no longer stands.');
    return challenge;
  }

  private drop(challenge: Challenge): void {
    this.standing = this.standing.filter((one) => one !== challenge);
    this.refresh(challenge);
  }

  private refresh({ from, to }: Challenge): void {
    for (const { id } of [from, to]) this.room.tell(id, { type: 'lobby' });
  }
}
