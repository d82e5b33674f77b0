/**
 * Checks every shipped puzzle: Stockfish must find each of the solver's moves the only one, and a win must run to its
 * point. With --drop, those that fail are removed. --sample checks only so many, drawn by --seed, to try more --nodes.
 *
 *   npm run puzzles:check -- [--nodes 30000] [--sample N] [--seed 1] [--cache FOLDER] [--drop]
 */
import { parseArgs } from 'node:util';
import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { makeSan } from '../../src/chess/notation/san.ts';
import { seededRandom } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { notebookIn, readPuzzles, writePuzzles } from './data.ts';
import { Referee, STRICT } from './referee.ts';
import { pointOf, rightMove } from './solve.ts';

const { values } = parseArgs({
  options: {
    nodes: { type: 'string', default: String(STRICT.nodes) },
    sample: { type: 'string' },
    seed: { type: 'string', default: '1' },
    cache: { type: 'string' },
    drop: { type: 'boolean' },
  },
});
const referee = new Referee({ ...STRICT, nodes: Number(values.nodes) }, notebookIn(values.cache, 'stockfish'));

/** Undefined if there is none. */
async function faultOf(tactics: Tactics): Promise<string | undefined> {
  const { game, solution, danger } = tactics;
  const goal = danger ? 'hold' : 'win';
  for (let ply = 0; ply < solution.length; ply += 2) {
    const turn = Game.from(game.position, solution.slice(0, ply));
    const [{ position }, move] = [turn, solution[ply]];
    const line = await rightMove(referee, turn, goal);
    const isConfirmed = line && (line.moves[0] === move || position.play(move).isCheckmate());
    if (!isConfirmed) return `Stockfish does not find ${makeSan(position, move)} the only move to ${goal}`;
  }
  return danger || pointOf(tactics) ? undefined : 'it stops short of its point';
}

const puzzles = readPuzzles();
const random = seededRandom(Number(values.seed));
const drawn = puzzles.map((puzzle) => ({ puzzle, lot: random() })).sort((a, b) => a.lot - b.lot);
const checked = drawn.slice(0, Number(values.sample ?? puzzles.length));
const failed = new Set<string>();
for (const { puzzle } of checked) {
  const fault = await faultOf(puzzle.tactics);
  if (!fault) continue;
  console.log(`${puzzle.id}: ${fault}`);
  failed.add(puzzle.id);
}
referee.quit();
console.log(`${checked.length - failed.size} of ${checked.length} puzzles are confirmed`);
if (values.drop) writePuzzles(puzzles.filter(({ id }) => !failed.has(id)));
else process.exitCode = Number(failed.size > 0);
