/**
 * Holds the engine's scores of random endings to the endgame drills' exact tables. White is the side that may win.
 *
 *   npm run bench:endings -- [--positions 60] [--nodes 20000] [--seed 1] [--show]
 */
import { parseArgs } from 'node:util';
import { Tables } from '../../src/activities/endgames/tables/tables.ts';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { WHITE } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { clampedCp } from '../../src/chess/score.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { randomEndings } from '../lib/random-endings.ts';

/** A score up to the first calls the position drawn, and one from the second on calls it won. */
const [DRAWN_CP, WON_CP] = [50, 300];
const ENDINGS: Record<string, string[]> = {
  'wrong bishop': ['K? Bf1 h4 / K?', 'K? Bd5 h6 / K?'],
  'knight and pawn': ['K? N? a7 / K?'],
  'rook against pawn': ['K? R? / K? a3', 'K? R? / K? c4', 'K? R? / K? d5'],
  'queen against pawn': ['K? Q? / Kb1 a2', 'K? Q? / Kb1 c2', 'K? Q? / Kd2 c2'],
  'rook and pawn against rook': ['K? R? a6 / K? R?', 'K? R? d5 / K? R?', 'K? R? d6 / Kd8 R?', 'K? R? d4 / Kd7 R?'],
};

const { values } = parseArgs({
  options: {
    positions: { type: 'string', default: '60' },
    nodes: { type: 'string', default: '20000' },
    seed: { type: 'string', default: '1' },
    show: { type: 'boolean' },
  },
});
const [tables, searcher] = [new Tables(), new Searcher()];

function whiteCp(position: Position): number {
  const [{ score }] = searcher.search({ game: Game.from(position), limits: { nodes: Number(values.nodes) } }).lines;
  return clampedCp(score) * (position.turn === WHITE ? 1 : -1);
}

for (const [name, patterns] of Object.entries(ENDINGS)) {
  const tally = { right: 0, unsure: 0, wrong: 0 };
  for (const pattern of patterns) {
    for (const position of randomEndings(pattern, Number(values.positions), Number(values.seed))) {
      if (position.legalMoves().length === 0) continue;
      const [cp, isWon] = [whiteCp(position), await tables.wins(position, WHITE)];
      const verdict = cp > DRAWN_CP && cp < WON_CP ? 'unsure' : cp >= WON_CP === isWon ? 'right' : 'wrong';
      tally[verdict]++;
      if (values.show && verdict === 'wrong')
        console.log(`  ${makeFen(position)}: ${cp}, but ${isWon ? '' : 'not '}won`);
    }
  }
  console.log(`${name}: ${tally.right} right, ${tally.unsure} unsure, ${tally.wrong} wrong`);
}
