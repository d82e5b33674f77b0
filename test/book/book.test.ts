import { expect, test } from 'vitest';
import { bookExit, bookMoves, isBookMove, openingAt, openingOf } from '../../src/book/book.ts';
import { BOOK_ENTRIES } from '../../src/book/entries.ts';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeSan } from '../../src/chess/notation/san.ts';
import { gameOf } from '../support/games.ts';

test('has at least 60 names, each with a code, a position of its own and one sentence', () => {
  expect(new Set(BOOK_ENTRIES.map(({ name }) => name)).size).toBeGreaterThanOrEqual(60);
  for (const { eco, name, idea, moves } of BOOK_ENTRIES) {
    expect(eco).toMatch(/^[A-E]\d\d$/);
    expect(idea.replaceAll('...', '')).toMatch(/^[A-Z][^.]+\.$/);
    expect(openingAt(gameOf(moves).position)).toMatchObject({ name, idea });
  }
});

test.each(['Ruy Lopez', 'Italian', 'Sicilian', 'French', 'Caro-Kann', "Queen's Gambit", "King's Indian Defence"])(
  'the %s has at least five branches of eight moves',
  (family) => {
    const lines = BOOK_ENTRIES.filter(({ name }) => name.startsWith(family)).flatMap(({ moves, lines }) =>
      lines.map((line) => `${moves} ${line}`.split(' ')),
    );
    expect(lines.filter((line) => line.length >= 16).length).toBeGreaterThanOrEqual(5);
  },
);

test('main lines weigh most', () => {
  const { position } = gameOf();
  const firstMoves = bookMoves(position).map(({ move }) => makeSan(position, move));
  expect(firstMoves.slice(0, 2)).toEqual(['e4', 'd4']);
});

test('knows an opening by position, whatever the order of moves', () => {
  const game = gameOf('Nf3 Nc6 e4 e5 Bb5');
  expect(openingOf(game)?.name).toBe('Ruy Lopez');
  expect(bookExit(game)).toBeUndefined();
  expect(isBookMove(game.position, gameOf('Nf3 Nc6 e4 e5 Bb5 a6').moves[5])).toBe(true);
});

test.each([
  ['Nf3 c5 e4', 'Sicilian Defence'],
  ['d4 e6 e4 d5', 'French Defence'],
  ['d4 d5 c4 c6 Nf3 Nf6 e3 Bf5', 'Slav Defence: Quiet Variation, Schallopp Defence'],
])('%s, which two openings reach, is the %s', (moves, name) => {
  expect(openingOf(gameOf(moves))?.name).toBe(name);
});

test('keeps the last name after the book is left, and says which move left it', () => {
  const game = gameOf('e4 c5 Na3 h5');
  expect(openingOf(game)?.name).toBe('Sicilian Defence');
  expect(bookExit(game)).toBe(2);
  expect(bookMoves(game.position)).toEqual([]);
});

test('names a game that is set up in the middle of a line', () => {
  const fen = makeFen(gameOf('e4 e6 d4 d5 e5 c5 c3').position);
  expect(openingOf(gameOf('', fen))?.name).toBe('French Defence: Advance Variation');
});

test('a game that was never in the book has no name and does not leave it', () => {
  const game = gameOf('Kd2', '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1');
  expect([openingOf(game), bookExit(game), openingOf(gameOf())]).toEqual([undefined, undefined, undefined]);
});
