/** What the built club does beyond its limits, while another member goes on as before. */
import { once } from 'node:events';
import { connect as connectTcp, Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import { promisify } from 'node:util';
import ssh2 from 'ssh2';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../../src/net/club/limits.ts';
import { Link } from '../../../src/net/ssh/link.ts';
import { Budget } from '../../../src/net/ssh/pacer.ts';
import { startClub } from './server.ts';

/** A session of the library's client. `window` is false for line mode. */
async function shellOf(client, window) {
  const channel = await promisify(client.shell.bind(client))(window);
  let output = '';
  channel.setEncoding('utf8').on('data', (text) => (output += text));
  const closed = once(channel, 'close').then(() => output);
  async function until(text: string) {
    while (!output.includes(text)) await once(channel, 'data');
    return output;
  }
  return { channel, closed, until };
}

async function expectAnswer(club) {
  const bo = club.lines('bo');
  bo.type('who');
  expect((await bo.finish()).output).toMatch(/bo +1500 +you/);
  expect(club.server.output()).not.toContain('fault');
}

test('too much input of any kind closes that connection alone, with the reason', async () => {
  const club = await startClub();
  const floods = [
    [false, 'x'.repeat(LIMITS.line + 1), 'A line has at most'],
    [{}, '\u001b[A'.repeat(2 * LIMITS.keysWaiting), 'Too many keys'],
    [false, '\n'.repeat(2 * LIMITS.bytes.count), 'Too much input'],
  ];
  for (const [window, input, reason] of floods) {
    const { channel, closed, until } = await shellOf(await club.connect('ann'), window);
    await until('Welcome');
    channel.write(input);
    expect(await closed).toContain(reason);
  }
  await expectAnswer(club);
});

test('a huge window and a huge paste are cut down to size, with a word', async () => {
  const { channel, until } = await shellOf(await (await startClub()).connect('ann'), { cols: 60_000, rows: 60_000 });
  expect(await until('200x60')).not.toMatch(/\[(6[1-9]|[7-9]\d|\d{3,});\d+H/);
  channel.write(`\u001b[200~${'e4 '.repeat(LIMITS.paste)}\u001b[201~`);
  expect(await until(String(LIMITS.paste))).toContain('paste');
});

test('a client that stops reading is dropped, and nothing more is kept for it', async () => {
  const [socket, channel] = [new Socket(), Object.assign(new PassThrough(), { exit() {} })];
  const link = new Link(socket, channel, { id: 'key', line: '' }, { env: {} });
  for (let count = 0; count < 200; count++) link.write('x'.repeat(LIMITS.unread / 100));
  await link.closed;
  expect(channel.writableLength).toBeLessThan(1.1 * LIMITS.unread);
});

test("a member's fourth connection closes their first", async () => {
  const club = await startClub();
  const shells = [];
  for (let count = 0; count <= LIMITS.connectionsOfOne; count++) {
    shells.push(await shellOf(await club.connect('ann'), false));
    await shells[count].until('Welcome');
  }
  expect(await shells[0].closed).toContain('connected again elsewhere');
});

test('idle connections give way to a member, and a session that is dropped half open is no fault', async () => {
  const club = await startClub();
  const client = await club.connect('ann');
  await expect(promisify(client.subsys.bind(client))('nothing')).rejects.toThrow();
  client.destroy();
  await expectAnswer(club);
  const idle = Array.from({ length: LIMITS.arriving + 1 }, () =>
    connectTcp(club.port, '127.0.0.1')
      .on('error', () => {})
      .resume(),
  );
  onTestFinished(() => {
    for (const socket of idle) socket.destroy();
  });
  await Promise.any(idle.map((socket) => once(socket, 'close')));
  await expectAnswer(club);
});

test("a member's public key without its private one is refused, and failures slow an address down", async () => {
  const club = await startClub();
  const [stolen, own] = [club.keys.ann.public, club.keys.stranger.private].map((text) => ssh2.utils.parseKey(text));
  const agent = Object.assign(new ssh2.BaseAgent(), {
    getIdentities: (done) => done(null, [stolen]),
    sign: (_key, data, _options, done) => done(null, own.sign(data)),
  });
  await expect(club.connect('ann', { privateKey: undefined, agent })).rejects.toThrow('authentication methods failed');
  for (let count = 0; count <= LIMITS.failedLogins.count; count++)
    await expect(club.connect('stranger')).rejects.toThrow();
  expect((await club.lines('stranger').finish()).output).toContain('Too many failed logins');
  await expectAnswer(club);
  const crowd = Array.from({ length: 40 }, () => connectTcp(club.port, '127.0.0.1').on('error', () => {}));
  const greetings = await once(crowd.at(-1), 'data');
  for (const socket of crowd) socket.destroy();
  expect(String(greetings)).toContain('Too many failed logins');
});

test("a member's input has a burst, and from then on its share of the time", () => {
  let now = 0;
  const budget = new Budget(() => now);
  now += 1e9;
  budget.spend(budget.debt() + LIMITS.busyBurst);
  expect(budget.debt()).toBe(0);
  budget.spend(100);
  now += 100;
  expect(budget.debt()).toBeCloseTo(100 / LIMITS.busyShare - 100);
});
