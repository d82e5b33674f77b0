/** The built club, through OpenSSH's own client. */
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram, tempFolder } from '../../support/program.ts';
import { KEYS } from '../../support/terminal.ts';
import { startClub } from './server.ts';

test('one member on the screen plays another in line mode, through a kill of the server, and reviews the game', async () => {
  const club = await startClub();
  let [ann, bo] = [club.screen('ann'), club.lines('bo')];
  await Promise.all([ann.until('bo is here'), bo.until(/Welcome, bo/)]);
  bo.type('challenge ann 5+3 black');
  await ann.until('bo (1500) challenges you');
  ann.type(`accept${KEYS.enter}`);
  await ann.until('Help is off');
  ann.type(`f3${KEYS.enter}`);
  await bo.until(/^ann plays f3/);
  bo.type('e5');
  await ann.until(/1\. f3 +e5/);

  const second = club.screen('ann');
  await second.until(/1\. f3 +e5/);
  second.type('\u0003');
  await second.until('Your game against bo goes on');
  expect((await second.exited).exitCode).toBe(0);

  await club.server.kill();
  const server = await club.restart();
  [ann, bo] = [club.screen('ann'), club.lines('bo')];
  await Promise.all([ann.until(/1\. f3 +e5/), bo.until(/The last move was 1\.\.\. e5/)]);
  ann.resize(100, 30);
  await ann.until(() => ann.lines.findIndex((line) => line.includes('Tab menu')) > 24);
  ann.type(`g4${KEYS.enter}`);
  await bo.until(/^ann plays g4/);
  bo.type('Qh4');
  await ann.until('You lost');
  ann.type(KEYS.enter);
  await ann.until('Summary');
  await ann.until(/g4\?/);
  ann.type('\u0003');
  expect([(await ann.exited).exitCode, ann.emulator.buffer.active.type]).toEqual([0, 'normal']);

  await bo.until(/^0-1/);
  server.signal('SIGTERM');
  expect(await bo.ended).toMatchObject({ output: expect.stringContaining('The club has closed') });
  expect((await server.ended).code).toBe(0);
  expect(statSync(join(club.home, 'club/host-key')).mode & 0o777).toBe(0o600);
});

test('a friend joins by the code, under a name of their own, and is known from then on', async () => {
  const club = await startClub('by invitation');
  const code = /Invitation code: (\S+)/.exec(club.server.output())[1];
  const ann = club.screen('ann');
  await ann.until('Invitation code');
  ann.type(`${code.toUpperCase()}x\u007f\r`);
  await ann.until('Your name');
  ann.type('Anna\r');
  await ann.until('Welcome, Anna');

  const bo = club.lines('bo');
  bo.type('wrong', code, 'anna', 'b\u001b[2Jo', 'master', 'Bo', 'who');
  expect((await bo.finish()).output).toMatch(
    /not the code.*is taken.*one word.*computer level.*Welcome, Bo.*Anna +1500/s,
  );
  expect((await club.lines('bo').finish()).output).toMatch(/^Lobby\nWelcome, Bo/);

  const guess = (...lines: string[]) => {
    const stranger = club.lines('stranger');
    stranger.type(...lines);
    return stranger.finish();
  };
  for (const tried of await Promise.all([1, 2, 3].map(() => guess('a', 'b', 'c', code, 'Late'))))
    expect(tried).toMatchObject({ code: 1, output: expect.stringContaining('Too many wrong codes') });
  expect(await guess(code, 'Late')).toMatchObject({
    code: 1,
    output: expect.stringContaining('Try again in 10 minutes'),
  });
  expect(readFileSync(join(club.home, 'club/members'), 'utf8')).toMatch(/^ssh-ed25519 \S+ Anna\nssh-ed25519 \S+ Bo\n$/);
});

test('the members file is followed as it changes, and a stranger is told why not', async () => {
  const club = await startClub(['ann']);
  expect(await club.lines('bo').finish()).toMatchObject({
    code: 255,
    output: expect.stringContaining('not in this chess club'),
  });
  const ann = club.lines('ann');
  await ann.until(/Welcome, ann/);
  club.list(['bo']);
  expect(await club.lines('bo').finish()).toMatchObject({ code: 0, output: expect.stringContaining('Welcome, bo') });
  expect(await ann.ended).toMatchObject({ code: 1, output: expect.stringContaining('no longer in the list') });
});

test('there is no command, file transfer or forwarding', async () => {
  const { run, port, home } = await startClub();
  const ways: [string, string[], string][] = [
    ['ssh', ['127.0.0.1', `touch ${home}/ran`], 'runs no commands'],
    ['sftp', ['127.0.0.1'], 'subsystem request failed'],
    ['ssh', ['-W', `127.0.0.1:${port}`, '127.0.0.1'], 'prohibited'],
    ['ssh', ['-N', '-o', 'ExitOnForwardFailure=yes', '-R', `0:127.0.0.1:${port}`, '127.0.0.1'], 'forwarding failed'],
  ];
  for (const [program, words, refusal] of ways) {
    const { code, output } = await run(program, 'ann', ...words).ended;
    expect([code === 0, output]).toEqual([false, expect.stringContaining(refusal)]);
  }
  expect(readdirSync(home)).toEqual(['club']);
});

test("a member keeps their own games, and reaches no file, no engine and nobody else's", async () => {
  const club = await startClub();
  const [secret, written] = ['secret.pgn', 'written.pgn'].map((name) => join(club.home, name));
  writeFileSync(secret, '[White "Outsider"]\n\n1. e4 e5 *\n');
  await runProgram(['games', 'import', secret], { home: club.home });
  const visit = async (name: string, ...lines: string[]) => {
    const member = club.lines(name);
    member.type(...lines);
    return (await member.finish()).output;
  };
  await visit('ann', 'tips off', 'comments off', 'new human', 'a3', 'h6');
  expect(await visit('ann', 'moves')).toContain('1. a3 h6');
  const prying = [
    ...['games', `import ${secret}`, `analyse ${secret}`, 'openings', `import ${secret} white`],
    ...['analyse', `explore ${secret}`, 'e4', `save ${written}`, `engine ${process.execPath}`],
  ];
  const seen = await visit('bo', ...prying);
  expect(seen).not.toMatch(/Outsider|a3/);
  expect(seen).toMatch(/can't open files.*can't use an outside engine/s);
  expect(readdirSync(club.home)).not.toContain('written.pgn');
});

test('a wrong call, a missing file and a port in use are each named', async () => {
  const { port } = await startClub();
  const calls: [string[], number, string][] = [
    [['--port', '70000'], 2, '--port is a number'],
    [['--port', '0', '--members', join(tempFolder(), 'none')], 1, 'there is no such file'],
    [['--port', String(port)], 1, 'another program has that port'],
  ];
  for (const [flags, code, cause] of calls)
    expect(await runProgram(['serve', ...flags])).toMatchObject({ code, stderr: expect.stringContaining(cause) });
});
