/** A club's members: a file in the form of `authorized_keys`, in which a key's comment is the member's name. */
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { isSameName } from '../../board/tournament/entrants.ts';
import { InputError } from '../../chess/errors.ts';
import { decodeLine, LINE_END } from '../../chess/pgn/lines.ts';
import { printable } from '../../chess/text.ts';
import type { Member } from '../../records/club.ts';
import { LIMITS } from '../../records/tournament.ts';
import { type PublicKey, parseKeyLine } from './keys.ts';

/** What is left of a comment as a name: one short line, with nothing in it that is invisible or that marks a command. */
function nameIn(comment: string): string {
  const visible = printable(comment.normalize())
    .replace(/\p{Cf}/gu, '')
    .replace(/[`"]/g, "'");
  return [...visible.replace(/\s+/g, ' ').trim()].slice(0, LIMITS.name).join('').trim();
}

/** The members by their ids, and what is wrong with any line. */
export function parseMembers(text: string): { members: Map<string, Member>; faults: string[] } {
  const [members, faults] = [new Map<string, Member>(), [] as string[]];
  const isTaken = (name: string): boolean => [...members.values()].some((member) => isSameName(member.name, name));
  for (const [index, raw] of text.split(LINE_END).entries()) {
    const [line, where] = [raw.trim(), `line ${index + 1}`];
    if (line === '' || line.startsWith('#')) continue;
    const key = parseKeyLine(line);
    if (typeof key === 'string') faults.push(`${where} is left out: ${key}`);
    else if (members.has(key.id)) faults.push(`${where} is left out: its key is on an earlier line`);
    else {
      const wanted = nameIn(key.comment) || `member-${key.id.slice(0, 4)}`;
      let name = wanted;
      for (let copy = 2; isTaken(name); copy++) name = `${wanted}-${copy}`;
      if (name !== wanted) faults.push(`${where}: another key is called ${wanted}, so this member is ${name}`);
      members.set(key.id, { id: key.id, name });
    }
  }
  return { members, faults };
}

/** Windows PowerShell's `>` writes UTF-16, with a byte order mark, and a line that a friend sent may be in Latin-1. */
function textOf(bytes: Buffer): string {
  const wide = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return wide
    ? new TextDecoder(wide).decode(bytes)
    : bytes.toString('latin1').split(LINE_END).map(decodeLine).join('\n');
}

export class MembersFile {
  private members = new Map<string, Member>();
  private stamp = '';

  /** Throws an `InputError` if the file can't be read. */
  constructor(
    readonly path: string,
    private readonly warn: (text: string) => void,
  ) {
    try {
      this.read();
    } catch (error) {
      throw new InputError(this.faultOf(error));
    }
  }

  /** As the file is now. While it can't be read, the members stay as they were. */
  all(): ReadonlyMap<string, Member> {
    try {
      this.read();
    } catch (error) {
      if (this.stamp !== '') this.warn(`${this.faultOf(error)}. The members stay as they were`);
      this.stamp = '';
    }
    return this.members;
  }

  add(key: PublicKey, name: string): Member {
    const isEnded = /(^|\n)$/.test(readFileSync(this.path, 'utf8'));
    appendFileSync(this.path, `${isEnded ? '' : '\n'}${key.line} ${name}\n`, { flush: true });
    return this.all().get(key.id) as Member;
  }

  private read(): void {
    const { ino, size, mtimeMs, ctimeMs } = statSync(this.path);
    const stamp = [ino, size, mtimeMs, ctimeMs].join();
    if (stamp === this.stamp) return;
    const { members, faults } = parseMembers(textOf(readFileSync(this.path)));
    [this.members, this.stamp] = [members, stamp];
    for (const fault of faults) this.warn(`${this.path}, ${fault}`);
  }

  private faultOf(error: unknown): string {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      ENOENT: 'there is no such file',
      EISDIR: 'it is a folder',
      EACCES: 'permission is denied',
    };
    return `can't read the members in ${this.path}: ${causes[code] ?? message}`;
  }
}
