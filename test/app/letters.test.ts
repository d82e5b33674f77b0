import { expect, test } from 'vitest';
import { runProgram, tempFolder } from '../support/program.ts';

test('the setting is remembered; moves are typed, shown and spoken in its letters, and PGN stays English', async () => {
  const home = tempFolder();
  const play = async (input: string, ...flags: string[]) => (await runProgram(flags, { home, input })).stdout;
  const first = await play('comments off\ntips off\nletters fr\ne4\ne5\nRe2\ncf6\nTa3\n', '--opponent', 'human');
  expect(first).toContain('bishop and knight are R, D, T, F and C');
  expect(first).toContain('Ta3 is illegal: the rook on a1');
  const second = await play('moves\npgn\nwords on\nmoves\n');
  expect(second).toContain('1. e4 e5 2. Re2 Cf6');
  expect(second).toContain('1. e4 e5 2. Ke2 Nf6 *');
  expect(second).toContain('king to e2; knight to f6');
  expect(await play('words off\nmoves\n', '--letters', 'de')).toContain('2. Ke2 Sf6');
  expect(await play('moves\n')).toContain('2. Re2 Cf6');
});

test('explain takes and words a move in other letters, and its JSON is English', async () => {
  const flags = ['explain', '--fen', '6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - bm Ra8#;', '--move', 'Ta8', '--letters', 'de'];
  expect((await runProgram(flags)).stdout).toContain('Ta8#');
  expect(JSON.parse((await runProgram([...flags, '--json'])).stdout)).toMatchObject({
    move: 'Ra8#',
    text: expect.stringContaining('Ra8#'),
  });
});
