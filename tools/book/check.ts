/** Checks every move's soundness with Stockfish, and with `--names FILE` the names and codes against Lichess's list. */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bookMoves } from '../../src/book/book.ts';
import { BOOK_ENTRIES } from '../../src/book/entries.ts';
import { startPosition } from '../../src/chess/notation/fen.ts';
import { makeSanLine, parseSanLine } from '../../src/chess/notation/san.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { Judge } from '../levels/judge.ts';

/** In points of Win%: an inaccuracy, and for a move marked risky a mistake. */
const MAX_LOSS = 5;
const MAX_RISKY_LOSS = 10;
/** Small losses must not add up: no line ends with more than this for either side. */
const MAX_CHANCES = 65;
/** A quick look at every move, and a long one at those that seem to fail. */
const QUICK_NODES = 20_000;
const LONG_NODES = 400_000;

const { values: flags } = parseArgs({
  options: {
    names: { type: 'string' },
    cache: { type: 'string' },
  },
});

const start = startPosition();
const gameOf = (line: string): Game => Game.from(start, parseSanLine(start, line.replace(/\d+\./g, '')));
const americanised = (name: string): string => name.replace('Defence', 'Defense').replace('Centre', 'Center');

function nameFaults(file: string): string[] {
  const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  const listed = new Map(
    rows.map((row) => row.split('\t')).map(([eco, name, pgn]) => [gameOf(pgn).position.key, `${eco} ${name}`]),
  );
  return BOOK_ENTRIES.flatMap(({ eco, name, moves }) => {
    const theirs = listed.get(gameOf(moves).position.key);
    return theirs === `${eco} ${americanised(name)}` ? [] : [`${eco} ${name}: listed as ${theirs ?? 'nothing'}`];
  });
}

async function moveFaults(quick: Judge, long: Judge): Promise<string[]> {
  const faults: string[] = [];
  const seen = new Set([start.key]);
  const games = [Game.from(start)];
  let count = 0;
  for (const game of games) {
    for (const { move, isRisky } of bookMoves(game.position)) {
      const next = game.play(move);
      const most = isRisky ? MAX_RISKY_LOSS : MAX_LOSS;
      const loss = (await quick.loss(game.position, move)) < most ? 0 : await long.loss(game.position, move);
      if (loss >= most) {
        faults.push(`${makeSanLine(start, next.moves).join(' ')}: loses ${loss.toFixed(1)}`);
      }
      if (bookMoves(next.position).length === 0) {
        const edgeBy = async (judge: Judge): Promise<number> =>
          50 + Math.abs((await judge.chances(next.position)) - 50);
        const edge = (await edgeBy(quick)) <= MAX_CHANCES ? 0 : await edgeBy(long);
        if (edge > MAX_CHANCES) faults.push(`${makeSanLine(start, next.moves).join(' ')}: ends at ${edge.toFixed(1)}`);
      }
      if (!seen.has(next.position.key)) games.push(next);
      seen.add(next.position.key);
      count++;
    }
  }
  console.log(`${BOOK_ENTRIES.length} openings, ${seen.size} positions, ${count} moves`);
  return faults;
}

const [quick, long] = [QUICK_NODES, LONG_NODES].map((nodes) => new Judge(nodes, flags.cache));
const faults = [...(flags.names ? nameFaults(flags.names) : []), ...(await moveFaults(quick, long))];
quick.quit();
long.quit();
console.log(faults.join('\n') || 'No faults.');
process.exitCode = faults.length > 0 ? 1 : 0;
