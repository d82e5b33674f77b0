import { expect, test } from 'vitest';
import { rememberedTerms } from '../../src/board/terms.ts';
import { START_FEN } from '../../src/chess/notation/fen.ts';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { openSession } from '../support/session.ts';
import { play } from './play/games.ts';

const setup = (services = {}) => openSession({ to: 'setup', terms: rememberedTerms(DEFAULT_SETTINGS) }, services);
const labelsOf = (session) => session.view().menu.rows.map(({ label }) => label);

test('it asks for the opponent, level and side, and says what the level knows', async () => {
  const session = await setup();
  expect(labelsOf(session).slice(0, 4)).toEqual(['Opponent', 'Level', 'Rating', 'You play']);
  expect(session.greeting).toMatch(/Level: Casual\. Knows/);
  await session.type('opponent human');
  expect(labelsOf(session)).not.toContain('Level');
});

test('answers start the game that they describe, and are remembered', async () => {
  const session = await setup();
  expect(await session.type('level 4', 'black', '5+3', 'start')).toMatch(
    /Black against the computer at Strong\. 5 minutes/,
  );
  expect(session.store.settings.read()).toMatchObject({ level: 'strong', color: 'black', time: '5+3' });
});

test('a wrong answer names the choices', async () => {
  expect(await (await setup()).type('level wizard')).toContain('expert, master, 1 to 6, a rating from 400 to 2400');
});

test.each([
  ['level 1500', 'Club 1500'],
  ['rating 400', 'Beginner 400'],
  ['800', 'Casual 800'],
  ['2400', 'Expert 2400'],
  ['level 1800', 'Strong'],
])('`%s` starts a game at %s', async (answer, name) => {
  expect(await (await setup()).type(answer, 'start')).toContain(`the computer at ${name}.`);
});

test.each(['399', '2401', '7', '1500.5', '1e3'])('level %s is refused', async (level) => {
  expect(await (await setup()).type(`level ${level}`)).toContain('a rating from 400 to 2400');
});

test('a rating is played at, kept, exported, rated against and used again', async () => {
  const session = await setup();
  await session.type('level 1234', 'start', 'e4');
  const computer = { level: 'club', rating: 1234 };
  expect(session.store.games.unfinished().players[1]).toMatchObject(computer);
  expect(await session.type('pgn')).toMatch(/Black "chess-coach Club 1234".*BlackElo "1234"/s);
  expect(await session.type('resign')).toContain('Your rating is about 1034.');
  expect(session.store.games.results()).toMatchObject([computer]);
  expect(await session.type('rematch')).toContain('at Club 1234.');
});

test('at my level, each game follows the rating', async () => {
  const session = await setup();
  expect(await session.type('mine', 'start')).toContain('at Casual.');
  await session.type('e4', 'resign');
  expect(await session.type('rematch')).toContain('at Casual 800.');
  expect(session.store.settings.read().level).toBe('mine');
});

test('a first move starts the game', async () => {
  expect(await (await setup()).type('d4')).toContain('You play d4.');
});

test('through a pipe nothing is asked', async () => {
  expect((await setup({ isPiped: true })).fen()).toBe(START_FEN);
});

test('spoilt settings fall back to the defaults', () => {
  expect(rememberedTerms({ ...DEFAULT_SETTINGS, level: 'x', time: '-1' })).toEqual(rememberedTerms(DEFAULT_SETTINGS));
});

test('a new game asks first, and the old one is kept and can be returned to', async () => {
  const game = await play({ replies: 'e5' });
  expect(await game.type('e4', 'n')).toContain('Start a new game?');
  await game.type('n');
  expect(game.sans()).toBe('e4 e5');
  await game.type('new', 'y');
  expect(game.view().title).toBe('New game');
  await game.type('back');
  expect(game.sans()).toBe('e4 e5');
  expect(await game.type('new expert', 'yes')).toContain('at Expert');
  expect((await game.store.games.list()).map(({ plies }) => plies)).toEqual([2]);
});

test('a rematch swaps the colours and keeps the rest', async () => {
  const game = await play({ time: '3+2' });
  expect(await game.type('resign', 'rematch')).toMatch(/You play Black against the computer at Club\. 3 minutes/);
});
