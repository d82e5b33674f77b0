import { expect, test } from 'vitest';
import { repertoirePgn } from '../../src/records/repertoire-edit.ts';
import { memoryStore, openStore } from '../../src/store/open.ts';
import { QUICK_SERVICES } from '../support/engine.ts';
import { runProgram, tempFolder } from '../support/program.ts';
import { importText, pgnText } from '../support/records.ts';
import { openSession } from '../support/session.ts';
import { CLUB, HUMAN, play } from './play/games.ts';

const SCANDINAVIAN = '1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5';
const movetextOf = async (store) =>
  repertoirePgn((await store.repertoires.list())[0])
    .split('\n\n')[1]
    .replace(/\s+/g, ' ');

async function building(store = memoryStore(), services = {}) {
  const session = await openSession({ to: 'analyse' }, { store, isPiped: true, ...services });
  await session.type(SCANDINAVIAN, 'add');
  return session;
}

async function withGames(store, ...games: string[]) {
  store.names.add('Me');
  return importText(
    store,
    games.map((moves, round) => pgnText({ White: 'Al', Black: 'Me', Round: `${round}` }, moves)).join('\n'),
  );
}

test('lines are added and removed on the board, with their notes', async () => {
  const { type, store } = await building();
  expect(await type('2. e5 Bf5 3. d4', 'previous', 'comment Out before e6.', 'next', 'add')).toContain(
    'My repertoire, as Black, which has 2 lines',
  );
  expect(await movetextOf(store)).toBe('1. e4 d5 2. exd5 ( 2. e5 Bf5 { Out before e6. } ) 2... Qxd5 3. Nc3 Qa5 *');
  expect(await type('previous 2', 'remove')).toContain('Removed 2. e5');
  expect(await movetextOf(store)).toBe(`${SCANDINAVIAN} *`);
});

test('a move of its own that the coach calls a mistake is warned of', async () => {
  const { type } = await building(memoryStore(), QUICK_SERVICES);
  expect(await type('3... Qe4+', 'add')).toMatch(/3\. Nc3 Qe4\+ is a blunder/);
  expect(await type('learn openings', 'verify')).toMatch(/Mistakes in your repertoire.*Qe4\+/s);
});

test('`repertoire check` has a line for each game that left it, by position and not by move order', async () => {
  const home = tempFolder();
  await (await building(openStore(home))).type('first', 'd4 d5 c4 e6 Nc3 Nf6', 'add');
  const ids = await withGames(
    openStore(home),
    '1. e4 d5 2. exd5 Qxd5 3. Nc3 Qd8',
    '1. e4 d5 2. e5 c5',
    `${SCANDINAVIAN} 4. d4 Nf6`,
    '1. c4 e6 2. d4 d5 3. Nc3 Nf6 4. Bg5',
    '1. c4 e6 2. d4 d5 3. Nc3 c6',
  );
  const { stdout } = await runProgram(['repertoire', 'check', '--json'], { home });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { id: ids[0], ply: 6, by: 'you', played: 'Qd8', expected: ['Qa5'] },
    { id: ids[1], ply: 3, by: 'opponent', played: 'e5', expected: ['exd5'] },
    { id: ids[4], ply: 6, by: 'you', played: 'c6', expected: ['Nf6'] },
  ]);
  expect(await openStore(home).openingCards.schedules()).toHaveLength(2);
});

test("the opponents' moves without an answer come commonest first", async () => {
  const { type, store } = await building();
  await withGames(store, '1. e4 d5 2. Nc3', '1. e4 d5 2. e5', '1. e4 d5 2. e5 c5');
  expect(await type('learn openings', 'gaps')).toMatch(
    /2\. e5, in 2 games of yours\.\n.*2\. Nc3, in 1 game of yours\.\n.*in the book/,
  );
});

test('a game that leaves the line says so at its end, and the position is then due', async () => {
  const { store } = await building();
  const game = await play({ players: [CLUB, HUMAN], replies: 'exd5 e4 Nc3', services: { store } });
  expect(await game.type('d5', 'Qxd5', 'Qd8', 'resign')).toContain('You played 3... Qd8; your line is 3... Qa5.');
  expect(await game.type('learn openings', 'review', 'd5', 'Qxd5', 'Qa5')).toContain('Line complete');
});

test('a name that fits several openings gets a numbered choice', async () => {
  const { type, view } = await openSession({ to: 'openings' });
  expect(await type('london system white')).toMatch(/1\. .*London.*\n2\. .*London/);
  await type(view().menu.rows[1].command);
  expect(view().board.isMovable).toBe(true);
});
