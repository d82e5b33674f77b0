import { expect, test } from 'vitest';
import { Core, createMemory } from '../../../src/engine/search/core.ts';
import { gameOf } from '../../support/games.ts';

const core = new Core(createMemory(1));

/** Of the last of `moves`. */
function obscurityOf(fen: string, moves: string, ply = 1) {
  const game = gameOf(moves, `${fen} - - 0 1`);
  core.loadGame(game.upTo(game.moves.length - 1));
  return core.compiled.obscurityOf(game.lastMove ?? 0, ply);
}

const PLAIN = obscurityOf('7k/8/8/8/3n4/8/3R4/K7 w', 'Rxd4');

test.each([
  ['a long move', '7k/3n4/8/8/8/8/3R4/K7 w', 'Rxd7'],
  ['a backward move', '7k/8/3R4/8/3n4/8/8/K7 w', 'Rxd4'],
  ['a discovered attack', '7k/8/8/8/3n4/3b4/3R4/K7 b', 'Bh7 Rxd4'],
  ['a quiet move', '7k/8/8/8/3n4/8/3R4/K7 w', 'Rd3'],
  ['a sacrifice', '7k/8/8/4p3/3n4/8/3R4/K7 w', 'Rxd4'],
])('%s is harder to see than a short capture', (_, fen, moves) => {
  expect(obscurityOf(fen, moves)).toBeGreaterThan(PLAIN);
});

test.each([
  ['a check', '3k4/8/8/8/8/8/7R/K7 w', 'Rh8+', 'Rh7'],
  ['taking the queen', '6k1/3q4/8/8/8/8/3R3n/K7 w', 'Rxd7', 'Rxh2'],
])('%s is easier to see than another long move', (_, fen, easy, hard) => {
  expect(obscurityOf(fen, easy)).toBeLessThan(obscurityOf(fen, hard));
});

test('the threat of the piece that has just moved is easier to see than an old one', () => {
  const fresh = obscurityOf('7k/3n4/8/8/8/8/2R5/K7 w', 'Rd2 Kg8 Rxd7');
  expect(fresh).toBeLessThan(obscurityOf('7k/3n4/8/8/8/8/3R4/K7 w', 'Kb1 Kg8 Rxd7'));
});

test('a piece that was left hanging to a long move can be missed', () => {
  expect(obscurityOf('7k/3n4/8/8/8/8/3R4/K7 b', 'Kg8 Rxd7', 0)).toBeGreaterThan(0);
});

test('the second move of a combination is harder to see than the reply', () => {
  expect(obscurityOf('7k/8/8/8/3n4/8/3R4/K7 w', 'Kb1 Kg8 Rxd4', 2)).toBeGreaterThan(PLAIN);
});

test.each([
  ['a recapture, however long', '3R3k/7p/8/8/8/8/r2N4/6K1 b', 'Kg7 Kh1 Rxd2 Rxd2', 1],
  ['a pawn taking the queen', '7k/8/8/8/3q4/4P3/8/1K6 w', 'exd4', 1],
  ['the escape of an attacked piece, however far back', '7k/8/2p5/3Q4/8/8/8/1K6 w', 'Qg2', 2],
  ['a piece that has just been put there', '5n1k/8/8/8/8/8/3R4/K7 b', 'Nd7 Rxd7', 0],
  ['a free piece in a position that was set up', '7k/3n4/8/8/8/8/3R4/K7 w', 'Rxd7', 0],
])('%s is never missed', (_, fen, moves, ply) => {
  expect(obscurityOf(fen, moves, ply)).toBe(0);
});
