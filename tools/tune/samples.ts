/** Turns the generator's games into what the tuner fits: the feature counts of quiet positions, and a target. */
import { readFileSync } from 'node:fs';
import { evaluate, evaluateLastMove, scaleOf } from '../../src/engine/eval/evaluate.ts';
import { FEATURE_OF_SLOT } from '../../src/engine/eval/features.ts';
import { FULL_BOARD, fullness } from '../../src/engine/eval/phase.ts';
import { endgamePart, listen, openingPart, weightOf } from '../../src/engine/eval/tally.ts';
import { FULL_SCALE } from '../../src/engine/eval/terms/endings.ts';
import { makeFen, startPosition } from '../../src/engine/notation/fen.ts';
import { makeUciMove } from '../../src/engine/notation/uci-move.ts';
import type { Board } from '../../src/engine/rules/board.ts';
import { exchangeGains } from '../../src/engine/rules/exchange.ts';
import { isPromotion, type Move } from '../../src/engine/rules/move.ts';
import { listMoves, NOISY } from '../../src/engine/rules/movegen.ts';
import { EMPTY, WHITE } from '../../src/engine/rules/piece.ts';
import { Position } from '../../src/engine/rules/position.ts';
import { WIN_SLOPE } from '../../src/engine/score.ts';

/** The share of the target that is the game's result; the rest is the peer's score. */
const RESULT_SHARE = 0.1;
const DECIDED_CP = 1500;
/** Each of three divisions drops a fraction. */
const ROUNDING = 3;

export interface Sample {
  /** Pairs of a slot and White's count less Black's. */
  readonly counts: Int16Array;
  /** What an opening and an endgame weight are multiplied by here. */
  readonly opening: number;
  readonly endgame: number;
  /** White's expected points. */
  readonly target: number;
}

export const expectedPoints = (cp: number): number => 1 / (1 + Math.exp(-WIN_SLOPE * cp));

const net = new Int16Array(FEATURE_OF_SLOT.length);

function sampleOf(board: Board, target: number): Sample {
  let score = 0;
  net.fill(0);
  const sightings = listen(() => {
    score = (evaluate(board) - evaluateLastMove(board)) * (board.turn === WHITE ? 1 : -1);
  });
  for (const { slot, color, count } of sightings) net[slot] += color === WHITE ? count : -count;

  const opening = fullness(board) / FULL_BOARD;
  const counts: number[] = [];
  let lead = 0;
  for (let slot = 0; slot < net.length; slot++) {
    if (net[slot] === 0) continue;
    counts.push(slot, net[slot]);
    const weight = weightOf(slot, WHITE);
    lead += net[slot] * (openingPart(weight) * opening + endgamePart(weight) * (1 - opening));
  }
  const scale = scaleOf(board, lead) / FULL_SCALE;
  if (Math.abs(lead * scale - score) > ROUNDING) {
    throw new Error(`the counts give ${lead * scale}, but the evaluation ${score}, in ${makeFen(Position.of(board))}`);
  }
  return { counts: Int16Array.from(counts), opening: opening * scale, endgame: (1 - opening) * scale, target };
}

function isQuiet(board: Board, played: Move): boolean {
  if (board.inCheck() || board.victim(played) !== EMPTY || isPromotion(played)) return false;
  return !listMoves(board, NOISY).some((move) => exchangeGains(board, move, 150));
}

function samplesOfGame(line: string): Sample[] {
  const [points, ...plies] = line.split(' ');
  const board = startPosition().toBoard();
  return plies.flatMap((ply) => {
    const [uci, score] = ply.split(':');
    const move = listMoves(board).find((legal) => makeUciMove(legal) === uci);
    if (move === undefined) throw new Error(`${uci} is not legal in ${makeFen(Position.of(board))}`);
    const cp = Number(score) * (board.turn === WHITE ? 1 : -1);
    const target = RESULT_SHARE * Number(points) + (1 - RESULT_SHARE) * expectedPoints(cp);
    const isUsable = board.gamePly >= 4 && Math.abs(cp) < DECIDED_CP && isQuiet(board, move);
    const samples = isUsable ? [sampleOf(board, target)] : [];
    board.make(move);
    return samples;
  });
}

/** Every tenth game is held out whole, since positions of one game resemble each other. */
export function readSamples(files: readonly string[]): { training: Sample[]; heldOut: Sample[] } {
  const games = files.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n')).map(samplesOfGame);
  return {
    training: games.filter((_, index) => index % 10 !== 0).flat(),
    heldOut: games.filter((_, index) => index % 10 === 0).flat(),
  };
}
