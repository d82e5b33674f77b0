/** Turns the generator's games into what the tuner fits: the feature counts of quiet positions, and a target. */
import { readFileSync } from 'node:fs';
import { parseFen } from '../../src/chess/notation/fen.ts';
import { WHITE } from '../../src/chess/rules/piece.ts';
import { WIN_SLOPE } from '../../src/chess/score.ts';
import { evaluate, scaleOf } from '../../src/engine/eval/evaluate.ts';
import { FEATURE_OF_SLOT } from '../../src/engine/eval/features.ts';
import { FULL_BOARD, fullness } from '../../src/engine/eval/phase.ts';
import { endgamePart, listen, openingPart, weightOf } from '../../src/engine/eval/tally.ts';
import { FULL_SCALE } from '../../src/engine/eval/terms/endings.ts';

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

/**
 * Twice as steep as Win%, on both our score and the peer's. The fit then stops caring how large a winning lead
 * is, which would otherwise shrink the pieces to the peer's flattened scores, and the scale stays the peer's.
 */
export const expectedPoints = (cp: number): number => 1 / (1 + Math.exp(-2 * WIN_SLOPE * cp));

const net = new Int16Array(FEATURE_OF_SLOT.length);

function sampleOf(fen: string, target: number): Sample {
  const board = parseFen(fen).toBoard();
  let score = 0;
  net.fill(0);
  const sightings = listen(() => {
    score = evaluate(board) * (board.turn === WHITE ? 1 : -1);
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
    throw new Error(`the counts give ${lead * scale}, but the evaluation ${score}, in ${fen}`);
  }
  return { counts: Int16Array.from(counts), opening: opening * scale, endgame: (1 - opening) * scale, target };
}

function samplesOfGame(line: string): Sample[] {
  return [...line.matchAll(/([^,;]+),(-?\d+)/g)]
    .filter(([, , cp]) => Math.abs(Number(cp)) < DECIDED_CP)
    .map(([, fen, cp]) => sampleOf(fen, expectedPoints(Number(cp))));
}

/** Every tenth game is held out whole, since positions of one game resemble each other. */
export function readSamples(files: readonly string[]): { training: Sample[]; heldOut: Sample[] } {
  const games = files.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n')).map(samplesOfGame);
  return {
    training: games.filter((_, index) => index % 10 !== 0).flat(),
    heldOut: games.filter((_, index) => index % 10 === 0).flat(),
  };
}
