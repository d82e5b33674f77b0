import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/chess/pgn/limits.ts';
import { parsePgn } from '../../../src/chess/pgn/read.ts';
import { makePgn } from '../../../src/chess/pgn/write.ts';
import { SHAPES } from '../../../tools/pgn/shapes.ts';
import { gistOf, onlyGame, readBytes } from './reading.ts';

test.each(SHAPES)('a game at the limit of its %s is read, and one beyond it is refused alone', async (name, shape) => {
  const read = (size: number) => readBytes(Buffer.from(`[Event "A"]\n${shape(size)}\n\n[Event "B"]\n1. c4 *`));
  expect(await read(LIMITS[name])).toMatchObject([{ kind: 'game' }, { kind: 'game' }]);
  expect((await read(LIMITS[name] + 1)).map(gistOf)).toEqual([
    expect.stringContaining(`more than ${LIMITS[name].toLocaleString('en')}`),
    '1. c4 *',
  ]);
});

test('the longest and the deepest game come back from their export', () => {
  for (const [name, shape] of SHAPES.slice(-2)) {
    const text = makePgn(onlyGame(shape(LIMITS[name])).game);
    expect(makePgn(onlyGame(text).game) === text).toBe(true);
  }
});

test('a comment that runs past its limit over many lines is refused', () => {
  const [first] = parsePgn(`1. e4 {${'some words\n'.repeat(LIMITS.comment / 10)}} *`);
  expect(gistOf(first)).toContain('line 1: a comment has more than');
});
