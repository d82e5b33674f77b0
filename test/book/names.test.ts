import { expect, test } from 'vitest';
import { bookExit, isBookMove, openingAt, openingOf } from '../../src/book/book.ts';
import { OTHER_NAMES } from '../../src/book/names.ts';
import { makeSan } from '../../src/chess/notation/san.ts';
import { chooseFromBook } from '../../src/engine/levels/book-choice.ts';
import { coachAt } from '../coach/engine.ts';
import { gameOf } from '../support/games.ts';

const DUBIOUS = [
  ['e4 e5 Nf3 f6', "King's Pawn Game: Damiano Defence"],
  ['d4 e5', 'Englund Gambit'],
  ['d4 g5', 'Borg Defence: Borg Gambit'],
  ['e4 f5', 'Duras Gambit'],
  ['e4 e5 Nf3 Nc6 Nc3 Nf6 Nxe5', 'Four Knights Game: Halloween Gambit'],
];

test('each name has a code, a position of its own and one sentence', () => {
  for (const opening of OTHER_NAMES) {
    expect(opening.eco).toMatch(/^[A-E]\d\d$/);
    expect(opening.idea.replaceAll('...', '')).toMatch(/^[A-Z][^.]+\.$/);
    expect(openingAt(gameOf(opening.moves).position)).toBe(opening);
  }
});

test.each([
  ['d4 g6 e4 Bg7', 'Modern Defence'],
  ['d4 d5 e4 e6', 'French Defence'],
  ['d4 d5 Nf3 Nf6 c4 dxc4 e3', "Queen's Gambit Accepted"],
  ['b4 h6 a3', 'Polish Opening'],
])('%s is the %s', (moves, name) => {
  expect(openingOf(gameOf(moves))?.name).toBe(name);
});

test.each(DUBIOUS)('%s has a name, but leaves the book, and the coach faults it', async (moves, name) => {
  const game = gameOf(moves);
  const before = game.upTo(game.moves.length - 1);
  expect(openingOf(game)?.name).toBe(name);
  expect([isBookMove(before.position, game.lastMove), bookExit(game)]).toEqual([false, before.moves.length]);
  const { verdict } = await coachAt(200_000).explain(before, game.lastMove);
  expect(verdict).toMatch(/inaccuracy|mistake|blunder/);
});

test.each(DUBIOUS)('no level takes %s from the book, even one that plays risky openings', (moves) => {
  const game = gameOf(moves);
  const before = game.upTo(game.moves.length - 1);
  const chosen = Array.from({ length: 300 }, (_, seed) => chooseFromBook({ game: before, level: 'club', seed }, true));
  expect(chosen.map(({ move }) => makeSan(before.position, move))).not.toContain(moves.split(' ').at(-1));
  expect(chooseFromBook({ game: before, level: 'club', seed: 1, only: [game.lastMove] }, true)).toBeUndefined();
});
