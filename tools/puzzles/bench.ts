/**
 * Reads a puzzle CSV of millions of rows, made by repeating the rows of CSV with their ratings spread out, and prints
 * the CPU time and the memory. csv-parse alone, on a tenth as many rows, is the peer.
 *
 *   npm run bench:puzzles -- CSV [ROWS]
 */
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { parse } from 'csv-parse';
import { PuzzleFile } from '../../src/activities/puzzles/csv/puzzle-file.ts';

const ROWS_A_CHUNK = 400;
const RATING_COLUMN = 3;

const [path, wanted = '5000000'] = process.argv.slice(2);
const [header, ...lines] = readFileSync(path, 'utf8').trim().split('\n');
const rated = [0, 1, 2, 3, 4, 5, 6].flatMap((shift) =>
  lines.map((line, at) =>
    line
      .split(',')
      .with(RATING_COLUMN, String(400 + ((at * 37 + shift * 401) % 2800)))
      .join(),
  ),
);
const pieces = Array.from({ length: Math.floor(rated.length / ROWS_A_CHUNK) }, (_, at) =>
  Buffer.from(`${rated.slice(at * ROWS_A_CHUNK, (at + 1) * ROWS_A_CHUNK).join('\n')}\n`),
);

async function* chunksOf(rows: number): AsyncGenerator<Buffer> {
  yield Buffer.from(`${header}\n`);
  for (let at = 0; at < rows / ROWS_A_CHUNK; at++) yield pieces[at % pieces.length];
}

async function cpuSeconds(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const peakMegabytes = (): number => Math.round(process.resourceUsage().maxRSS / 1024);

for (const rows of [Number(wanted) / 10, Number(wanted)]) {
  let file: PuzzleFile | undefined;
  const first = await cpuSeconds(async () => {
    file = await PuzzleFile.open({ name: path, chunks: chunksOf(rows) }, 1);
  });
  const rest = await cpuSeconds(async () => file?.readOn());
  console.log(
    `${file?.count} rows: first puzzle after ${first.toFixed(2)} s, all after ${(first + rest).toFixed(1)} s;`,
    `${file?.listings().length} kept; peak ${peakMegabytes()} MB`,
  );
}
const peerRows = Number(wanted) / 10;
const peer = await cpuSeconds(async () => {
  for await (const _ of Readable.from(chunksOf(peerRows)).pipe(parse()));
});
console.log(`csv-parse alone, ${peerRows} rows: ${peer.toFixed(1)} s`);
