import { expect, test, vi } from 'vitest';
import { chessComGames } from '../../src/net/chess-com-games.ts';
import { lichessGames } from '../../src/net/lichess-games.ts';
import { Site } from '../../src/net/site.ts';
import { parseAccount } from '../../src/records/accounts.ts';
import { listGames } from '../../src/records/listing.ts';
import { Sync } from '../../src/records/sync.ts';
import { memoryStore } from '../../src/store/open.ts';
import { jsonLines, runProgram, tempFolder } from '../support/program.ts';
import { importText } from '../support/records.ts';
import { chessComGame, lichessGame, mockSites } from './mock-sites.ts';

async function player(label: string) {
  const [sites, store, pauses] = [await mockSites(), memoryStore(), [] as number[]];
  const pause = async (milliseconds: number) => void pauses.push(milliseconds);
  async function sync(patience?: number) {
    const site = new Site({ title: 'It', url: sites.url, userAgent: 'chess-coach/0', pause, patience });
    const account = store.accounts.list()[0] ?? parseAccount(label);
    const source = (one) => (one.site === 'lichess' ? lichessGames : chessComGames)(site, one);
    const synced = await (await Sync.open(store, new Date())).fetch(account, source, { onProgress() {}, onFault() {} });
    return { ...synced, added: synced.added.length };
  }
  return { sites, store, pauses, sync };
}

test("Lichess gives each game once, as the player's, and none of another variant", async () => {
  const { sites, store, sync } = await player('lichess:anna_k');
  sites.lichess.push(lichessGame(1), lichessGame(2, { variant: 'atomic' }), lichessGame(3, { status: 'aborted' }));
  expect(await sync()).toEqual({ added: 1, skipped: 0, variants: 1, failed: 0 });
  sites.lichess.push(lichessGame(4));
  expect(await sync()).toEqual({ added: 1, skipped: 0, variants: 0, failed: 0 });
  expect((await listGames(store)).map(({ side }) => side)).toEqual([0, 0]);
});

test('a game by correspondence comes when it ends, after games that began later', async () => {
  const { sites, sync } = await player('lichess:anna_k');
  sites.lichess.push(lichessGame(1, { status: 'started' }), lichessGame(2));
  expect(await sync()).toMatchObject({ added: 1 });
  sites.lichess[0].status = 'mate';
  expect(await sync()).toMatchObject({ added: 1, skipped: 1 });
  expect(await sync()).toMatchObject({ added: 0, skipped: 0 });
});

test('a game that was imported by hand, without its clock times, is not doubled', async () => {
  const { sites, store, sync } = await player('lichess:anna_k');
  sites.lichess.push(lichessGame(1));
  await importText(store, lichessGame(1).pgn.replace(/\{.*\}/, ''));
  expect(await sync()).toMatchObject({ added: 0, skipped: 1 });
});

test('a stream that is cut keeps what came, and the next sync has the rest', async () => {
  const { sites, store, sync } = await player('lichess:anna_k');
  sites.lichess.push(...[1, 2, 3, 4, 5].map((nth) => lichessGame(nth)));
  sites.faults.push('cut');
  const first = await sync();
  expect(first.fault).toContain('cut short');
  expect(await sync()).toEqual({ added: 5 - first.added, skipped: 0, variants: 0, failed: 0 });
  expect(await store.games.list()).toHaveLength(5);
});

test('the bookmark is written now and then, and not after every game', async () => {
  const { sites, store, sync } = await player('lichess:anna_k');
  sites.lichess.push(...Array.from({ length: 150 }, (_, nth) => lichessGame(nth)));
  const put = vi.spyOn(store.accounts, 'put');
  await sync();
  expect([put.mock.calls.length, store.accounts.list()[0].since]).toEqual([3, lichessGame(150).createdAt]);
});

test('a site that falls silent is given up', async () => {
  const { sites, sync } = await player('lichess:anna_k');
  sites.lichess.push(lichessGame(1));
  sites.faults.push('stall');
  expect((await sync(200)).fault).toMatch(/cut short|does not answer/);
});

test('a 429 is waited out for a minute, once', async () => {
  const { sites, pauses, sync } = await player('lichess:anna_k');
  sites.lichess.push(lichessGame(1));
  sites.faults.push(429, 429, 429);
  expect((await sync()).fault).toContain('too many requests (429)');
  expect(await sync()).toMatchObject({ added: 1 });
  expect(pauses).toEqual([60_000, 60_000]);
});

test.each(['lichess:nobody', 'chess.com:nobody'])('%s is said not to exist, and is not remembered', async (label) => {
  const { store, sync } = await player(label);
  expect((await sync()).fault).toContain('no player called nobody');
  expect([store.accounts.list(), store.names.list()]).toEqual([[], []]);
});

test('no network is said to be that', async () => {
  const { sites, sync } = await player('lichess:anna_k');
  sites.close();
  expect((await sync()).fault).toContain("can't be reached (ECONNREFUSED)");
});

test("Chess.com's months are read in turn, a fault loses none, and only the last is asked for again", async () => {
  const { sites, sync } = await player('chess.com:Anna_K');
  sites.months = { '2024/11': [chessComGame(1)], '2024/12': [chessComGame(2), chessComGame(3, { rules: 'bughouse' })] };
  sites.faults.push(undefined, undefined, 503);
  expect(await sync()).toMatchObject({ added: 1, fault: expect.stringContaining('in trouble (503)') });
  expect(await sync()).toEqual({ added: 1, skipped: 0, variants: 1, failed: 0 });
  sites.months['2024/12'].push(chessComGame(4), chessComGame(5, { pgn: '1. e5 *' }));
  expect(await sync()).toMatchObject({ added: 1, skipped: 1, failed: 1 });
  sites.heard.length = 0;
  expect(await sync()).toMatchObject({ added: 0, skipped: 0 });
  expect(sites.heard).toEqual(['archives 200', '2024/12 304']);
});

test('the command syncs what it is told to, and then what it was told before', async () => {
  const [sites, home] = [await mockSites(), tempFolder()];
  const env = { CHESS_COACH_LICHESS_URL: sites.url, CHESS_COACH_CHESSCOM_URL: sites.url };
  const games = (...words: string[]) => runProgram(['games', ...words], { home, env });
  expect(await games('sync')).toMatchObject({ code: 2, stderr: expect.stringContaining('needs an account') });
  expect(await games('sync', 'anna')).toMatchObject({ code: 2, stderr: expect.stringContaining('lichess:NAME') });
  sites.lichess.push(lichessGame(1));
  expect(await games('sync', 'lichess:nobody', 'lichess:anna_k', 'chess.com:anna_k')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^lichess:anna_k: 1 new game\.\nchess.com:anna_k: 0 new games\.\nTo review/),
    stderr: 'chess-coach: Lichess has no player called nobody\n',
  });
  sites.months = { '2025/01': [chessComGame(1)] };
  await games('unsync', 'lichess:Anna_K');
  expect(jsonLines((await games('sync', '--json')).stdout)).toEqual([
    { account: 'chess.com:anna_k', added: 1, skipped: 0, variants: 0, failed: 0 },
  ]);
});
