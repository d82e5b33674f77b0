/**
 * Gives every shipped puzzle its themes and its rating afresh. Run it when the coach's motifs or the weights change.
 *
 *   npm run puzzles:tag -- [--cache FOLDER]
 */
import { parseArgs } from 'node:util';
import { notebookIn, readPuzzles, type Tagged, tagged, writePuzzles } from './data.ts';

const { values } = parseArgs({ options: { cache: { type: 'string' } } });
const traits = notebookIn(values.cache, 'traits');
const puzzles: Tagged[] = [];
for (const { tactics } of readPuzzles()) puzzles.push(await tagged(tactics, traits));
writePuzzles(puzzles.filter(({ themes }) => themes.length > 0));
