/** Holds the lessons, endgame drills and classic games to Stockfish: `check.ts [--cache FILE] [--quick] [NAME...]`.
 * A name is a topic's, a course's, or `classics`.
 */
import { parseArgs } from 'node:util';
import type { Analyser } from '../../src/engine/analyser.ts';
import { chooseMove } from '../../src/engine/levels/choose.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { CLASSICS } from '../../src/syllabus/classic-games.ts';
import { DRILLS } from '../../src/syllabus/endgames.ts';
import { COURSES, LESSONS } from '../../src/syllabus/topics.ts';
import { Answers } from './answers.ts';
import { classicFaults, guessedPlies } from './classics.ts';
import { lineFaults, type Oracle, ruleFaults, structureFaults } from './lessons.ts';
import { Stockfish } from './stockfish.ts';
import { Verdicts } from './verdicts.ts';

const NODES = 60_000;
const MARGINS = { loss: 5, defence: 150 };

const { values: flags, positionals: topics } = parseArgs({
  options: { cache: { type: 'string' }, quick: { type: 'boolean' } },
  allowPositionals: true,
});
const wanted = topics.flatMap((name) => COURSES.find(({ id }) => id === name)?.topics.map(({ id }) => id) ?? name);
const isWanted = ({ id }: { id: string }): boolean => topics.length === 0 || wanted.includes(id);

const stockfish = new Stockfish(flags.cache);
const oracle: Oracle = (game, only) => stockfish.best(game, only, NODES);
const searcher = new Searcher();
const analyser: Analyser = { analyse: async (request) => searcher.search(request) };
const answers = new Answers(analyser, oracle);

let [exercises, faults] = [0, 0];
function report(where: string, found: readonly string[]): void {
  for (const fault of found) console.log(`${where}: ${fault}`);
  faults += found.length;
}

for (const lesson of LESSONS.filter(isWanted)) {
  if (lesson.structure) report(lesson.id, await structureFaults(lesson.structure, oracle));
  for (const [index, exercise] of lesson.exercises.entries()) {
    const where = `${lesson.id} ${index + 1}`;
    exercises++;
    try {
      report(where, ruleFaults(exercise));
      report(where, await lineFaults(exercise, oracle, MARGINS));
      if (!flags.quick) report(where, await answers.faults(exercise));
    } catch (error) {
      report(where, [String(error)]);
    }
  }
}
console.log(`Lessons: ${exercises} exercises, and ${answers.tried} other answers to them`);

const verdicts = new Verdicts({ analyser, choose: async (request) => chooseMove(searcher, request) }, stockfish);
for (const drill of DRILLS.filter(isWanted)) report(drill.id, await verdicts.faults(drill));
console.log(`Drills: ${verdicts.summary()}`);

const classics = isWanted({ id: 'classics' }) ? CLASSICS : [];
for (const classic of classics) report(classic.title, await classicFaults(classic, stockfish));
console.log(`Classics: ${classics.length} games, and ${classics.flatMap(guessedPlies).length} moves to guess`);
console.log(`${faults} faults`);
stockfish.quit();
process.exitCode = faults > 0 ? 1 : 0;
