import { expect, test } from 'vitest';
import { firstActivity } from '../../src/cli/play-flags.ts';
import { memoryStore, openStore } from '../../src/store/open.ts';
import { COURSES, LAST_OF_FIRST_STEPS } from '../../src/syllabus/topics.ts';
import { tempFolder } from '../support/program.ts';
import { openSession } from '../support/session.ts';
import { play } from './play/games.ts';

const start = (flags = {}, services = {}) => openSession(firstActivity(flags), services);
const labelsOf = (session) => session.view().menu.rows.map(({ label }) => label);
const focusOf = (session) => labelsOf(session)[session.view().menu.initial];

test('the first run asks one thing', async () => {
  expect(labelsOf(await start())).toEqual(['I am new to chess', 'I know the rules', 'I play regularly']);
});

test.each([
  ['a flag that describes a game', { level: 'club' }, {}, 'Game'],
  ['a pipe', {}, { isPiped: true }, 'Game'],
  ['--new', { new: true }, {}, 'New game'],
])('with %s nothing is asked', async (_, flags, services, title) => {
  expect((await start(flags, services)).view().title).toBe(title);
});

test('a player who has stored anything is not asked, and one who has answered is not asked again', async () => {
  const [learner, answered] = [tempFolder(), tempFolder()];
  openStore(learner).finished.add('fork');
  await openStore(answered).settings.write({ experience: 'rules' });
  for (const home of [learner, answered])
    expect((await start({}, { store: openStore(home) })).view().title).toBe('Home');
  expect(openStore(tempFolder()).isNew).toBe(true);
});

test('a newcomer has a piece to move at once, and a coach that speaks in words', async () => {
  const session = await start();
  expect(await session.type('newcomer')).toContain('Move the pawn on e2 to e4');
  expect(session.view().board.isMovable).toBe(true);
  expect(session.store.settings.read()).toMatchObject({ level: '400', words: true });
  expect(session.store.puzzles.read().rating).toBe(500);
});

test('notation comes straight after the pieces, and the first game before castling', () => {
  const ids = COURSES[0].topics.map(({ id }) => id);
  expect(ids.indexOf('notation')).toBe(ids.indexOf('pawn') + 1);
  expect(ids.indexOf(LAST_OF_FIRST_STEPS.id)).toBeLessThan(ids.indexOf('castling'));
});

test('after the first steps a newcomer is offered a game at queen odds', async () => {
  const session = await start();
  await session.type('newcomer', 'home');
  expect(focusOf(session)).toBe('Next lesson');
  session.store.finished.add(LAST_OF_FIRST_STEPS.id);
  await session.type('home');
  expect(focusOf(session)).toBe('Your first game');
  expect(await session.type('first game')).toMatch(/Beginner 400.*without its queen/s);
  expect(session.fen()).toMatch(/^rnb1kbnr/);
});

test('a rating sets the level and the puzzles', async () => {
  const session = await start();
  expect(await session.type('regular', '5000')).toContain('from 100 to 3000');
  expect(await session.type('1730')).toContain('Your rating is about 1730.');
  expect(session.store.puzzles.read().rating).toBe(1730);
  expect(focusOf(session)).toBe('Play');
  expect(await session.type('play', 'start')).toContain('at Strong 1730');
});

test('a later answer leaves a puzzle rating that was earned', async () => {
  const store = memoryStore();
  store.puzzles.update(() => ({ rating: 1234, rated: 9, solved: [], missed: [] }));
  await (await openSession({ to: 'home' }, { store })).type('experience', 'know');
  expect(store.puzzles.read().rating).toBe(1234);
  expect(store.settings.read().level).toBe('beginner');
});

test('home puts the unfinished game first, and goes back into it', async () => {
  const game = await play({ replies: 'e5' });
  expect(await game.type('e4', 'home')).toContain('Continue the game: Against Club, move 2');
  expect(labelsOf(game).slice(0, 3)).toEqual(['Continue the game', 'Next lesson', 'Play']);
  await game.type('continue');
  expect(game.sans()).toBe('e4 e5');
});

test.each([
  [['club', 'black', 'start'], 'You play Black against the computer at Club'],
  [['level 4', 'play'], 'at Strong'],
  [['d4'], 'You play d4.'],
])('the set-up’s words %j work from home', async (lines, answer) => {
  expect(await (await openSession({ to: 'home' })).type(...lines)).toContain(answer);
});

test('other words leave the player at home', async () => {
  const session = await openSession({ to: 'home' });
  expect(await session.type('wizard')).toContain('Pick a row');
  expect(session.view().title).toBe('Home');
});
