/** The measurements of the screen's benchmark, each on a program that runs in a real pty. CPU time is read from /proc. */
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS } from './keys.ts';
import type { PtyTerminal } from './pty-terminal.ts';

/** Output has stopped when there has been none for this long. */
const LULL_MS = 60;
const TICK_MS = 10;
const IDLE_MS = 5000;
const { up, down, left, right } = KEYS;
/** Over pieces and empty squares of both colours, and back to where it began. */
const TOUR = [left, left, down, right, right, right, up, up, up, left, down, down];

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

function cpuMs({ pid }: PtyTerminal): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

/** Until the coach has finished: a whole second goes by with next to no work. */
export async function untilIdle(terminal: PtyTerminal): Promise<void> {
  for (let before = -Infinity; cpuMs(terminal) - before > TICK_MS; await sleep(1000)) before = cpuMs(terminal);
}

/** Returns the bytes of the answer, and the time until it came. An update is one write. */
export async function pressKey(terminal: PtyTerminal, key: string): Promise<{ bytes: number; ms: number }> {
  const start = terminal.output.length;
  const pressed = performance.now();
  terminal.type(key);
  await terminal.until(() => terminal.output.length > start);
  const first = terminal.arrival;
  await sleep(LULL_MS);
  return { bytes: Buffer.byteLength(terminal.output.slice(start)), ms: first - pressed };
}

/** The most that a cursor key costs, with an empty hand and with a pawn in it. */
export async function cursorBytes(terminal: PtyTerminal): Promise<number> {
  const costs: number[] = [];
  for (const last of [KEYS.enter, KEYS.escape]) {
    for (const key of TOUR) costs.push((await pressKey(terminal, key)).bytes);
    await pressKey(terminal, last);
  }
  return Math.max(...costs);
}

/** The most that a letter costs, of every first letter and some whole words, among those that leave the board as it is. */
export async function letterBytes(terminal: PtyTerminal): Promise<number> {
  const costs: number[] = [];
  const board = (): string => terminal.lines.slice(0, terminal.emulator.buffer.active.cursorY).join('\n');
  for (const word of [...'abcdefghijklmnopqrstuvwxyz', 'why', 'settings', 'threat', 'resign', 'plan']) {
    for (const letter of word) {
      const before = board();
      const { bytes } = await pressKey(terminal, letter);
      if (board() === before) costs.push(bytes);
    }
    await pressKey(terminal, KEYS.ctrlU);
  }
  return Math.max(...costs);
}

export async function idleCost(terminal: PtyTerminal): Promise<{ bytes: number; cpuPercent: number }> {
  const [start, before] = [terminal.output.length, cpuMs(terminal)];
  await sleep(IDLE_MS);
  const bytes = Buffer.byteLength(terminal.output.slice(start));
  return { bytes, cpuPercent: (100 * (cpuMs(terminal) - before)) / IDLE_MS };
}

/** The time from each key to its answer, for as long as the computer thinks, up to `count` keys. */
export async function latencies(terminal: PtyTerminal, count: number): Promise<number[]> {
  const keys = [...TOUR, 'w', 'h', 'y', KEYS.ctrlU];
  const times: number[] = [];
  while (times.length < count && terminal.text.includes('thinking')) {
    times.push((await pressKey(terminal, keys[times.length % keys.length])).ms);
  }
  return times;
}

/** Erasing the display, from the top or whole, and resetting the terminal. */
export function clearsIn(output: string): number {
  const sequences = output.split('\u001b');
  return sequences.filter(
    (text, at) => /^(c|\[[23]J)/.test(text) || (/^\[0?J/.test(text) && /^\[(1;1)?H$/.test(sequences[at - 1])),
  ).length;
}
