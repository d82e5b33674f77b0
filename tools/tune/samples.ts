/** Turns the generator's games into what the tuner fits: the feature counts of quiet positions, and a target. */
import { readFileSync } from 'node:fs';
import { startPosition } from '../../src/chess/notation/fen.ts';
import { parseUciMove } from '../../src/chess/notation/uci-move.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { WHITE } from '../../src/chess/rules/piece.ts';
import { FEATURE_OF_SLOT, KING_ATTACK } from '../../src/engine/eval/features.ts';
import { PRINCIPLE_IDS } from '../../src/engine/eval/principles.ts';
import { Tracer } from '../../src/engine/eval/tracer.ts';
import { expectedPoints, PART_OF_SLOT, pack, type Sample, SCALE, SCORE, scoreOf } from './model.ts';

/** A lead beyond this says little about what its parts are worth. */
const DECIDED_CP = 700;
/** The model and the evaluation round differently. */
const ROUNDING = 5;
const BLOCK = 1 << 24;

/** The result is the truth, but noisy, and so is a short search: the static score steadies them. */
const RESULT_SHARE = 0.12;
const SEARCHED_SHARE = 0.3;

/** White's expected points, from a position's labels. */
const targetOf = (result: number, searched: number, standing: number): number =>
  RESULT_SHARE * result +
  (1 - RESULT_SHARE) * expectedPoints(SEARCHED_SHARE * searched + (1 - SEARCHED_SHARE) * standing);

/** By `2 * slot + color`. */
const counts = new Int16Array(2 * FEATURE_OF_SLOT.length);
const seenSlots: number[] = [];
const tracer = new Tracer((slot, color, count) => {
  if (counts[2 * slot] === 0 && counts[2 * slot + 1] === 0) seenSlots.push(slot);
  counts[2 * slot + color] += count;
});

/** Millions of small arrays would take much more memory than their contents. */
let block = new Int32Array(0);
let used = 0;

function sampleOf(game: Game, target: number): { sample: Sample; score: number } {
  const { compiled } = tracer;
  tracer.load(game, PRINCIPLE_IDS);
  const score = compiled.traceBoard() * (game.position.turn === WHITE ? 1 : -1);
  const slots = seenSlots.splice(0);
  if (used + slots.length > block.length) [block, used] = [new Int32Array(BLOCK), 0];
  const start = used;
  let isScaleFitted = false;
  for (const slot of slots) {
    const [white, black] = [counts[2 * slot], counts[2 * slot + 1]];
    counts[2 * slot] = counts[2 * slot + 1] = 0;
    // The model works this one out from the others.
    if (slot === KING_ATTACK) continue;
    isScaleFitted ||= PART_OF_SLOT[slot] === SCALE;
    if (white !== black || (white !== 0 && PART_OF_SLOT[slot] !== SCORE)) block[used++] = pack(slot, white, black);
  }
  const scale = isScaleFitted ? undefined : score === 0 ? 0 : compiled.winnableShare(score);
  return { sample: { block, start, end: used, opening: compiled.openingShare(), scale, target }, score };
}

/** Aborts unless the model, with the present weights, says what the evaluation does. Rounding the scale costs a little. */
function check(sample: Sample, score: number, weights: Float64Array): void {
  const modelled = scoreOf(sample, weights);
  if (Math.abs(modelled - score) <= ROUNDING + Math.abs(score) / 12) return;
  throw new Error(`the model gives ${modelled}, but the evaluation ${score}`);
}

function samplesOfGame(line: string, weights: Float64Array): Sample[] {
  const [result, ...entries] = line.split(' ');
  let position = startPosition();
  return entries.flatMap((entry) => {
    const before = position;
    const [uci, searched, standing] = entry.split(',');
    position = before.play(parseUciMove(before, uci) as Move);
    if (!searched || Math.abs(Number(searched)) > DECIDED_CP) return [];
    const { sample, score } = sampleOf(Game.from(before), targetOf(Number(result), Number(searched), Number(standing)));
    check(sample, score, weights);
    return sample.scale === 0 ? [] : sample;
  });
}

/** Every tenth game is held out whole, since positions of one game resemble each other. */
export function readSamples(
  files: readonly string[],
  weights: Float64Array,
): { training: Sample[]; heldOut: Sample[] } {
  const games = files
    .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
    .map((line) => samplesOfGame(line, weights));
  return {
    training: games.filter((_, index) => index % 10 !== 0).flat(),
    heldOut: games.filter((_, index) => index % 10 === 0).flat(),
  };
}
