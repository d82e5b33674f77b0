import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { explain, review } from '../../src/api/index.ts';
import { runProgram, tempFolder } from '../support/program.ts';

const FORK = 'r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1';
const run = (args: string[], cwd: string) => promisify(execFile)(process.execPath, args, { cwd });

/** A project that depends on the built package. */
function project() {
  const folder = tempFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules', 'chess-coach'), 'junction');
  return folder;
}

test('a program gets the same answer as the command, and then ends by itself', async () => {
  const source = `import { explain } from 'chess-coach'; console.log(JSON.stringify(await explain('${FORK}', 'nc7')))`;
  const { stdout } = await run(['--input-type=module', '-e', source], project());
  expect(JSON.parse(stdout)).toMatchObject({ move: 'Nc7+', verdict: 'best' });
  expect(stdout).toBe((await runProgram(['explain', '--fen', FORK, '--move', 'Nc7', '--json'])).stdout);
});

test('the declarations stand alone, and catch a misuse', async () => {
  const folder = project();
  writeFileSync(
    join(folder, 'use.mts'),
    `import { explain, type Review, review } from 'chess-coach';
     export const reviews: Review[] = await review('e4');
     // @ts-expect-error
     export const verdict: number = (await explain('')).verdict;`,
  );
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'use.mts'];
  expect((await run(tsc, folder)).stdout).toBe('');
});

test('reviews each game of a text', async () => {
  const [first, second] = await review('[White "A"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White "B"]\n\n1. e4 *');
  expect(first.moves.map(({ move }) => move)).toEqual(['f3', 'e5', 'g4', 'Qh4#']);
  expect(first.moves[2].verdict).toBe('blunder');
  expect(second).toMatchObject({ tags: { White: 'B' }, accuracy: { black: null } });
});

test('a review says when the piece letters are in doubt, until they are named', async () => {
  const pgn = '[FEN "k7/8/8/8/8/8/8/4K2R w - - 0 1"]\n\n1. Rf1 *';
  const [[guessed], [named]] = [await review(pgn), await review(pgn, { letters: 'fr' })];
  expect(guessed).toMatchObject({ moves: [{ move: 'Rf1' }], notes: [expect.stringContaining('also in French')] });
  expect(named.moves[0].move).toBe('Kf1');
  expect(named).not.toHaveProperty('notes');
});

test('rejects with the cause', async () => {
  await expect(explain('8/8/8/8/8/8/8/Kk6 w')).rejects.toThrow('adjacent');
  await expect(explain(FORK, 'Kf9')).rejects.toThrow('f9');
  await expect(explain({ fen: FORK })).rejects.toThrow('fen must be a string');
  await expect(review('1. e4 e5 2. Ke3')).rejects.toThrow('game 1, line 1');
  await expect(explain(FORK, 'Nc7', null)).rejects.toThrow('options must be an object');
  await expect(review('1. e4', new AbortController().signal)).rejects.toThrow('pass the signal as { signal }');
  await expect(review('1. e4', { signal: new AbortController() })).rejects.toThrow('signal must be an AbortSignal');
  await expect(review('')).rejects.toThrow('no game');
  await expect(review('1. e4 e5', { signal: AbortSignal.abort(new Error('enough')) })).rejects.toThrow('enough');
});
