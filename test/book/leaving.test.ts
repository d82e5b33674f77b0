import { expect, test } from 'vitest';
import { Coach } from '../../src/coach/coach.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { gameOf } from '../support/games.ts';

const searcher = new Searcher();
const coach = new Coach({ analyse: async (request) => searcher.search({ ...request, limits: { nodes: 2000 } }) });

test.each([
  ['e4 c5 h3', true],
  ['e4 c5 Nf3', false],
  ['e4 c5 h3 h6 a3', false],
])('after %s, the coach says that the book was left: %s', async (moves, isSaid) => {
  const game = gameOf(moves);
  const { text } = await coach.explain(game.upTo(game.moves.length - 1), game.lastMove);
  expect(/leaves the book/.test(text)).toBe(isSaid);
});
