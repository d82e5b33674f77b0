/**
 * Mines puzzles from games between our levels, and appends them to FINDS, a line each. Stockfish confirms one
 * clearly winning move at each of the solver's turns. A second run goes on from the last game in the file.
 *
 *   npm run puzzles:mine -- FINDS [--games 2000] [--quota 100]
 */
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { makeTactics, parseTactics } from '../../src/activities/puzzles/notation.ts';
import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { motifsIn, tacticOf } from '../../src/activities/puzzles/tactic.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { isWin } from '../../src/coach/verify/tactic.ts';
import type { Line } from '../../src/engine/analyser.ts';
import { looksUnique, slipsOf } from './games.ts';
import { Referee } from './referee.ts';

const NODES = 20_000;
const MARGIN = { winning: 240, others: 110 };
/** A first look, which turns most candidates down at a fraction of the cost. */
const GLANCE_NODES = 3000;
const GLANCE_MARGIN = { winning: 200, others: 150 };
const LONGEST_SOLUTION = 11;
const FOLLOW_UP_PLIES = 8;
/** So that two puzzles from one game do not look alike. */
const MOVES_BETWEEN_FINDS = 3;
const FEWEST_POINTS = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '2000' }, quota: { type: 'string', default: '100' } },
});
const [file] = positionals;
const referee = new Referee();
const counts = new Map<string, number>();
const seen = new Set<number>();

/** What a line is about and how long it is, so that no sort of puzzle crowds out the rest. */
function sortOf(tactics: Tactics): string | undefined {
  const tactic = tacticOf(tactics);
  if (!tactic || (isWin(tactic) && tactic.gain.points < FEWEST_POINTS)) return undefined;
  const moves = Math.min(4, Math.ceil(tactic.steps.length / 2));
  return `${motifsIn(tactic)[0]} ${isWin(tactic) ? 'win' : 'mate'} ${moves}`;
}

const isWanted = (sort?: string): boolean =>
  sort !== undefined && (counts.get(sort) ?? 0) < Number(values.quota) * (sort.startsWith('mate ') ? 2 : 1);

function keep(tactics: Tactics): void {
  const sort = sortOf(tactics) ?? '';
  counts.set(sort, (counts.get(sort) ?? 0) + 1);
  seen.add(tactics.game.position.key);
}

/** Follows Stockfish for as long as the solver has one winning move, and something left to win. */
async function solve(game: Game): Promise<Tactics | undefined> {
  let found: Tactics | undefined;
  let before: readonly Move[] = [];
  while (before.length < LONGEST_SOLUTION) {
    const position = before.reduce((at, move) => at.play(move), game.position);
    const line: Line | undefined = await referee.onlyWin(position, NODES, MARGIN);
    if (!line) break;
    const [move, ...followUp] = line.moves;
    const tactics = { game, solution: [...before, move], followUp: followUp.slice(0, FOLLOW_UP_PLIES) };
    const shown = tacticOf(tactics)?.steps.length ?? 0;
    if (shown < tactics.solution.length) break;
    if (position.legalMoves().length > 1) found = tactics;
    if (shown < tactics.solution.length + 2 || followUp.length === 0) break;
    before = [...tactics.solution, followUp[0]];
  }
  return found;
}

/** A solution may stop one move short of the gain, where there is more than one way to collect it. */
function isWhole(tactics: Tactics): boolean {
  const tactic = tacticOf(tactics);
  return tactic !== undefined && tactic.steps.length <= tactics.solution.length + (isWin(tactic) ? 3 : 0);
}

const rows = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
for (const row of rows) keep(parseTactics(row.split('\t')[1]));
const first = Number.parseInt(rows.at(-1) ?? '0', 10) + 1;
for (let seed = first; seed < first + Number(values.games); seed++) {
  let lastFind = 0;
  for (const candidate of slipsOf(seed)) {
    const { game, line } = candidate;
    if (game.start.fullmoves < lastFind + MOVES_BETWEEN_FINDS) continue;
    // The same chance tends to stand for several moves running.
    const move = 2 ** 16 * seed + line.moves[0];
    if (seen.has(move) || seen.has(game.position.key)) continue;
    const sort = sortOf({ game, solution: line.moves, followUp: [] });
    if (!isWanted(sort) || !looksUnique(candidate)) continue;
    seen.add(move);
    if (!(await referee.onlyWin(game.position, GLANCE_NODES, GLANCE_MARGIN))) continue;
    const tactics = await solve(game);
    if (!tactics || !isWhole(tactics) || !isWanted(sortOf(tactics))) continue;
    keep(tactics);
    lastFind = game.start.fullmoves;
    appendFileSync(file, `${seed}\t${makeTactics(tactics)}\n`);
  }
}
referee.quit();
console.table(Object.fromEntries([...counts].sort()));
