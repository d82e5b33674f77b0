import { expect, test } from 'vitest';
import { openLibrary } from '../../src/activities/library/library.ts';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import { learnFrom } from '../../src/records/findings.ts';
import { Importer } from '../../src/records/importer.ts';
import { listGames } from '../../src/records/listing.ts';
import { searchGames } from '../../src/records/search.ts';
import { latestGame, subjectOf } from '../../src/records/subject.ts';
import { memoryStore } from '../../src/store/open.ts';
import { importText, pgnText, playedGame, reviewFromScores } from '../support/records.ts';
import { openSession } from '../support/session.ts';

const GAMES = [
  pgnText({ White: 'anna', Black: 'Grünfeld, Ernst', Date: '2023.05.01', Result: '1-0' }, '1. e4 c5 2. Nf3 1-0'),
  pgnText({ White: 'Bo', Black: 'Anna', Date: '2024.01.02', Result: '1-0' }, '1. e4 e6 2. d4 1-0'),
  pgnText({ White: 'Bo', Black: 'Cy', Event: 'Club night' }, '1. f3 e5 2. g4 Qh4# 0-1'),
];

async function filledStore(text = GAMES.join('')) {
  const store = memoryStore();
  return { store, ids: await importText(store, text) };
}

test.each([
  ['anna', [0, 1]],
  ['white:anna', [0]],
  ['grunfeld', [0]],
  ['french', [1]],
  ['won', [0]],
  ['lost', [1]],
  ['1-0 2024', [1]],
  ['0-1', [2]],
  ['event:club bo', [2]],
  ['draw', []],
])('the search "%s" finds the games %j', async (query, found) => {
  const { store, ids } = await filledStore();
  store.names.add('ANNA');
  expect(searchGames(await listGames(store), query).map(({ id }) => ids.indexOf(id))).toEqual(found);
});

test.each([
  ['every game of a download from a site', 'https://lichess.org/x', 2, 'anna'],
  ['a single game', 'https://lichess.org/x', 1, undefined],
  ["a master's collection", 'Moscow', 2, undefined],
])('the name in %s is taken as %s', async (_, Site, count, name) => {
  const importer = await Importer.open(memoryStore(), new Date());
  const games = [
    pgnText({ Site, White: 'anna', Black: 'bo' }, '1. e4 *'),
    pgnText({ Site, White: 'cy', Black: 'anna' }, '1. d4 *'),
  ];
  for (const entry of parsePgn(games.slice(0, count).join(''))) importer.add(entry);
  expect(importer.adoptName()).toBe(name);
});

test('the list has the newest first, is searched by typing, and learns whose games they are', async () => {
  const session = await openSession(openLibrary, await filledStore());
  expect(session.greeting).toMatch(/3 games\. Say which are yours.*\n1\. Bo - Cy.*\n2\. Bo - Anna: 2024-01-02, 1-0/);
  expect(await session.type('me anna')).toContain('2. Bo - Anna: 2024-01-02, lost');
  expect(await session.type('sicilian', 'open 1')).toMatch(/White +anna \(you\)/);
  expect(await session.type('back', 'colour:white')).toContain('There is no "colour:" to search by');
  expect(await session.type('zebra')).toContain('No game matches "zebra"');
});

test('dates order the list, and the latest game is the newest of the last import', async () => {
  const store = memoryStore();
  const game = (White, date, UTCTime = '12:00:00') => pgnText({ White, Date: date, UTCTime }, '1. e4 *');
  await importText(store, game('E', '2024.05.01'), new Date(2024, 5, 1));
  const download = [game('D', '2023.01.02'), game('C', '2023.01.02', '9:30:00'), game('B', '2019.??.??')];
  await importText(store, download.join('') + game('Undated', '????.??.??'), new Date(2024, 5, 2));
  const { greeting } = await openSession(openLibrary, { store });
  expect(greeting.match(/\w+(?= - Black)/g)).toEqual(['Undated', 'E', 'D', 'C', 'B']);
  expect((await latestGame(store)).tags.White).toBe('D');
  store.games.save(playedGame('d4', { addedAt: new Date(2024, 5, 3).getTime() }));
  expect((await latestGame(store)).kind).toBe('played');
});

test('a long list has pages', async () => {
  const games = Array.from({ length: 17 }, (_, round) => pgnText({ White: `P${round}` }, '1. e4 *'));
  const session = await openSession(openLibrary, await filledStore(games.join('')));
  expect(await session.type('next')).toContain('16 to 17 of 17 games');
  expect(await session.type('next')).toContain('This is the last page');
  expect(await session.type('open 2')).toMatch(/White +P0/);
});

test('an import from the list says what it could not read', async () => {
  const chunks = [Buffer.from(`${GAMES[0]}${'1. e5 *\n\n'.repeat(7)}`)];
  const session = await openSession(openLibrary, { openFile: async (name) => ({ name, chunks }) });
  expect(session.greeting).toContain('No games yet');
  const answer = await session.type('import my games.pgn');
  expect(answer).toContain('Imported 1 game; 7 could not be read.\nmy games.pgn: game 2, line 8: 1. e5 is illegal');
  expect(answer).toContain('and 2 more notes');
});

test('a guest is offered no import', async () => {
  const { view } = await openSession(openLibrary, { isGuest: true });
  expect(view().commands.map(({ name }) => name)).not.toContain('import');
});

test('an unfinished game goes on as the same game', async () => {
  const store = memoryStore();
  store.games.save(playedGame('e4 e5'));
  const session = await openSession(openLibrary, { store });
  await session.type('open 1', 'continue', 'Nf3');
  expect(await store.games.list()).toMatchObject([{ id: '240309-test1', plies: 4 }]);
});

test('an imported game is played on as a new one, unless it ended on the board', async () => {
  const { store, ids } = await filledStore();
  const session = await openSession(openLibrary, { store });
  expect(await session.type('open 1', 'continue')).toContain('That game ended on the board');
  await session.type('back', 'open 2', 'continue', 'd5');
  expect(session.sans()).toMatch(/^e4 e6 d4 d5 \S+$/);
  expect([store.games.get(ids[1]), await store.games.list()]).toMatchObject([{ plies: 3 }, { length: 4 }]);
});

test('deleting asks first, and takes the review, findings and drills with it', async () => {
  const { store, ids } = await filledStore();
  store.names.add('Bo');
  const subject = subjectOf(store.games.get(ids[2]), store);
  const review = reviewFromScores(subject.game, [0, 0, 0, -1000, -1000]);
  store.reviews.put(review);
  learnFrom(store, subject, review, new Date());
  const kept = async () => [
    (await store.games.list()).length,
    store.reviews.get(subject.game) !== undefined,
    (await store.findings.list()).length,
    (await store.cards.schedules()).length,
  ];
  const session = await openSession(openLibrary, { store });
  await session.type('open 1', 'delete', 'no');
  expect(await kept()).toEqual([3, true, 1, 1]);
  expect(await session.type('delete', 'yes')).toContain('The game is deleted');
  expect(await kept()).toEqual([2, false, 0, 0]);
});
