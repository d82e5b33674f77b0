/** The built program, killed at 200 seeded moments. Each start is on the home that the last kill left. */
import { mkdirSync, readdirSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type Random, seededRandom } from '../../src/chess/random.ts';
import { openStore } from '../../src/store/open.ts';
import { startProgram } from '../support/live-program.ts';
import { runProgram, tempFolder } from '../support/program.ts';
import { pgnText } from '../support/records.ts';
import { ANSWER, addDrills, endlessMoves, PLAYED, playedIn, quietHome, SOLVED, solvedIn } from './homes.ts';

const KILLS_A_HOME = 10;
/** What the program is given to do in each life, so that it is still at work when the kill comes. */
const [MOVES_AHEAD, GAMES_AHEAD, DRILLS_AHEAD] = [12, 30, 6];

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const upTo = (random: Random, most: number) => 1 + Math.floor(most * random());

/** A moment is a sign of progress, and then up to 3 ms more: about as long as one save takes. */
function killSoon(program: ReturnType<typeof startProgram>, random: Random) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3 * random());
  return program.kill();
}

async function expectEveryStoreToOpen(home: string) {
  const store = openStore(home);
  for (const { id } of await store.games.list()) store.games.get(id);
  for (const { id } of await store.cards.schedules()) store.cards.get(id);
  store.games.unfinished();
  store.games.results();
  expect([store.takeNotices(), readdirSync(home).includes('damaged')]).toEqual([[], false]);
}

test.each(seeds(14))('ten kills in play lose no move that was shown (seed %i)', async (seed) => {
  const [home, random] = [quietHome(), seededRandom(1, seed)];
  const moves = endlessMoves(random, KILLS_A_HOME * MOVES_AHEAD);
  let kept = 0;
  for (let kill = 0; kill < KILLS_A_HOME; kill++) {
    const program = startProgram(home, kill === 0 ? ['--opponent', 'human'] : []);
    program.type(...moves.slice(kept, kept + MOVES_AHEAD));
    await program.until(PLAYED, upTo(random, MOVES_AHEAD / 2));
    await killSoon(program, random);
    const games = await playedIn(home);
    expect(games[0].length).toBeGreaterThanOrEqual(kept + program.count(PLAYED));
    kept = games[0].length;
    expect(games).toEqual([moves.slice(0, kept)]);
    await expectEveryStoreToOpen(home);
  }
});

test.each(seeds(4))('ten kills in an import leave whole games, and it can be finished (seed %i)', async (seed) => {
  const [home, random, file] = [tempFolder(), seededRandom(2, seed), join(tempFolder(), 'games.pgn')];
  const games = seeds(KILLS_A_HOME * GAMES_AHEAD).map((round) => pgnText({ Round: String(round) }, '1. e4 e5 *'));
  const rounds = async () => (await openStore(home).games.list()).map(({ tags }) => Number(tags.Round));
  mkdirSync(join(home, 'games'));
  let kept = 0;
  for (let kill = 0; kill < KILLS_A_HOME; kill++) {
    const watcher = watch(join(home, 'games'));
    const program = startProgram(home, ['games', 'import', '-']);
    program.type(...games.slice(0, kept + GAMES_AHEAD));
    let changes = upTo(random, GAMES_AHEAD / 2);
    await new Promise((resolve) => watcher.on('change', () => --changes === 0 && resolve(watcher.close())));
    await killSoon(program, random);
    const found = await rounds();
    expect(found).toEqual(seeds(Math.max(kept, found.length)));
    kept = found.length;
    await expectEveryStoreToOpen(home);
  }
  writeFileSync(file, games.join(''));
  const { stdout } = await runProgram(['games', 'import', file, '--json'], { home });
  expect(JSON.parse(stdout)).toEqual({ added: games.length - kept, skipped: kept, failed: 0 });
  expect(await rounds()).toEqual(seeds(games.length));
});

test.each(seeds(2))('ten kills in drills lose no answer that was shown (seed %i)', async (seed) => {
  const [home, random] = [tempFolder(), seededRandom(3, seed)];
  const ids = addDrills(home, KILLS_A_HOME * DRILLS_AHEAD);
  let kept = 0;
  for (let kill = 0; kill < KILLS_A_HOME; kill++) {
    const program = startProgram(home, ['drill']);
    program.type(...seeds(DRILLS_AHEAD).flatMap(() => [ANSWER, 'next']));
    await program.until(SOLVED, upTo(random, DRILLS_AHEAD / 2));
    await killSoon(program, random);
    const solved = await solvedIn(home);
    expect(solved.length).toBeGreaterThanOrEqual(kept + program.count(SOLVED));
    kept = solved.length;
    expect(new Set(solved)).toEqual(new Set(ids.slice(0, kept)));
    await expectEveryStoreToOpen(home);
  }
});
