/** How a friend's key joins a club that has no members file: by a code that the host passes on. */
import { randomInt, timingSafeEqual } from 'node:crypto';
import { isSameName, strengthIn } from '../../board/tournament/entrants.ts';
import type { Member } from '../../records/club.ts';
import { LIMITS as NAME_LIMITS } from '../../records/tournament.ts';
import { LIMITS, Tally } from '../club/limits.ts';
import type { LineReader } from './line-reader.ts';
import type { Link } from './link.ts';
import type { MembersFile } from './members-file.ts';

/** None of them looks like another. Eight make nearly 40 bits. */
const CHARACTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const CODE_LENGTH = 8;
const NAME = new RegExp(`^[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]{1,${NAME_LIMITS.name - 1}}$`, 'u');
const NAMES_TRIED = 10;

export class Invitation {
  private readonly secret = Array.from({ length: CODE_LENGTH }, () => CHARACTERS[randomInt(CHARACTERS.length)]).join(
    '',
  );
  private readonly byAddress: Tally;
  private readonly byAll: Tally;
  private joining = 0;

  constructor(
    private readonly members: MembersFile,
    now: () => number,
  ) {
    this.byAddress = new Tally(LIMITS.guessesOfAddress, now);
    this.byAll = new Tally(LIMITS.guessesOfAll, now);
  }

  /** As it is shown to the host. */
  get code(): string {
    return `${this.secret.slice(0, 4)}-${this.secret.slice(4)}`;
  }

  /** Asks for the code and a name. Resolves with the new member, or else with why there is none. */
  async admit(link: Link, reader: LineReader): Promise<Member | string> {
    if (this.joining >= LIMITS.joining) return 'Too many people are joining at once. Try again in a minute.';
    const timer = setTimeout(
      () => link.end('That took too long. Connect again when you have the code.'),
      LIMITS.joiningTime,
    );
    this.joining++;
    try {
      link.say('Welcome to this chess club. Your key is new here.');
      return (await this.askForCode(link, reader)) ?? (await this.askForName(link, reader));
    } finally {
      this.joining--;
      clearTimeout(timer);
    }
  }

  /** Resolves with why not, unless the code was given. */
  private async askForCode(link: Link, reader: LineReader): Promise<string | undefined> {
    const isSpent = (): boolean => this.byAddress.isSpent(link.address) || this.byAll.isSpent();
    const tooMany = `Too many wrong codes. Try again in ${LIMITS.guessesOfAddress.within / 60_000} minutes.`;
    for (let guess = 0; guess < LIMITS.guessesAtOnce; guess++) {
      const typed = isSpent() ? '' : await reader.ask('Invitation code, from the host: ');
      if (typed === undefined) return 'You need the invitation code to join.';
      // Again, since other connections may have guessed meanwhile.
      if (isSpent()) return tooMany;
      const given = Buffer.from(typed.toLowerCase().replace(/[\s-]/g, ''));
      if (given.length === CODE_LENGTH && timingSafeEqual(given, Buffer.from(this.secret))) return undefined;
      this.byAddress.add(link.address);
      this.byAll.add();
      link.say('That is not the code.');
    }
    return 'Too many wrong codes. Ask the host for it, and connect again.';
  }

  private async askForName(link: Link, reader: LineReader): Promise<Member | string> {
    for (let tries = 0; tries < NAMES_TRIED; tries++) {
      const name = (await reader.ask('Your name in the club: '))?.trim().normalize();
      if (name === undefined) break;
      const members = this.members.all();
      // Another connection with this key may have joined meanwhile.
      const known = members.get(link.key.id);
      if (known) return known;
      if (members.size >= LIMITS.invited) return `The club is full: it has ${LIMITS.invited} members.`;
      if (!NAME.test(name))
        link.say(`A name is one word of 2 to ${NAME_LIMITS.name} letters, digits, dots, dashes or underscores.`);
      else if (strengthIn(name)) link.say('That is what a computer level is called. Pick another.');
      else if ([...members.values()].some((member) => isSameName(member.name, name))) link.say('That name is taken.');
      else return this.members.add(link.key, name);
    }
    return 'You need a name to join.';
  }
}
