/**
 * Makes the tuner's data: quick games from loosely played openings. Each line of the output is a game: White's points,
 * then its moves. A move from a quiet position is written `e2e4,31,24`: with the player's searched score of that
 * position and Stockfish's static one, in our centipawns as White sees them.
 *
 *   npm run tune:data -- OUT [--games 20000] [--player own|stockfish] [--seed 1]
 */
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { makeFen, startPosition } from '../../src/chess/notation/fen.ts';
import { makeUciMove, parseUciMove } from '../../src/chess/notation/uci-move.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { isPromotion, type Move } from '../../src/chess/rules/move.ts';
import { EMPTY, WHITE } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { clampedCp, type Score } from '../../src/chess/score.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { Peer } from '../lib/peer.ts';

const MAX_PLIES = 240;
/** A game is given up as won, or as drawn, once its score has stayed past these for some plies. */
const WON_CP = 900;
const DRAWN_CP = 8;
/** Earlier positions are much the same in every game. */
const FIRST_MOVE = 4;
/** Stockfish's static and shallow scores times this are on our scale. `tools/coach/scale.ts` shows whether it holds. */
const STOCKFISH_SCALE = 1.43;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '20000' },
    player: { type: 'string', default: 'own' },
    seed: { type: 'string', default: '1' },
  },
});
const random = seededRandom(Number(values.seed));
const peer = new Peer(undefined, { Hash: 1 });
const searcher = new Searcher();
searcher.reset(1);

async function think(game: Game): Promise<{ move: Move; score: Score }> {
  if (values.player === 'own') {
    const [{ moves, score }] = searcher.search({ game, limits: { depth: 4 }, keepTables: true }).lines;
    return { move: moves[0], score };
  }
  const played = game.moves.map((move) => makeUciMove(move)).join(' ');
  const { move = '', score } = await peer.search(`startpos moves ${played}`, 'depth 7');
  return {
    move: parseUciMove(game.position, move) as Move,
    score: { cp: Math.round(STOCKFISH_SCALE * clampedCp(score)) },
  };
}

/** With White's score before each move. */
async function playGame(): Promise<{ game: Game; scores: number[] }> {
  let game = Game.from(startPosition());
  const scores: number[] = [];
  const loosePlies = 6 + random() * 14;
  const lately = (plies: number, test: (cp: number) => boolean): boolean =>
    scores.length > Math.max(plies, loosePlies) && scores.slice(-plies).every((cp) => test(Math.abs(cp)));
  const isDecided = (): boolean => lately(4, (cp) => cp > WON_CP) || lately(8, (cp) => cp < DRAWN_CP);
  while (scores.length < MAX_PLIES && game.position.legalMoves().length > 0 && !isDecided()) {
    const { move, score } = await think(game);
    const cp = clampedCp(score) * (game.position.turn === WHITE ? 1 : -1);
    const isLoose = scores.length < loosePlies && Math.abs(cp) < 100 && random() < 0.25;
    game = game.play(isLoose ? pick(random, game.position.legalMoves()) : move);
    scores.push(cp);
  }
  return { game, scores };
}

/** Whether a position can be judged as it stands: no check, no capture played, and no piece to be won. */
export function isQuiet(position: Position, played: Move): boolean {
  if (position.fullmoves < FIRST_MOVE || position.isCheck()) return false;
  if (position.victimOf(played) !== EMPTY || isPromotion(played)) return false;
  return !position.legalMoves().some((move) => position.victimOf(move) !== EMPTY && position.exchange(move) > 1);
}

async function staticScores(fens: readonly string[]): Promise<number[]> {
  const output = await peer.ask([...fens.map((fen) => `position fen ${fen}\neval`), 'isready'].join('\n'), 'readyok');
  const pawns = output.flatMap((line) => /^Final evaluation +([-+][\d.]+)/.exec(line)?.[1] ?? []);
  if (pawns.length !== fens.length) throw new Error(`${pawns.length} verdicts came for ${fens.length} positions`);
  return pawns.map((text) => Math.round(100 * STOCKFISH_SCALE * Number(text)));
}

for (let played = 0; played < Number(values.games); played++) {
  const { game, scores } = await playGame();
  const entries = game.moves.map((move) => makeUciMove(move));
  const quietPlies = game.moves.flatMap((move, ply) => (isQuiet(game.positions[ply], move) ? ply : []));
  const statics = await staticScores(quietPlies.map((ply) => makeFen(game.positions[ply])));
  for (const [index, ply] of quietPlies.entries()) entries[ply] += `,${scores[ply]},${statics[index]}`;
  const last = scores[scores.length - 1];
  appendFileSync(positionals[0], `${Math.abs(last) > WON_CP ? Number(last > 0) : 0.5} ${entries.join(' ')}\n`);
}
peer.quit();
