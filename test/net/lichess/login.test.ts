/** The built program against the mock. */
import { chmodSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MockLichess, TOKEN } from '../../../tools/lichess/mock.ts';
import { startProgram } from '../../support/live-program.ts';
import { PROGRAM, runProgram, tempFolder } from '../../support/program.ts';
import { KEYS, openTerminal } from '../../support/terminal.ts';

async function site(home = tempFolder()) {
  const mock = await new MockLichess().listen();
  onTestFinished(() => {
    mock.close();
    expect(mock.breaches).toEqual([]);
  });
  const env = { CHESS_COACH_LICHESS_URL: mock.url };
  const run = (words: string[], input = '') => runProgram(['online', ...words], { home, env, input });
  return { mock, home, env, run, file: join(home, 'logins.json') };
}

test('a pasted token is never shown, is kept for its owner alone, and leads to a game and its review', async () => {
  const { mock, home, env, file } = await site();
  const terminal = openTerminal([process.execPath, PROGRAM, 'online'], { home, env });
  await terminal.until('What you paste');
  terminal.type(TOKEN + KEYS.enter);
  await terminal.until('You are Player on Lichess');
  const game = mock.startGame({ clock: { limit: 600, increment: 0 }, color: 'black' });
  await terminal.until('Help is off');
  game.play('white', 'f2f3');
  await terminal.until('1. f3');
  terminal.type(`e5${KEYS.enter}`);
  await mock.until(() => game.moves.length === 2);
  game.play('white', 'g2g4');
  await terminal.until('2. g4');
  terminal.type(`Qh4${KEYS.enter}`);
  await terminal.until('You won');
  terminal.type(KEYS.enter);
  await terminal.until('Summary');
  terminal.type('\u0003');
  expect((await terminal.exited).exitCode).toBe(0);
  expect([terminal.output.includes(TOKEN), statSync(file).mode & 0o777]).toEqual([false, 0o600]);
});

test('OAuth with PKCE gets a token, which logout revokes', async () => {
  const { mock, home, env, run, file } = await site();
  const login = startProgram(home, ['online', 'login'], { env });
  await login.until(/What you paste/);
  const page = new URL(/http\S+\/oauth\?\S+/.exec(login.output())[0]);
  expect((await fetch(`${page.searchParams.get('redirect_uri')}?code=forged&state=guessed`)).status).toBe(400);
  expect(await (await fetch(page)).text()).toContain('You can close this page');
  const { code, output } = await login.ended;
  const token = [...mock.tokens.keys()].at(-1);
  expect([code, output.includes('as Player'), output.includes(token)]).toEqual([0, true, false]);
  chmodSync(file, 0o644);
  expect(await run([], 'seek\n')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Looking for an opponent'),
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await mock.until(() => mock.seeks.size === 0);
  await run(['logout']);
  expect([mock.tokens.has(token), readFileSync(file, 'utf8').includes(token)]).toEqual([false, false]);
});

test('a token goes only to the site that issued it', async () => {
  const first = await site();
  const other = await site(first.home);
  expect(await first.run(['login'], 'lip_wrong\n')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('does not know that token'),
  });
  await first.run(['login'], `${TOKEN}\n`);
  expect(await other.run([])).toMatchObject({ code: 1, stderr: expect.stringContaining('not logged in') });
  first.mock.faults.push({ path: /account/, status: 307, headers: { Location: `${other.mock.url}/api/account` } });
  expect(await first.run([])).toMatchObject({ code: 1, stderr: expect.stringContaining('307') });
  expect(other.mock.heard).toEqual([]);
  expect(await first.run([TOKEN])).toMatchObject({ code: 2, stderr: expect.not.stringContaining(TOKEN) });

  first.mock.tokens.set(TOKEN, 'email:read');
  expect(await first.run([])).toMatchObject({ code: 1, stderr: expect.stringContaining('board:play') });
  first.mock.close();
  expect(await first.run([])).toMatchObject({ code: 1, stderr: expect.stringContaining("can't be reached") });
});
