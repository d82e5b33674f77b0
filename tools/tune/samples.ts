/** Turns the generator's games into what the tuner fits: the feature counts of quiet positions, and a target. */
import { readFileSync } from 'node:fs';
import { startPosition } from '../../src/chess/notation/fen.ts';
import { parseUciMove } from '../../src/chess/notation/uci-move.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { WHITE } from '../../src/chess/rules/piece.ts';
import { WIN_SLOPE } from '../../src/chess/score.ts';
import { FEATURE_OF_SLOT } from '../../src/engine/eval/features.ts';
import { PRINCIPLE_IDS } from '../../src/engine/eval/principles.ts';
import { Tracer } from '../../src/engine/eval/tracer.ts';

export interface Sample {
  /** Pairs of a slot and White's count less Black's. */
  readonly counts: Int16Array;
  /** What an opening and an endgame weight are multiplied by here. */
  readonly opening: number;
  readonly endgame: number;
  /** White's expected points. */
  readonly target: number;
}

export const expectedPoints = (cp: number): number => 1 / (1 + Math.exp(-2 * WIN_SLOPE * cp));

const net = new Int16Array(FEATURE_OF_SLOT.length);
const tracer = new Tracer((slot, color, count) => {
  net[slot] += color === WHITE ? count : -count;
});

function sampleOf(game: Game, target: number): Sample {
  const { compiled } = tracer;
  net.fill(0);
  tracer.load(game, PRINCIPLE_IDS);
  const scale = compiled.winnableShare(compiled.traceBoard() * (game.position.turn === WHITE ? 1 : -1));
  const opening = compiled.openingShare();
  const counts = [...net].flatMap((count, slot) => (count === 0 ? [] : [slot, count]));
  return { counts: Int16Array.from(counts), opening: opening * scale, endgame: (1 - opening) * scale, target };
}

function samplesOfGame(line: string): Sample[] {
  let position = startPosition();
  return line
    .split(' ')
    .slice(1)
    .flatMap((entry) => {
      const [before, [uci, cp]] = [position, entry.split(',')];
      const move = parseUciMove(before, uci) as Move;
      position = before.play(move);
      const isQuiet = !before.isCheck() && !before.victimOf(move);
      return cp && isQuiet ? sampleOf(Game.from(before), expectedPoints(Number(cp))) : [];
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
