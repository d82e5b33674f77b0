/**
 * Checks every shipped puzzle, at each of the solver's turns: Stockfish, looking longer than the miner did, must find
 * the move winning and no other, and our engine must not prefer another. With --drop, those that fail are removed.
 * A puzzle listed in the --cache file is not judged again.
 *
 *   npm run puzzles:check -- [--nodes 60000] [--cache FILE] [--drop]
 */
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { makeTactics } from '../../src/activities/puzzles/notation.ts';
import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { makeSan } from '../../src/chess/notation/san.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { readRows, tacticsIn, writeRows } from './data.ts';
import { ownEngineFinds } from './own-engine.ts';
import { Referee } from './referee.ts';

const MARGIN = { winning: 200, others: 150 };

const { values } = parseArgs({
  options: { nodes: { type: 'string', default: '60000' }, cache: { type: 'string' }, drop: { type: 'boolean' } },
});
const cached = values.cache && existsSync(values.cache) ? readFileSync(values.cache, 'utf8').split('\n') : [];
const known = new Map(cached.map((row) => row.split('\t') as [string, string]));
const referee = new Referee();

/** Empty if there is none. */
async function faultOf({ game, solution }: Tactics): Promise<string> {
  for (let ply = 0; ply < solution.length; ply += 2) {
    const turn = Game.from(game.position, solution.slice(0, ply));
    const [{ position }, move] = [turn, solution[ply]];
    const line = await referee.onlyWin(position, Number(values.nodes), MARGIN);
    const isConfirmed = line && (line.moves[0] === move || position.play(move).isCheckmate());
    if (!isConfirmed) return `Stockfish does not find ${makeSan(position, move)} the only win`;
    if (!ownEngineFinds(turn, move)) return `our engine does not find ${makeSan(position, move)}`;
  }
  return '';
}

const rows = readRows();
const sound: string[] = [];
for (const row of rows) {
  const tactics = tacticsIn(row);
  const key = `${values.nodes} ${makeTactics(tactics)}`;
  const fault = known.get(key) ?? (await faultOf(tactics));
  if (values.cache && !known.has(key)) appendFileSync(values.cache, `${key}\t${fault}\n`);
  if (fault) console.log(`${row.split(' ')[0]}: ${fault}`);
  else sound.push(row);
}
referee.quit();
console.log(`${sound.length} of ${rows.length} puzzles are confirmed`);
if (values.drop) writeRows(sound);
else process.exitCode = Number(sound.length < rows.length);
