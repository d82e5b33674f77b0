import { expect, test, vi } from 'vitest';
import { resumeGame } from '../../../src/activities/play/start.ts';
import { START_FEN } from '../../../src/chess/notation/fen.ts';
import { gameOf } from '../../support/games.ts';
import { BLAND_COACH, flush, openSession, scripted } from '../../support/session.ts';
import { CLUB, HUMAN, play, playTwo, slowOpponent } from './games.ts';

const PROMOTING = gameOf('', '8/P6k/8/8/8/8/7r/K7 w - - 0 1');

test('a move is answered with its verdict, and then the reply', async () => {
  const game = await play({
    replies: 'e5',
    services: { book: async () => ({ openingOf: () => ({ name: 'Open Game' }) }) },
  });
  expect(await game.type('e4')).toMatch(/^You play e4\.\n\w+ move: .*\nComputer plays e5\.\n/);
  expect(game.view().moves.tag).toBe('Open Game');
});

test('the computer opens when the player has Black, whose side is at the bottom', async () => {
  const game = await play({ players: [CLUB, HUMAN], replies: 'd4' });
  expect(game.greeting).toContain('Computer plays d4.');
  expect(game.view().board).toMatchObject({ orientation: 1, isMovable: true });
});

test('a refused move gives its reason and changes nothing', async () => {
  const game = await play();
  expect(await game.type('Kf9')).toBe('Kf9 is not a move: there is no square f9.\n');
  expect(game.view().notice.text).toContain('no square f9');
  expect(game.fen()).toBe(START_FEN);
});

test('every move is in the store before anything shows or says it', async () => {
  const game = await play({ replies: 'e5 Nc6' });
  const gaps: number[] = [];
  game.runtime.subscribe(() =>
    gaps.push(game.view().moves.entries.length - game.store.games.unfinished().game.moves.length),
  );
  await game.type('e4', 'Nf3');
  expect(new Set(gaps)).toEqual(new Set([0]));
});

test('a game that was left while the computer thought goes on with its move', async () => {
  const first = await play({ services: { choose: slowOpponent().choose } });
  first.send('e4');
  first.runtime.quit();
  const { store } = first;
  const second = await openSession(resumeGame(store.games.unfinished()), { store, choose: scripted('c5') });
  expect(second.sans()).toBe('e4 c5');
});

test.each([
  ['q', 'a8=Q'],
  ['n', 'a8=N'],
  ['Knight', 'a8=N'],
  ['r', 'a8=R'],
])('a promotion asks for its piece, and takes %s', async (answer, san) => {
  const game = await playTwo({ game: PROMOTING });
  expect(await game.type('a8')).toBe('Promote to which piece? Type queen, rook, bishop or knight.\n');
  await game.type(answer);
  expect(game.view().moves.entries[0].san).toBe(san);
});

test('a cancelled promotion leaves the pawn where it was', async () => {
  const game = await playTwo({ game: PROMOTING });
  await game.type('a7a8', 'back');
  expect(game.view().question).toBeUndefined();
  expect(game.sans()).toBe('');
});

test.each(['undo', 'quit', 'new yes'])('%s stops the search at once', async (line) => {
  const { asked, choose } = slowOpponent();
  const game = await play({ services: { choose } });
  game.send('e4');
  await game.type(line);
  expect(asked[0].signal.aborted).toBe(true);
});

test('a reply to a move that was taken back is not played', async () => {
  const { asked, choose } = slowOpponent('e5');
  const game = await play({ services: { choose } });
  game.send('e4');
  game.send('u');
  asked[0].reply();
  await game.heard();
  expect(game.fen()).toBe(START_FEN);
});

test('moves and hints typed while the computer thinks are kept, in order', async () => {
  const game = await play({ replies: 'e5 Nc6 Nf6' });
  for (const line of ['e4', 'Nf3', 'Bc4', 'hint']) game.send(line);
  expect(game.view().board.waiting).toBe(0);
  expect(await game.heard()).toMatch(/Computer plays Nf6\.[\s\S]*Hint 1 of 3/);
  expect(game.sans()).toMatch(/^e4 e5 Nf3 Nc6 Bc4 Nf6$/);
});

test('a kept move that turns out illegal is refused, and takes those after it along', async () => {
  const game = await play({ replies: 'e5' });
  for (const line of ['e4', 'e5', 'Nf3']) game.send(line);
  expect(await game.heard()).toContain('e5 is illegal');
  expect(game.sans()).toBe('e4 e5');
});

test('a slow coach does not hold up the game, and is still printed first', async () => {
  let wake = () => {};
  const awake = new Promise<void>((resolve) => (wake = resolve));
  const coach = { ...BLAND_COACH, explain: (game) => awake.then(() => BLAND_COACH.explain(game)) };
  const game = await play({ replies: 'e5', services: { coach: async () => coach } });
  game.send('e4');
  await flush();
  expect(game.sans()).toBe('e4 e5');
  wake();
  expect(await game.heard()).toBe('You play e4.\nGood move: Fine.\nComputer plays e5.\n');
});

test('a coach that fails is reported, and the game goes on', async () => {
  const game = await play({ replies: 'e5', services: { coach: () => Promise.reject(new Error('out of memory')) } });
  expect(await game.type('e4')).toMatch(/could not answer: out of memory[\s\S]*Computer plays e5/);
});

test('when an engine fails the game is kept, and can go on with it or with a level', async () => {
  const move = () => Promise.reject(new Error('the engine "X" died'));
  const players = [HUMAN, { kind: 'engine', name: 'X', path: 'x' }] as const;
  const game = await play({ players, replies: 'e5', services: { outsideEngine: async () => ({ move }) } });
  expect(await game.type('e4')).toMatch(/engine "X" died\. The game is kept/);
  expect(await game.type('go')).toContain('died');
  expect(await game.type('level strong')).toMatch(/Strong takes over\.\nComputer plays e5/);
});

test('Chess960 is played without the book', async () => {
  const choose = vi.fn(scripted());
  const game = await play({ tags: { Variant: 'Chess960' }, services: { choose } });
  await game.type('e4');
  expect(choose.mock.calls[0][0].useBook).toBe(false);
  expect(game.view().moves.tag).toBe('Chess960');
});
