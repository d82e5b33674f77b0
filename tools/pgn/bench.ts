/**
 * Times the PGN reader beside chessops and chess.js: `npm run bench:pgn -- GAMES.pgn [ROUNDS]`. Each parses the
 * text and replays every main line; ours also replays variations. Figures are the least CPU time of the rounds.
 */
import { readFileSync } from 'node:fs';
import { Chess } from 'chess.js';
import { parsePgn as parseByChessops, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { parsePgn } from '../../src/chess/pgn/read.ts';

/** chess.js is so much slower that it gets this share of the games, and one round. */
const CHESS_JS_SHARE = 10;

const [path, rounds = '5'] = process.argv.slice(2);
if (!path) throw new Error('name a PGN file');
const text = readFileSync(path, 'utf8');

/** Each reader returns the number of plies that it played. */
function ours(pgn: string): number {
  return parsePgn(pgn).reduce((plies, entry) => plies + (entry.kind === 'game' ? entry.game.moves.length : 0), 0);
}

function chessops(pgn: string): number {
  let plies = 0;
  for (const game of parseByChessops(pgn)) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      if (!move) break;
      position.play(move);
      plies++;
    }
  }
  return plies;
}

/** It takes one game at a time. Plies are counted by move number, since `history()` would replay them again. */
function chessJs(games: readonly string[]): number {
  return games.reduce((plies, pgn) => {
    const chess = new Chess();
    chess.loadPgn(pgn);
    return plies + 2 * (chess.moveNumber() - 1) + Number(chess.turn() === 'b');
  }, 0);
}

function timed(read: () => number): { plies: number; seconds: number } {
  const before = process.cpuUsage();
  const plies = read();
  const { user, system } = process.cpuUsage(before);
  return { plies, seconds: (user + system) / 1e6 };
}

function show(name: string, runs: readonly ReturnType<typeof timed>[]): void {
  const [{ plies, seconds }] = runs.toSorted((a, b) => a.seconds - b.seconds);
  const rate = Math.round(plies / seconds).toLocaleString('en');
  console.log(
    `${name.padEnd(12)}${String(plies).padStart(8)} plies ${seconds.toFixed(2)} s ${rate.padStart(10)} a second`,
  );
}

// Turn about, so that a change in the machine's load falls on both alike.
const pairs = Array.from({ length: Number(rounds) }, () => [timed(() => ours(text)), timed(() => chessops(text))]);
for (const [index, name] of ['chess-coach', 'chessops'].entries()) {
  const runs = pairs.map((pair) => pair[index]);
  show(name, runs);
}
const sample = text.split(/^(?=\[Event )/m).filter((_, index) => index % CHESS_JS_SHARE === 0);
show('chess.js', [timed(() => chessJs(sample))]);
