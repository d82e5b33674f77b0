/** How a mined line is followed to its point, and tagged. A script stands in for Stockfish. */
import { expect, test } from 'vitest';
import { makeTactics, parseTactics } from '../../../src/activities/puzzles/notation.ts';
import { parseFen } from '../../../src/chess/notation/fen.ts';
import { parseSanLine } from '../../../src/chess/notation/san.ts';
import { Game } from '../../../src/chess/rules/game.ts';
import { Notebook } from '../../../tools/lib/notebook.ts';
import { estimate, traitsOf } from '../../../tools/puzzles/difficulty.ts';
import { STRICT } from '../../../tools/puzzles/referee.ts';
import { solve } from '../../../tools/puzzles/solve.ts';
import { themesOf } from '../../../tools/puzzles/themes.ts';
import { FORK, THREAT, TWO_MATES } from './support.ts';

const BEFORE_BXG2 = parseFen('r2q1rk1/ppp2pbp/2n1pnp1/8/2NPb3/4PNP1/PP3PBP/R1BQR1K1 w - - 1 11');
const tacticsIn = (row: string) => parseTactics(row.split(' | ').slice(3).join(' | '));

/** `script` has, for the moves so far, the line of the only win. Elsewhere there is none. */
async function solved(script: Record<string, string>): Promise<string | undefined> {
  const game = Game.from(BEFORE_BXG2, parseSanLine(BEFORE_BXG2, 'Ng5'));
  const keyAfter = (sans: string) => Game.from(game.position, parseSanLine(game.position, sans)).position.key;
  const lines = new Map(Object.entries(script).map(([sans, line]) => [keyAfter(sans), line]));
  const onlyMove = async (position) =>
    lines.has(position.key)
      ? { moves: parseSanLine(position, lines.get(position.key)), score: { cp: 400 } }
      : undefined;
  const tactics = await solve({ onlyMove, standard: STRICT }, game, 'win');
  return tactics && makeTactics(tactics).split(' | ')[1];
}

const DECLINED = { '': 'Bxg2 Ne5 Be4 b3 Nxe5 dxe5' };
const FORKED = { ...DECLINED, 'Bxg2 Kxg2': 'Qd5+ Nf3 Qxc4 e4 h6' };

test('a piece that the engine declines to take is taken, so that the solver must show why it was safe', async () => {
  expect(await solved({ ...FORKED, 'Bxg2 Kxg2 Qd5+ Nf3': 'Qxc4 e4 h6' })).toBe('Ng5 Bxg2 Kxg2 Qd5+ Nf3 Qxc4');
});

test('a line ends at the fork where there are two ways to collect', async () => {
  expect(await solved(FORKED)).toBe('Ng5 Bxg2 Kxg2 Qd5+');
});

test('a line whose point has two solutions makes no puzzle', async () => {
  expect(await solved(DECLINED)).toBeUndefined();
});

test.each([
  [FORK, 'fork endgame'],
  [THREAT, 'threat defence'],
  ['a | 0 | a | 3r2k1/3r1ppp/8/8/8/8/3R1PPP/3Q2K1 b - - 0 1 | h6 Rxd7 Rxd7 Qxd7', 'wins-material exchange endgame'],
  ['a | 0 | a | 7k/R7/8/8/8/8/8/1R4K1 b - - 0 1 | Kg8 Rb8#', 'mate mate-in-1 rook-endgame endgame'],
  ['a | 0 | a | 1k6/8/2K5/8/8/8/8/7R b - - 0 1 | Ka8 Kb6 Kb8 Rh8#', 'mate mate-in-2 quiet-move rook-endgame endgame'],
])('%s is tagged %s', (row, themes) => {
  expect(themesOf(tacticsIn(row)).join(' ')).toBe(themes);
});

test('a back-rank mate is rated below a fork, and a fork below one that must be prepared', async () => {
  const prepared = parseTactics(
    `r2q1rk1/ppp2pbp/2n1pnp1/8/2NPb3/4PNP1/PP3PBP/R1BQR1K1 w - - 1 11 | Ng5 Bxg2 Kxg2 Qd5+ Nf3 Qxc4`,
  );
  const ratings = [];
  for (const tactics of [tacticsIn(TWO_MATES), tacticsIn(FORK), prepared])
    ratings.push(estimate(await traitsOf(tactics, new Notebook())));
  expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
});
