import { expect, onTestFinished, test, vi } from 'vitest';
import { LONGEST_SEARCH, SharedPool } from '../../../src/engine/worker/shared-pool.ts';
import { flush } from '../../support/session.ts';

/** One thread, whose searches end when the test says, each after the time that its request names. */
function onePool() {
  const [started, endings] = [[] as string[], [] as (() => void)[]];
  let now = 0;
  const run = (_job, { label, takes }, { hurry }) =>
    new Promise((resolve) => {
      started.push(label);
      hurry.addEventListener('abort', () => resolve('hurried'));
      endings.push(() => {
        now += takes;
        resolve('done');
      });
    });
  const pool = new SharedPool(
    1,
    () => ({ run, close() {} }),
    () => now,
  );
  async function finishAll() {
    for (const end of endings) {
      end();
      await flush();
    }
  }
  return { pool, started, finishAll };
}

test('a long queue waits for those who have had less, but a move is let ahead', async () => {
  const { pool, started, finishAll } = onePool();
  const [greedy, modest] = [pool.shareOf('greedy'), pool.shareOf('modest')];
  for (const label of ['g1', 'g2', 'g3']) greedy.analyse({ label, takes: 100 });
  greedy.choose({ label: 'move', takes: 100 });
  for (const label of ['m1', 'm2', 'm3']) modest.analyse({ label, takes: 60 });
  await finishAll();
  expect(started).toEqual(['g1', 'move', 'm1', 'm2', 'm3', 'g2', 'g3']);
});

test('a search that is called off as it waits never starts', async () => {
  const { pool, started, finishAll } = onePool();
  const control = new AbortController();
  pool.shareOf('one').analyse({ label: 'first', takes: 1 });
  const second = pool.shareOf('other').analyse({ label: 'second', takes: 1 }, control.signal);
  control.abort(new Error('left'));
  await expect(second).rejects.toThrow('left');
  await finishAll();
  expect(started).toEqual(['first']);
});

test('a search that would go on is hurried', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const answer = onePool().pool.shareOf('one').analyse({ label: 'endless' });
  await vi.advanceTimersByTimeAsync(LONGEST_SEARCH);
  expect(await answer).toBe('hurried');
});
