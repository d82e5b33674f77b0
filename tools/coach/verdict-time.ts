/**
 * How long a player waits for a verdict after two seconds of thought, in line mode. Each PROGRAM is the `dist/chess.js`
 * of a build, and all get the same moves.
 *
 *   npm run tool -- tools/coach/verdict-time.ts --data DIR [--games 2] PROGRAM...
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { makeSanLine } from '../../src/chess/notation/san.ts';
import { percentile } from '../screen/probes.ts';
import { humanGames } from './samples.ts';

const THOUGHT_MS = 2000;
/** Of each game. The first moves are in the book, and are not timed. */
const PLIES = { from: 10, to: 50 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: 'string' }, games: { type: 'string', default: '2' } },
});
if (!values.data) throw new Error('--data names the folder that holds human-games.pgn');

/** In milliseconds, from each move to the line that follows its echo. */
async function waitsIn(program: string, sans: readonly string[]): Promise<number[]> {
  const home = mkdtempSync(join(tmpdir(), 'chess-coach-verdicts-'));
  const child = spawn(process.execPath, [program, '--opponent', 'human'], {
    env: { ...process.env, CHESS_COACH_HOME: home },
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const readTo = async (start: RegExp): Promise<void> => {
    for (let line = await lines.next(); !start.test(line.value); line = await lines.next())
      if (line.done) throw new Error(`${program} ended before it said ${start}`);
  };
  const waits: number[] = [];
  for (const [ply, san] of sans.entries()) {
    if (ply >= PLIES.from) await sleep(THOUGHT_MS);
    const sent = performance.now();
    child.stdin.write(`${san}\n`);
    await readTo(/^(White|Black) plays /);
    await readTo(/./);
    if (ply >= PLIES.from) waits.push(performance.now() - sent);
  }
  child.stdin.end();
  await once(child, 'exit');
  rmSync(home, { recursive: true });
  return waits;
}

const games = humanGames(values.data, 'report', Number(values.games));
for (const program of positionals) {
  const waits: number[] = [];
  for (const { start, moves } of games)
    waits.push(...(await waitsIn(program, makeSanLine(start, moves.slice(0, Math.min(PLIES.to, moves.length - 1))))));
  const [median, slow] = [0.5, 0.9].map((share) => Math.round(percentile(waits, share)));
  console.log(`${program}: ${waits.length} moves, median ${median} ms, 90th percentile ${slow} ms`);
}
