import { expect, test } from 'vitest';
import type { AnyActivity, Effect } from '../../src/app/activity.ts';
import { memoryStore } from '../../src/store/open.ts';
import { flush, openSession } from '../support/session.ts';

/** Its title lists the events that it has had; each line runs the effects given for it. */
function recorder(script: Record<string, Effect<unknown>[]> = {}): AnyActivity {
  return {
    start: () => ({ state: [] }),
    update: (state, event) => ({ state: [...state, event.text ?? event.type], effects: script[event.text] }),
    view: (state) => ({ title: state.join(' '), commands: [] }),
  };
}

const task = (id: string, run, more = {}): Effect<unknown> => ({ type: 'task', id, run, ...more });

test('a task reports on the way and at its end', async () => {
  const run = async (_services, _signal, report) => {
    report({ type: 'half' });
    return { type: 'done' };
  };
  const session = await openSession(recorder({ go: [task('a', run)] }));
  await session.type('go');
  expect(session.view().title).toBe('go half done');
});

test('a task replaces the one with its id, whose answer is dropped', async () => {
  const answer = (type: string) => [task('a', () => flush().then(() => ({ type })))];
  const session = await openSession(recorder({ one: answer('first'), two: answer('second') }));
  session.send('one');
  await session.type('two');
  expect(session.view().title).toBe('one two second');
});

test('a background task is not waited for', async () => {
  const session = await openSession(recorder({ go: [task('a', () => new Promise(() => {}), { isBackground: true })] }));
  expect(await session.type('go')).toBe('go\n');
});

test('an error in a task is a notice, safe to print, until the next line', async () => {
  const session = await openSession(recorder({ go: [task('a', () => Promise.reject(new Error('no\x1b[2J disk')))] }));
  expect(await session.type('go')).toBe('no?[2J disk\n');
  expect(session.view().notice).toEqual({ text: 'no?[2J disk', tone: 'bad' });
  await session.type('on');
  expect(session.view().notice).toBeUndefined();
});

test('an activity underneath is paused, and resumes', async () => {
  const top = recorder({ done: [{ type: 'close' }] });
  const session = await openSession(recorder({ go: [{ type: 'open', activity: async () => top }] }));
  await session.type('go', 'done', 'go', 'back');
  expect(session.view().title).toBe('go pause resume go pause resume');
});

test('lines typed while an activity loads reach it, in order', async () => {
  const session = await openSession(recorder({ go: [{ type: 'open', activity: async () => recorder() }] }));
  for (const line of ['go', 'one', 'two']) session.send(line);
  await session.heard();
  expect(session.view().title).toBe('one two');
});

test('after a restart there is nothing to go back to', async () => {
  const top = recorder({ anew: [{ type: 'restart', activity: recorder({ end: [{ type: 'close' }] }) }] });
  const session = await openSession(recorder({ go: [{ type: 'open', activity: top }] }));
  await session.type('go', 'anew', 'back');
  expect([session.view().title, session.runtime.hasQuit]).toEqual(['', false]);
  await session.type('end');
  expect(session.runtime.hasQuit).toBe(true);
});

test('the bell rings only with sound on, which is remembered', async () => {
  const session = await openSession(recorder({ ring: [{ type: 'bell' }] }));
  let rings = 0;
  session.runtime.subscribe(({ type }) => (rings += Number(type === 'bell')));
  await session.type('sound off', 'ring', 'sound', 'ring');
  expect([rings, session.store.settings.read().sound]).toEqual([1, true]);
});

test('what the store has to tell is shown', async () => {
  const notices = ['The game is not being saved.'];
  const session = await openSession(recorder(), { store: { ...memoryStore(), takeNotices: () => notices.splice(0) } });
  expect(session.greeting).toContain('not being saved');
});

test('a session that opens one thing after another keeps only the latest twenty', async () => {
  const { type, runtime } = await openSession({ to: 'home' });
  await type(...Array(30).fill('progress'), ...Array(19).fill('back'));
  expect([runtime.view().title, runtime.hasQuit]).toEqual(['Progress', false]);
  await type('back');
  expect(runtime.hasQuit).toBe(true);
});
