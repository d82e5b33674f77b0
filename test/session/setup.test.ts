import { expect, test } from 'vitest';
import { START_FEN } from '../../src/chess/notation/fen.ts';
import { DEFAULT_SETTINGS } from '../../src/session/settings.ts';
import { openSetup } from '../../src/session/setup/setup.ts';
import { rememberedTerms } from '../../src/session/setup/terms.ts';
import { openSession } from '../support/session.ts';
import { play } from './game/games.ts';

const setup = (services = {}) => openSession(openSetup(rememberedTerms(DEFAULT_SETTINGS)), services);
const labelsOf = (session) => session.view().menu.rows.map(({ label }) => label);

test('it asks for the opponent, level and side, and says what the level knows', async () => {
  const session = await setup();
  expect(labelsOf(session).slice(0, 3)).toEqual(['Opponent', 'Level', 'You play']);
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
  expect(await (await setup()).type('level wizard')).toContain('beginner, casual, club, strong, expert or master');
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
