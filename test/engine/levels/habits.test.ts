import { expect, test } from 'vitest';
import { makeSan } from '../../../src/chess/notation/san.ts';
import { casesOf, HABITS } from '../../../src/engine/levels/habits.ts';
import PULLS from '../../../src/engine/levels/pulls.json' with { type: 'json' };
import { habitPull, isAimless } from '../../../src/engine/levels/pulls.ts';
import { glanceAt, sceneOf } from '../../../src/engine/levels/scene.ts';
import { gameOf } from '../../support/games.ts';

/** At the last of `moves`. */
function glanceOf(moves: string, fen?: string) {
  const game = gameOf(moves, fen);
  return glanceAt(sceneOf(game.upTo(game.moves.length - 1)), game.lastMove ?? 0);
}

const shows = (moves: string, habit: string) => Number.isInteger(casesOf(glanceOf(moves))[HABITS.indexOf(habit)]);

test('the pulls were fitted to these habits', () => {
  expect(Object.keys(PULLS)).toEqual(HABITS);
});

test.each([
  ['takes-last-moved', 'e4 d5 exd5', 'e4 d5 a3 a6 exd5'],
  ['defends', 'e4 e5 Nf3 Nc6', 'e4 e5 Nf3 Nf6'],
  ['deserts', 'e4 e5 Nf3 Nc6 Bc4 Na5', 'e4 e5 Nf3 Nc6 Bc4 Nf6'],
  ['escapes', 'e4 Nf6 e5 Ng8', 'e4 Nf6 d3 Ng8'],
  ['threatens', 'e4 d5 exd5 Qxd5 Nc3', 'e4 d5 exd5 Qxd5 Nf3'],
  ['shields', 'd4 e5 Bg5 Be7', 'd4 e5 Bg5 Bd6'],
  ['lines-up-with-queen', 'd4 Nf6 a3 e6 Bg5', 'd4 Nf6 a3 e6 Bf4'],
  ['uses-opened-line', 'e4 e5 Bc4', 'e4 e5 a3 a6 Bc4'],
  ['castles', 'e4 e5 Nf3 Nf6 Be2 Be7 O-O', 'e4 e5 Nf3 Nf6 Be2 Be7 Kf1'],
])('%s shows in %s, and not in %s', (habit, hit, miss) => {
  expect([shows(hit, habit), shows(miss, habit)]).toEqual([true, false]);
});

test('White and Black have the same habits', () => {
  const white = glanceOf('Nc3', 'r3k3/8/8/3q4/8/8/8/1N2K3 w - - 0 30');
  expect(casesOf(glanceOf('Nc6', '1n2k3/8/8/8/3Q4/8/8/R3K3 b - - 0 30'))).toEqual(casesOf(white));
});

test.each([400, 1500, 2400])('the hand of a player of %d goes to taking back', (rating) => {
  const game = gameOf('e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4');
  const pullOf = (move: number) => habitPull(sceneOf(game), move, rating);
  const [first] = game.position.legalMoves().toSorted((a, b) => pullOf(b) - pullOf(a));
  expect(makeSan(game.position, first)).toBe('Qxd4');
});

test.each([
  ['an idle king', 'e4 e5 Ke2', undefined, true],
  ['an unready rook', 'Nf3 e5 Rg1', undefined, true],
  ['an underpromotion', 'a8=R', '8/P6k/8/8/8/8/8/K7 w - - 0 1', true],
  ['a rook that defends', 'Nc3 e5 d3 Qf6 Bd2 Qb6 Rb1', undefined, false],
  ['a rook that comes to the centre after castling', 'e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6 Re1', undefined, false],
  ['a king in the ending', 'Kb2', '8/P6k/8/8/8/8/8/K7 w - - 0 1', false],
])('only an aimless move has a cost: %s', (_, moves, fen, expected) => {
  expect(isAimless(glanceOf(moves, fen))).toBe(expected);
});
