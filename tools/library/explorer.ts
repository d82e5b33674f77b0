/**
 * Measures the explorer on a large file: `explorer.ts GAMES.pgn [COUNT]`. The file's games are repeated up to COUNT, and
 * each repeat goes on with random moves from move 9, so that its positions are as many as those of different games.
 * The peer is `pgn-extract`, which has to scan the whole file for a position.
 */
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  createReadStream,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parsePgn, readPgn } from '../../src/chess/pgn/read.ts';
import { makePgn } from '../../src/chess/pgn/write.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import { type GameTree, lineOf, movesOf } from '../../src/chess/tree/tree.ts';
import { referenceTo } from '../../src/cli/input.ts';
import { positionAfter } from '../../src/records/explorer.ts';
import { openStore } from '../../src/store/open.ts';

const [source, count = '100000'] = process.argv.slice(2);
const SHARED_PLIES = 16;
const LINES = ['', '1. e4', '1. e4 c5 2. Nf3', '1. d4 d5 2. c4 e6 3. Nc3', '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4'];
const folder = mkdtempSync(join(tmpdir(), 'chess-coach-'));
const path = join(folder, 'games.pgn');

function varied(tree: GameTree, random: () => number): GameTree {
  const [board, moves] = [tree.start.toBoard(), movesOf(tree).slice(0, SHARED_PLIES)];
  for (const move of moves) board.make(move);
  for (
    let legal = board.legalMoves();
    moves.length < tree.moves.length && legal.length > 0;
    legal = board.legalMoves()
  ) {
    moves.push(pick(random, legal));
    board.make(moves[moves.length - 1]);
  }
  return { ...tree, ...lineOf(moves) };
}

async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const games = parsePgn(readFileSync(source, 'utf8')).flatMap((entry) => (entry.kind === 'game' ? [entry.game] : []));
for (let done = 0; done < Number(count); done += games.length) {
  const random = seededRandom(done);
  appendFileSync(
    path,
    games
      .slice(0, Number(count) - done)
      .map((tree) => makePgn(done === 0 ? tree : varied(tree, random)))
      .join(''),
  );
}

const reading = await seconds(async () => {
  for await (const _ of readPgn(createReadStream(path)));
});
const explorer = await openStore(folder).explorer(referenceTo(path, {}));
const update = (): Promise<number> => explorer.update({ onFault() {} });
const indexing = await seconds(update);
const size = statSync(join(folder, 'index', readdirSync(join(folder, 'index'))[0])).size;
console.log(
  `reading ${reading.toFixed(1)} s, indexing ${indexing.toFixed(1)} s: ${(indexing / reading).toFixed(1)} times`,
);
console.log(`peak memory ${Math.round(process.resourceUsage().maxRSS / 1000)} MB, index ${Math.round(size / 1e6)} MB`);

for (const line of LINES) {
  let found = 0;
  const lookUp = await seconds(async () => {
    await update();
    found = explorer.at(positionAfter(line)).games.length;
  });
  console.log(`${line || 'the start'}: ${found} games in ${(1000 * lookUp).toFixed(1)} ms`);
}
writeFileSync(join(folder, 'line'), `${LINES[2]}\n`);
const scan = await seconds(() => {
  const { error } = spawnSync('/usr/games/pgn-extract', [
    '-s',
    '-x',
    join(folder, 'line'),
    '-o',
    join(folder, 'out'),
    path,
  ]);
  if (error) throw error;
});
const matched = readFileSync(join(folder, 'out'), 'utf8').match(/^\[Event /gm)?.length;
console.log(`pgn-extract, ${LINES[2]}: ${matched} games in ${(1000 * scan).toFixed(0)} ms`);

appendFileSync(path, makePgn(games[0]));
console.log(`one more game: ${(await seconds(update)).toFixed(2)} s`);
rmSync(folder, { recursive: true });
