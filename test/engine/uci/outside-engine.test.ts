import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../../src/chess/errors.ts';
import { makeSan } from '../../../src/chess/notation/san.ts';
import { OutsideEngine } from '../../../src/engine/uci/outside-engine.ts';
import { gameOf } from '../../support/games.ts';
import { tempFolder } from '../../support/program.ts';

const MOCK = fileURLToPath(new URL('mock-engine.mjs', import.meta.url));
const PATIENT = { ready: 100_000, stop: 100_000 };
const UNHURRIED = { movetime: 100_000 };

function mock(answers: string, { patience = PATIENT, logName = 'log' } = {}) {
  const log = join(tempFolder(), logName);
  const engine = new OutsideEngine(`"${process.execPath}" "${MOCK}" "${log}" ${answers}`, patience);
  onTestFinished(() => engine.close());
  const play = async (game = gameOf(), limits = UNHURRIED as object) =>
    makeSan(game.position, await engine.move(game, limits));
  return { engine, play, heard: () => readFileSync(log, 'utf8').trim().split('\n') };
}

test('it shakes hands, and sends each position with its limits', async () => {
  const { engine, play, heard } = mock('e7e5 b8c6 d2d4');
  expect(await play(gameOf('e4'), { depth: 3 })).toBe('e5');
  expect(await play(gameOf('e4 e5 Nf3'), { clocks: { remaining: [0, 299_999.5], increment: 2000 } })).toBe('Nc6');
  expect(await play()).toBe('d4');
  expect(engine.name).toBe('Mock ?[1mOne');
  expect(heard().slice(1)).toEqual([
    'uci',
    ...['ucinewgame', 'isready', 'position startpos moves e2e4', 'go depth 3'],
    ...['isready', 'position startpos moves e2e4 e7e5 g1f3', 'go wtime 1 btime 300000 winc 2000 binc 2000'],
    ...['ucinewgame', 'isready', 'position startpos', 'go movetime 100000'],
  ]);
});

test('Chess960 needs an engine that has the option', async () => {
  const game = gameOf('O-O', 'rk6/8/8/8/8/8/8/5K1R w Kq');
  const { play, heard } = mock('b8a8', { logName: 'chess960.log' });
  expect(await play(game)).toBe('O-O-O');
  expect(heard()).toContain('setoption name UCI_Chess960 value true');
  expect(heard()).toContain('position fen rk6/8/8/8/8/8/8/5K1R w Kq - 0 1 moves f1h1');
  await expect(mock('b8a8').play(game)).rejects.toThrow('does not play Chess960');
});

test.each([
  ['die', 'stopped running (exit code 3), saying "out of ?[31mmemory"'],
  ['flood', 'flooded its output without answering'],
  ['e2e5', 'played an illegal move, e2e5'],
  ['0000', 'gave no move'],
])('an engine that answers with "%s" is reported, and started again for the next move', async (answer, cause) => {
  const { play } = mock(`${answer} e2e4`);
  await expect(play()).rejects.toStrictEqual(new InputError(`the engine "Mock ?[1mOne" ${cause}`));
  expect(await play()).toBe('e4');
});

test('an engine that overruns is told to stop, and one that will not is reported', async () => {
  expect(await mock('stop:g1f3').play(gameOf(), { movetime: 1 })).toBe('Nf3');
  const { play } = mock('hang', { patience: { ...PATIENT, stop: 1 } });
  await expect(play(gameOf(), { movetime: 1 })).rejects.toThrow('hung: it gave no move, even when told to stop');
});

test('a program that is not an engine is reported', async () => {
  const { engine } = mock('mute', { patience: { ...PATIENT, ready: 1 } });
  await expect(engine.start()).rejects.toThrow('did not answer as a UCI engine does');
});

test('a path that is no program is reported, and never meets a shell', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'my notes.txt'), 'text');
  await expect(new OutsideEngine(join(folder, 'my notes.txt')).start()).rejects.toThrow(InputError);
  for (const command of ['', join(folder, 'missing'), `${join(folder, 'missing')}; echo uciok`]) {
    await expect(new OutsideEngine(command).start()).rejects.toThrow('was not found');
  }
});

test('the move of an aborted request is not taken for the answer to the next', async () => {
  const { engine, play, heard } = mock('stop:a2a3 e2e4');
  const controller = new AbortController();
  const aborted = engine.move(gameOf(), UNHURRIED, controller.signal);
  await vi.waitFor(() => expect(heard()).toContain('go movetime 100000'), PATIENT.ready);
  controller.abort(new Error('taken back'));
  await expect(aborted).rejects.toThrow('taken back');
  expect(await play()).toBe('e4');
});

test('closing ends an engine that ignores quit', async () => {
  const { engine, heard } = mock('');
  await engine.start();
  await engine.close();
  expect(() => process.kill(Number(heard()[0].slice(4)), 0)).toThrow('ESRCH');
  await expect(engine.start()).rejects.toThrow('was closed');
});
