import { expect, test } from 'vitest';
import { habitPull, habitsOf, moodOf } from '../../../src/engine/levels/habits.ts';
import PULLS from '../../../src/engine/levels/pulls.json' with { type: 'json' };
import { gameOf } from '../../support/games.ts';

/** The game before the last of `moves`, and that move. */
function turnOf(moves: string, fen?: string) {
  const game = gameOf(moves, fen);
  return [game.upTo(game.moves.length - 1), game.lastMove ?? 0] as const;
}

test.each([
  ['e4', ['pawn-centre', 'pawn-centre-two', 'pawn-opens', 'pawn-king-opens']],
  ['Nh3', ['knight-out', 'knight-rim']],
  ['e4 d5 exd5 Qxd5', ['takes-pawn', 'takes-back', 'queen-early']],
  ['e4 e5 Nf3 Nc6', ['defends', 'knight-out']],
  ['e4 Nf6 e5 Ng8', ['escapes', 'backward', 'home', 'again', 'undoes']],
  ['e4 d5 exd5 Qxd5 Nc3', ['threatens-piece']],
  ['e4 d5 Bb5+', ['checks', 'bishop-out', 'long']],
])('the last move of %s shows %j', (moves, habits) => {
  expect(habitsOf(...turnOf(moves))).toEqual(expect.arrayContaining(habits));
});

test.each([
  ['an idle king', 'e4 e5 Ke2', undefined, true],
  ['an unready rook', 'Nf3 e5 Rg1', undefined, true],
  ['an underpromotion', 'a8=R', '8/P6k/8/8/8/8/8/K7 w - - 0 1', true],
  ['a rook that defends', 'Nc3 e5 d3 Qf6 Bd2 Qb6 Rb1', undefined, false],
  ['a rook that comes to the centre after castling', 'e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6 Re1', undefined, false],
  ['a king in the ending', 'Kb2', '8/P6k/8/8/8/8/8/K7 w - - 0 1', false],
])('only an aimless move has a cost: %s', (_, moves, fen, isAimless) => {
  expect(
    habitPull(
      ...turnOf(moves, fen),
      moodOf(PULLS.beginner, 0, () => 0),
    ) < 0,
  ).toBe(isAimless);
});
