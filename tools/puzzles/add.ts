/**
 * Adds drafts from `puzzles:mine` to the shipped puzzles. A draft that the collection has room for is solved again, by
 * Stockfish with its network, and that line is the one that ships. With --again, so are those that ship already.
 *
 *   npm run puzzles:add -- DRAFTS [--cache FOLDER] [--room 560] [--again]
 */
import { parseArgs } from 'node:util';
import { makeTactics, parseTactics } from '../../src/activities/puzzles/notation.ts';
import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { COLORS } from '../../src/chess/rules/piece.ts';
import { linesOf } from '../lib/notebook.ts';
import { bandOf, idOf, notebookIn, readPuzzles, type Tagged, tagged, writePuzzles } from './data.ts';
import { ownEngineSolves } from './own-engine.ts';
import { Referee, STRICT } from './referee.ts';
import { solve } from './solve.ts';

/** From this rating on, puzzles are scarce, and all wins are taken. */
const HARD = 1600;
/** Of the room in a band of ratings: what each theme may have even when it is full, and the most that one may fill. */
const SHARES = { least: 0.04, most: 0.25 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cache: { type: 'string' }, room: { type: 'string', default: '560' }, again: { type: 'boolean' } },
});
const room = Number(values.room);
const referee = new Referee(STRICT, notebookIn(values.cache, 'stockfish'));
const [traits, engine] = [notebookIn(values.cache, 'traits'), notebookIn(values.cache, 'engine')];
const kept = new Map<string, Tagged>();
const shapes = new Set<string>();
const counts = new Map<string, number>();

/** Equal for two puzzles that are one combination, as the same opening gives in many games. */
const shapeOf = ({ game, solution }: Tactics): string =>
  [...solution, ...COLORS.map((color) => game.position.kingOf(color))].join();
const isNew = (tactics: Tactics): boolean => !kept.has(idOf(tactics)) && !shapes.has(shapeOf(tactics));

function keep(puzzle: Tagged): void {
  kept.set(puzzle.id, puzzle);
  shapes.add(shapeOf(puzzle.tactics));
  for (const theme of ['all', ...puzzle.themes]) {
    const cell = `${bandOf(puzzle.rating)} ${theme}`;
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
}

function hasRoom({ rating, themes, tactics }: Tagged): boolean {
  const shareOf = (theme: string): number => (counts.get(`${bandOf(rating)} ${theme}`) ?? 0) / room;
  if (themes.some((theme) => shareOf(theme) < SHARES.least) || (rating >= HARD && !tactics.danger)) return true;
  return shareOf('all') < 1 && shareOf(tactics.danger ? 'defence' : themes[0]) < SHARES.most;
}

async function confirm({ game, danger }: Tactics): Promise<void> {
  const tactics = await solve(referee, game, danger ? 'hold' : 'win');
  if (!tactics || !isNew(tactics)) return;
  const isSolved = await engine.answer(makeTactics(tactics), () => String(ownEngineSolves(tactics)));
  const puzzle = isSolved === 'true' ? await tagged(tactics, traits) : undefined;
  if (puzzle && puzzle.themes.length > 0) keep(puzzle);
}

for (const puzzle of readPuzzles()) {
  if (values.again) await confirm(puzzle.tactics);
  else keep(puzzle);
}
const before = kept.size;
let tried = 0;
for (const line of linesOf(positionals[0])) {
  const draft = parseTactics(line.split('\t')[1]);
  if (!isNew(draft) || !hasRoom(await tagged(draft, traits))) continue;
  tried++;
  await confirm(draft);
}
referee.quit();
writePuzzles([...kept.values()]);
console.log(`${kept.size - before} of ${tried} drafts were added to ${before} puzzles`);
