import { expect, test } from 'vitest';
import { Coach } from '../../../src/coach/coach.ts';
import { LEVELS } from '../../../src/engine/levels/levels.ts';
import { Searcher } from '../../../src/engine/search/searcher.ts';
import { gameOf } from '../../support/games.ts';

const searcher = new Searcher();
const coach = new Coach({ analyse: async (request) => searcher.search(request) });

test.each([
  ['beginner', 'casual', 'Nf3', 'rnbqkbnr/1ppppppp/p7/8/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2'],
  ['casual', 'club', 'Rb1', '5rk1/p1pp1ppp/2n5/8/8/5N2/P1PP1PPP/R5K1 w - - 0 25'],
] as const)('%s does not give the reason that %s has for %s', async (lower, higher, san, fen) => {
  const reasonOf = (level: keyof typeof LEVELS) =>
    coach.computerReason(gameOf('', fen), { line: gameOf(san, fen).moves, knows: LEVELS[level].knows });
  const known = [undefined, ...LEVELS[lower].knows];
  expect(known).toContain((await reasonOf(lower))?.kind);
  expect(known).not.toContain((await reasonOf(higher))?.kind);
});
