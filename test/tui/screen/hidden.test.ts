import { expect, test } from 'vitest';
import { play } from '../../activities/play/games.ts';
import { screenOf } from './harness.ts';
import { gameView, withBoard } from './samples.ts';

const PIECES = /[♔-♟]/;

test('blindfold, a game has no pieces and no suggested moves until it is over', async () => {
  const game = await play({ replies: 'e5 Qh4#' });
  expect(screenOf(game.view()).lines().join('\n')).toMatch(PIECES);
  await game.type('blindfold on', 'f3');
  const screen = screenOf(game.view());
  screen.type('N');
  expect(screen.lines().join('\n')).not.toMatch(PIECES);
  expect(screen.lines().join('\n')).not.toContain('Nc3');
  expect(await game.type('board')).toContain('R N B Q K B N R');
  await game.type('g4');
  expect(game.view().board.hides).toBeUndefined();
});

test('a board can be drawn without its coordinates', () => {
  const [named, bare] = [undefined, 'coordinates' as const].map((hides) =>
    screenOf(withBoard(gameView(), { hides })).lines().join('\n'),
  );
  for (const coordinates of [/a +b +c +d/, /^ 8 /m]) {
    expect(named).toMatch(coordinates);
    expect(bare).not.toMatch(coordinates);
  }
});
