import { expect, test } from 'vitest';
import { faultsIn } from '../../tools/coach/replay.ts';
import { runProgram } from '../support/program.ts';

const FORK = 'r3k3/8/8/3N4/8/8/PP6/4K3 w - - 0 1';
const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';

test('without a move, it explains the best one', async () => {
  expect(await runProgram(['explain', '--fen', MATE])).toEqual({
    code: 0,
    stdout: 'Ra8# is a back-rank mate.\n',
    stderr: '',
  });
});

test('--json has the verdict, both scores, and reasons that replay', async () => {
  const json = JSON.parse((await runProgram(['explain', '--fen', FORK, '--move', 'ne7', '--json'])).stdout);
  expect(json).toMatchObject({
    fen: FORK,
    move: 'Ne7',
    verdict: 'blunder',
    score: { cp: expect.any(Number) },
    text: expect.stringMatching(/^Ne7\?\? /),
    best: { move: 'Nc7+', line: expect.arrayContaining(['Nc7+', 'Nxa8']), score: { cp: expect.any(Number) } },
  });
  expect(json.score.cp).toBeLessThan(0);
  expect(json.reasons).toContainEqual(expect.objectContaining({ kind: 'fork', about: 'better', material: 5 }));
  expect(json.reasons).toContainEqual({
    kind: 'hanging-piece',
    about: 'reply',
    text: expect.stringContaining('Kxe7'),
    squares: expect.arrayContaining(['e7']),
    line: expect.arrayContaining(['Ne7', 'Kxe7']),
    material: -3,
  });
  expect(faultsIn(json)).toEqual([]);
});

test('a batch asks as the prompt does, and names a question that it does not know', async () => {
  const questions = [{ ask: 'hint' }, { ask: 'threat' }, { ask: 'eval' }, { ask: 'why' }, { ask: 'plan', move: 'Ra8' }];
  const input = questions.map((question) => `${JSON.stringify({ fen: MATE, ...question })}\n`).join('');
  const { stdout } = await runProgram(['explain', '--batch'], { input });
  const [hint, ...rest] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(Object.keys(hint)).toEqual(['fen', 'ask', 'text', 'kind', 'squares', 'move', 'line', 'steps']);
  expect(hint).toMatchObject({
    fen: MATE,
    kind: 'back-rank-mate',
    move: 'Ra8#',
    line: ['Ra8#'],
    text: hint.steps.join(' '),
  });
  expect(rest).toMatchObject([
    { ask: 'threat' },
    { ask: 'eval', score: { mate: 1 } },
    { error: '"ask" is one of hint, threat, plan or eval' },
    { error: 'a line has "move" or "ask", not both' },
  ]);
  expect((await runProgram(['explain', '--fen', MATE, '--ask', 'hint'])).stdout).toBe(`${hint.text}\n`);
});

test('--batch answers every line in order, bad ones too, and exits 1', async () => {
  const questions = [{ fen: MATE }, { fen: MATE, move: 'Rb8' }, { move: 'e4' }, { fen: MATE, move: 7 }];
  const input = `${questions.map((question) => JSON.stringify(question)).join('\r\n')}\n\nnonsense\nnull\n`;
  const { code, stdout, stderr } = await runProgram(['explain', '--batch'], { input });
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(answers).toMatchObject([
    { move: 'Ra8#', score: { mate: 1 }, reasons: [{ kind: 'back-rank-mate', mate: 1 }, { kind: 'mate' }] },
    { line: 2, error: expect.stringContaining('b8') },
    { line: 3, error: expect.stringContaining('"fen"') },
    { line: 4, error: expect.stringContaining('"move"') },
    { line: 6, error: expect.stringContaining('not JSON') },
    { line: 7, error: expect.stringContaining('"fen"') },
  ]);
  expect(stderr).toContain('line 2');
  expect(code).toBe(1);
});

test.each([
  [[], 2, '--fen'],
  [['--batch', '--fen', MATE], 2, 'standard input'],
  [['--fen', 'R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1'], 1, 'checkmate'],
  [['--fen', '8/P7/8/7k/8/8/8/4K3 w - - 0 1', '--move', 'a8'], 1, 'a8=Q'],
])('%j is refused with its cause', async (args, code, cause) => {
  expect(await runProgram(['explain', ...args])).toEqual({ code, stdout: '', stderr: expect.stringContaining(cause) });
});
