/**
 * A full club on this machine's loopback: `npm run bench:club -- [MINUTES] [COLUMNSxROWS] [rude]`. It needs Linux, for /proc,
 * and exits with 1 if a limit is missed. `SERVER_FLAGS` are for the server's Node, such as `--cpu-prof`.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import ssh2 from 'ssh2';
import { seededRandom } from '../../src/chess/random.ts';
import { percentile } from '../screen/probes.ts';
import { type Habits, type Measure, playClub, playEachOther, type Seated } from './members.ts';
import { misbehave, RUDE } from './rude.ts';
import { SshTerminal } from './terminal.ts';

const [PAIRS, AGAINST_CLUB] = [20, 10];
const LIMITS = { key: 100, move: 200, megabytes: 1500 };
/** Memory is flat if it grows by no more than this share in the second half. A shorter run is still warming up. */
const FLAT = { growth: 0.1, fromMinutes: 10 };
const STRETCHES = 6;
const TICKS_A_SECOND = 100;

const [minutes = '30', size = '80x24', rude] = process.argv.slice(2);
const [columns, rows] = size.split('x').map(Number);
const home = mkdtempSync(join(tmpdir(), 'chess-coach-club-'));
const keys = Array.from({ length: 2 * PAIRS + AGAINST_CLUB + RUDE.length }, (_, nth) => {
  const name = `member${nth + 1}`;
  return { name, ...ssh2.utils.generateKeyPairSync('ed25519', { comment: name }) };
});
writeFileSync(join(home, 'members'), keys.map((key) => `${key.public}\n`).join(''));

const flags = process.env.SERVER_FLAGS?.split(' ') ?? [];
const server = spawn(
  process.execPath,
  [...flags, 'dist/chess.js', 'serve', '--port', '0', '--members', join(home, 'members')],
  {
    env: { ...process.env, CHESS_COACH_HOME: home },
  },
);
server.stderr.on('data', (text) => /has (come in|left)/.test(text) || process.stderr.write(text));

const status = (field: string): number =>
  Math.round(
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1]) * 1.024e-3,
  );

/** Of the main thread, which draws every screen, and of the whole process. */
const cpuSeconds = (): number[] =>
  [`task/${server.pid}/stat`, 'stat'].map((file) => {
    const fields = readFileSync(`/proc/${server.pid}/${file}`, 'utf8').split(') ')[1].split(' ');
    return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
  });

const times: Record<Measure, number[]> = { key: [], enter: [], move: [], reply: [] };
const habitsOf = (seed: number): Habits => ({
  random: seededRandom(seed),
  note: (measure, ms) => times[measure].push(ms),
});
const at = (values: readonly number[], share: number): number => Math.round(percentile(values, share));

async function measure(): Promise<boolean> {
  const seconds = (60 * Number(minutes)) / STRETCHES;
  const megabytes: number[] = [];
  console.log('minute  key p95  move p95  MB  main thread %  all threads %');
  for (let stretch = 1; stretch <= STRETCHES; stretch++) {
    const [keysBefore, movesBefore, before] = [times.key.length, times.move.length, cpuSeconds()];
    await sleep(1000 * seconds);
    const shares = cpuSeconds().map((now, index) => Math.round((100 * (now - before[index])) / seconds));
    const latencies = [at(times.key.slice(keysBefore), 0.95), at(times.move.slice(movesBefore), 0.95)];
    megabytes.push(status('VmRSS'));
    console.log([+((stretch * seconds) / 60).toFixed(1), ...latencies, megabytes.at(-1), ...shares].join('\t'));
  }
  for (const [name, values] of Object.entries(times))
    console.log(
      `${name}: ${values.length} samples, median ${at(values, 0.5)} ms, p95 ${at(values, 0.95)}, p99 ${at(values, 0.99)}, most ${at(values, 1)}`,
    );
  const growth = megabytes[STRETCHES - 1] / megabytes[STRETCHES / 2 - 1] - 1;
  console.log(`peak memory: ${status('VmHWM')} MB; growth in the second half: ${Math.round(100 * growth)}%`);
  const missed = [
    ...(['key', 'move'] as const).filter((name) => !(at(times[name], 0.95) <= LIMITS[name])),
    status('VmHWM') >= LIMITS.megabytes && 'peak memory',
    Number(minutes) >= FLAT.fromMinutes && growth > FLAT.growth && 'flat memory',
  ].filter(Boolean);
  console.log(missed.length > 0 ? `missed: ${missed.join(', ')}` : 'every limit is met');
  return missed.length === 0;
}

try {
  const port = Number(/Listening on .*:(\d+)/.exec(String(await once(server.stdout, 'data')))?.[1]);
  const members: Seated[] = [];
  for (const { name, private: key } of keys.slice(0, -RUDE.length)) {
    const terminal = await SshTerminal.open(port, key, columns, rows);
    await terminal.until(() => terminal.text.includes('Welcome'));
    members.push({ name, terminal });
  }
  const games = [
    ...Array.from({ length: PAIRS }, (_, nth) => playEachOther(members[2 * nth], members[2 * nth + 1], habitsOf(nth))),
    ...members.slice(2 * PAIRS).map((member, nth) => playClub(member, habitsOf(PAIRS + nth))),
  ];
  if (rude)
    for (const [nth, habit] of RUDE.entries()) games.push(misbehave(port, keys[members.length + nth].private, habit));
  process.exitCode = (await Promise.race([measure(), ...games])) ? 0 : 1;
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
// The members are still playing, and what they meet as the server stops is no fault.
process.on('uncaughtException', () => {});
server.kill();
await once(server, 'exit');
rmSync(home, { recursive: true });
process.exit();
