import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WorkerEngine } from '../../../src/engine/worker/engine.ts';
import { gameOf } from '../../support/games.ts';
import { tempFolder } from '../../support/program.ts';

const endless = { game: gameOf(), limits: {} };
const quick = { game: gameOf(), limits: { depth: 2 } };

function start(options = {}) {
  const engine = new WorkerEngine(options);
  onTestFinished(() => engine.close());
  return engine;
}

/** A worker that runs `fault` the first `times` that it starts, and is the real one after that. */
function faultyScript(fault: string, times = 1) {
  const folder = tempFolder();
  const real = new URL('../../../dist/worker.js', import.meta.url);
  const source = `
    import { readdirSync, writeFileSync } from 'node:fs';
    const starts = readdirSync(${JSON.stringify(folder)}).length;
    writeFileSync(${JSON.stringify(join(folder, 'start'))} + starts, '');
    if (starts <= ${times}) { ${fault} }
    await import(${JSON.stringify(real)});`;
  writeFileSync(join(folder, 'worker.mjs'), source);
  return join(folder, 'worker.mjs');
}

test('an endless search is dropped when aborted, and the next one runs', async () => {
  const engine = start();
  const controller = new AbortController();
  const search = engine.run('analyse', endless, { signal: controller.signal, report: () => controller.abort() });
  const next = engine.analyse(quick);
  await expect(search).rejects.toMatchObject({ name: 'AbortError' });
  expect((await next).depth).toBe(2);
});

test('a request that is aborted while it waits never starts', async () => {
  const engine = start();
  await expect(engine.analyse(endless, AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
  expect((await engine.analyse(quick)).depth).toBe(2);
});

test('a hurried search answers with a legal move, even if it had no time at all', async () => {
  const { lines } = await start().run('analyse', endless, { hurry: AbortSignal.abort() });
  expect(endless.game.position.legalMoves()).toContain(lines[0].moves[0]);
});

test.each([
  ['throws', 'throw new Error("broken");'],
  ['exits', 'process.exit(1);'],
])('a thread that %s is replaced', async (_, fault) => {
  expect((await start({ script: faultyScript(fault) }).analyse(quick)).depth).toBe(2);
});

test('a thread that hangs is replaced', async () => {
  const script = faultyScript('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);');
  expect((await start({ script, pulseInterval: 300 }).analyse(quick)).depth).toBe(2);
});

test('a thread that keeps dying is reported with its cause', async () => {
  const engine = start({ script: faultyScript('throw new Error("broken");', 2) });
  await expect(engine.analyse(quick)).rejects.toThrow('the engine failed: broken');
  expect((await engine.analyse(quick)).depth).toBe(2);
});
