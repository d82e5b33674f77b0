/**
 * Checks every move's soundness with Stockfish. With `--names FILE` it checks the names and codes against Lichess's
 * list instead, and with `--games PGN` too, how many games get the family that the list gives them.
 */

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bookMoves, openingOf } from '../../src/book/book.ts';
import { BOOK_ENTRIES } from '../../src/book/entries.ts';
import { OTHER_NAMES } from '../../src/book/names.ts';
import { startPosition } from '../../src/chess/notation/fen.ts';
import { makeSanLine, parseSanLine } from '../../src/chess/notation/san.ts';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { mainLine } from '../../src/chess/tree/tree.ts';
import { Judge } from '../levels/judge.ts';

/** In points of Win%: an inaccuracy, and for a move marked risky a mistake. */
const MAX_LOSS = 5;
const MAX_RISKY_LOSS = 10;
/** Small losses must not add up: no line ends with more than this for either side. */
const MAX_CHANCES = 65;
/** A quick look at every move, and a long one at those that seem to fail. */
const QUICK_NODES = 20_000;
const LONG_NODES = 400_000;

/** The share of games that must get the list's family. */
const LEAST_AGREEMENT = 0.95;

const { values: flags } = parseArgs({
  options: {
    names: { type: 'string' },
    games: { type: 'string' },
    cache: { type: 'string' },
  },
});

const start = startPosition();
const gameOf = (line: string): Game => Game.from(start, parseSanLine(start, line.replace(/\d+\./g, '')));
const americanised = (name: string): string => name.replaceAll('Defence', 'Defense').replaceAll('Centre', 'Center');
const familyOf = (name = 'no name'): string => americanised(name).split(':')[0];

type List = ReadonlyMap<number, { readonly eco: string; readonly name: string }>;

function readList(file: string): List {
  const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  return new Map(
    rows.map((row) => row.split('\t')).map(([eco, name, pgn]) => [gameOf(pgn).position.key, { eco, name }]),
  );
}

function nameFaults(list: List): string[] {
  return [...BOOK_ENTRIES, ...OTHER_NAMES].flatMap(({ eco, name, moves }) => {
    const listed = list.get(gameOf(moves).position.key);
    const theirs = listed ? `${listed.eco} ${listed.name}` : 'nothing';
    return theirs === `${eco} ${americanised(name)}` ? [] : [`${eco} ${name}: listed as ${theirs}`];
  });
}

/** Only the odd-numbered games may be used to choose names, so only their differences are shown. */
function familyFaults(list: List, file: string): string[] {
  const games = parsePgn(readFileSync(file, 'utf8')).flatMap((entry) => {
    if (entry.kind !== 'game') return [];
    const game = mainLine(entry.game);
    const theirs = game.positions.map(({ key }) => list.get(key)).findLast(Boolean);
    return { isOdd: entry.number % 2 === 1, ours: familyOf(openingOf(game)?.name), theirs: familyOf(theirs?.name) };
  });
  const differences = new Map<string, number>();
  for (const { ours, theirs } of games.filter(({ isOdd, ours, theirs }) => isOdd && ours !== theirs)) {
    const pair = `${theirs}, here ${ours}`;
    differences.set(pair, (differences.get(pair) ?? 0) + 1);
  }
  for (const [pair, count] of [...differences].sort((a, b) => b[1] - a[1])) console.log(`${count} ${pair}`);
  return ['odd', 'even'].flatMap((half) => {
    const sample = games.filter(({ isOdd }) => isOdd === (half === 'odd'));
    const same = sample.filter(({ ours, theirs }) => ours === theirs).length;
    console.log(`${half} games: ${same} of ${sample.length} agree (${((100 * same) / sample.length).toFixed(1)}%)`);
    return same < LEAST_AGREEMENT * sample.length ? [`Too few of the ${half} games agree.`] : [];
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

async function allFaults(): Promise<string[]> {
  if (flags.names) {
    const list = readList(flags.names);
    return [...nameFaults(list), ...(flags.games ? familyFaults(list, flags.games) : [])];
  }
  const [quick, long] = [QUICK_NODES, LONG_NODES].map((nodes) => new Judge(nodes, flags.cache));
  return moveFaults(quick, long).finally(() => {
    quick.quit();
    long.quit();
  });
}

const faults = await allFaults();
console.log(faults.join('\n') || 'No faults.');
process.exitCode = faults.length > 0 ? 1 : 0;
