/**
 * Gives every shipped puzzle its themes, by the coach's motifs, and its rating. Run it when the motifs change. With
 * FINDS, from `puzzles:mine`, those are added first; `puzzles:check -- --drop` should follow.
 *
 *   npm run puzzles:tag -- [FINDS]
 */
import { readFileSync } from 'node:fs';
import { makeTactics, parseTactics } from '../../src/activities/puzzles/notation.ts';
import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { motifsIn, tacticOf } from '../../src/activities/puzzles/tactic.ts';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { isWin } from '../../src/coach/verify/tactic.ts';
import { phaseOf } from '../../src/engine/eval/phase.ts';
import { digestOf } from '../../src/records/digest.ts';
import { isTheme, mateTheme, THEMES } from '../../src/records/puzzle-themes.ts';
import { readRows, tacticsIn, writeRows } from './data.ts';
import { estimate, traitsOf } from './difficulty.ts';

const ID_LENGTH = 6;
const BAND = 200;

/** Nothing, where the coach can't say why the line works. */
function tagged(tactics: Tactics) {
  const tactic = tacticOf(tactics);
  if (!tactic) return [];
  const themes = [
    ...motifsIn(tactic).filter(isTheme),
    ...(isWin(tactic) ? [] : [mateTheme((tactic.steps.length + 1) / 2)]),
    ...(phaseOf(tactics.game.position) === 'endgame' ? ['endgame'] : []),
  ];
  const id = digestOf(makeFen(tactics.game.position).split(' ', 2).join(' ')).slice(-ID_LENGTH);
  return [{ id, rating: estimate(traitsOf(tactics)), themes, text: makeTactics(tactics) }];
}

const [file] = process.argv.slice(2);
const finds = file ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
const all = [...finds.map((find) => parseTactics(find.split('\t')[1])), ...readRows().map(tacticsIn)];
const puzzles = [...new Map(all.flatMap(tagged).map((puzzle) => [puzzle.id, puzzle])).values()];
puzzles.sort((a, b) => (a.id < b.id ? -1 : 1));
writeRows(puzzles.map(({ id, rating, themes, text }) => [id, rating, themes.join(' '), text].join(' | ')));

const count = (test: (puzzle: (typeof puzzles)[number]) => boolean): number => puzzles.filter(test).length;
const bands = [...new Set(puzzles.map(({ rating }) => rating - (rating % BAND)))].sort((a, b) => a - b);
console.log(`${puzzles.length} puzzles, of ${all.length} read`);
console.log(THEMES.map((theme) => `${theme} ${count(({ themes }) => themes.includes(theme))}`).join(', '));
console.log(bands.map((low) => `${low}+ ${count(({ rating }) => rating - (rating % BAND) === low)}`).join(', '));
