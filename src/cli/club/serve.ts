/** `chess-coach serve`: puts the club, its files, its threads and its port together. */
import { appendFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { availableParallelism, hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../chess/errors.ts';
import { counted, printable } from '../../chess/text.ts';
import { SharedPool } from '../../engine/worker/shared-pool.ts';
import { Clubhouse } from '../../net/club/clubhouse.ts';
import { LIMITS } from '../../net/club/limits.ts';
import type { World } from '../../net/club/world.ts';
import { Door } from '../../net/ssh/door.ts';
import { Invitation } from '../../net/ssh/invitation.ts';
import { hostKeyAt } from '../../net/ssh/keys.ts';
import { MembersFile } from '../../net/ssh/members-file.ts';
import { ClubFiles } from '../../store/club.ts';
import { causeOf } from '../../store/notices.ts';
import { foldersOf } from '../../store/open.ts';
import { ENDING_SIGNALS } from '../../tui/signals.ts';
import { Reception } from './reception.ts';

const MOST_THREADS = 8;
/** In milliseconds: between looks at the members file, and for the last words to reach the members. */
const ROUND = 1000;
const LAST_WORDS = 300;

const log = (text: string): void => console.error(printable(`chess-coach: ${text}`));

function worldOn(pool: SharedPool): World {
  return {
    now: () => performance.now(),
    date: () => new Date(),
    seed: () => Math.floor(Math.random() * 2 ** 31),
    wait: (milliseconds, signal) => sleep(milliseconds, undefined, { signal }),
    choose: pool.shareOf('the tournament').choose,
    book: () => import('../../book/book.ts'),
  };
}

/** Makes the club's folder, with its key and, if there is no other, its own members file. */
function prepare(root: string, membersPath: string | undefined) {
  const given = membersPath === undefined ? undefined : new MembersFile(membersPath, log);
  try {
    const hostKey = hostKeyAt(join(root, 'host-key'));
    if (!given) appendFileSync(join(root, 'members'), '');
    return { hostKey, members: given ?? new MembersFile(join(root, 'members'), log) };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`can't keep the club in ${root}: ${causeOf(error)}`);
  }
}

function notice({ address, port }: AddressInfo, fingerprint: string, members: MembersFile, code?: string): string {
  const isEverywhere = ['0.0.0.0', '::'].includes(address);
  const isLocal = /^(127\.|::1$)/.test(address);
  const lines = [
    `Host key: ${fingerprint}`,
    `${counted(members.all().size, 'member')}, in ${members.path}`,
    code && `Invitation code: ${code}`,
    `To ${code ? 'join and play' : 'play'}: ssh -p ${port} ${isEverywhere ? hostname() : address}`,
    isLocal && 'Only this machine can reach it. --host 0.0.0.0 lets others in.',
    `Listening on ${address.includes(':') ? `[${address}]` : address}:${port}`,
  ];
  return lines.flatMap((line) => (line ? printable(line) : [])).join('\n');
}

/** Runs until a signal ends it. */
export async function serve(port: number, host: string, membersPath?: string): Promise<number> {
  const root = join(foldersOf().data, 'club');
  const { hostKey, members } = prepare(root, membersPath);
  const files = new ClubFiles(root, LIMITS.stored);
  const pool = new SharedPool(Math.min(MOST_THREADS, availableParallelism()));
  const world = worldOn(pool);
  const invitation = membersPath === undefined ? new Invitation(members, world.now) : undefined;
  const door = new Door({
    hostKey: hostKey.text,
    isMember: ({ id }) => members.all().has(id),
    admitsStrangers: invitation !== undefined,
    onLink: (link) => void opened.then((reception) => reception.receive(link)),
    now: world.now,
  });
  // The port comes first, so that a second server, which can't have it, leaves the games alone.
  const listening = door.listen(port, host);
  const opened = listening.then(async () => {
    const house = await Clubhouse.open(files, world);
    return new Reception({ house, files, pool, members, invitation, log });
  });
  const reception = await opened;
  const rounds = setInterval(() => {
    reception.checkMembers();
    for (const text of files.notices.take()) log(text);
  }, ROUND);

  // A fault in one member's screen is no reason to close the club, and nor is a log that nobody reads.
  process.removeAllListeners('uncaughtException').on('uncaughtException', (error) => log(`a fault: ${causeOf(error)}`));
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error').on('error', () => {});
  // Ink listens to the process once for each screen.
  process.setMaxListeners(0);
  const ended = new Promise((resolve) => {
    for (const signal of ENDING_SIGNALS) process.on(signal, resolve);
  });
  console.log(notice(await listening, hostKey.fingerprint, members, invitation?.code));
  await ended;

  clearInterval(rounds);
  door.close();
  reception.close();
  pool.close();
  setTimeout(() => process.exit(), LAST_WORDS).unref();
  return 0;
}
