import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { memoryStore } from '../../../src/store/open.ts';
import { tempFolder } from '../../support/program.ts';
import { PLEAS, watchedServices } from '../searches.ts';
import { clocksOf, openClub } from './club.ts';

const FOOLS_MATE = 'f3 e5 g4 Qh4#';

test('a challenge reaches a member wherever they are, and the game goes into both libraries and the ratings', async () => {
  const { enter } = await openClub();
  const [ann, bo] = [await enter('Ann Lee'), await enter('Bo')];
  await bo.type('progress');
  expect(await ann.type('who')).toMatch(/Ann Lee +1500 +you\nBo +1500 +free/);
  expect(await ann.type('challenge Bo 5+3 black')).toContain('You challenge Bo: 5+3, rated; you play Black');
  expect(await bo.heard()).toContain('Ann Lee (1500) challenges you: 5+3, rated; you play White');
  expect(await bo.type('accept')).toContain('You play White against Ann Lee');
  await ann.heard();
  for (const [ply, san] of FOOLS_MATE.split(' ').entries()) await [bo, ann][ply % 2].type(san);
  expect(await bo.heard()).toMatch(
    /Ann Lee plays Qh4#\.\n0-1 Black wins by checkmate\.\nYou lost\.\nYour rating is 1480 \(-20\)/,
  );
  const game = { result: '0-1', plies: 4, tags: { White: 'Bo', Black: 'Ann Lee', TimeControl: '300+3' } };
  expect([await bo.store.games.list(), await ann.store.games.list()]).toMatchObject([
    [{ ...game, side: 0 }],
    [{ ...game, side: 1 }],
  ]);
  expect(await bo.type('ratings')).toMatch(/1 +Ann Lee +1520 +1\n2 +Bo +1480 +1/);

  await bo.type('rematch');
  expect(await ann.type('rematch')).toContain('You play White against Bo (1480): 5+3, rated');
});

test('no search starts for a player during the game, from any connection, and the review opens after it', async () => {
  const { pair, enter } = await openClub();
  const { asked, services } = watchedServices(memoryStore());
  const { ann, play } = await pair('5+3', services);
  await play('e4 e5');
  const second = await enter('Ann', services);
  expect(second.greeting).toContain('The last move was 1... e5');
  for (const plea of PLEAS) expect(await ann.type(plea), plea).toMatch(/help is off|not for a game between people/i);
  expect(await second.type('lobby', 'analyse')).toContain('Help is off');
  expect(await second.type('resume', ann.fen(), 'yes')).toContain('Help is off');
  expect(ann.view().board.chances).toBeUndefined();
  expect(asked).toEqual([]);

  await ann.type('resign');
  expect(ann.view().menu.rows[0].command).toBe('review');
  await ann.type('review');
  expect(asked).toContain('pool');
  expect(await ann.type('rematch')).toContain('You challenge Bo: 5+3, rated; you play Black');
});

test('a game that begins closes the analysis that a player had open', async () => {
  const { enter } = await openClub();
  let signal: AbortSignal;
  const analyse = (_, given) => new Promise(() => (signal = given));
  const ann = await enter('Ann', { isPiped: false, analysis: async () => ({ analyser: { analyse } }) });
  const bo = await enter('Bo');
  await ann.type('challenge Bo', 'analyse');
  await ann.heard();
  expect(signal.aborted).toBe(false);
  await bo.type('accept');
  await ann.heard();
  expect([signal.aborted, ann.view().isHelpOff]).toEqual([true, true]);
});

test('the server keeps the clocks, and a flag falls for a player who has dropped', async () => {
  const { pair, pass, enter } = await openClub();
  const { ann, bo, play } = await pair('0.5+2');
  await pass(10);
  await play('e4');
  bo.drop();
  await pass(5);
  expect([await ann.heard(), clocksOf(ann)]).toEqual(['Bo is not connected.\n', [22, 25]]);
  const back = await enter('Bo');
  expect([back.sans(), clocksOf(back), await ann.heard()]).toEqual(['e4', [22, 25], 'Bo is back.\n']);
  back.drop();
  await pass(25);
  expect(await ann.heard()).toContain('1-0 White wins on time');
  expect((await enter('Bo')).greeting).toMatch(/You lost[\s\S]*in your library/);
});

test('after a kill the moves are there, and a clock waits for its player', async () => {
  const first = await openClub();
  const { play } = await first.pair('5');
  await play('e4 e5');
  await first.pass(30);
  const root = tempFolder();
  cpSync(first.root, root, { recursive: true });

  const { enter, pass } = await openClub({ root });
  await pass(400);
  const bo = await enter('Bo');
  await pass(60);
  expect([bo.sans(), clocksOf(bo)]).toEqual(['e4 e5', [270, 300]]);
  const ann = await enter('Ann');
  await pass(10);
  expect(clocksOf(ann)).toEqual([260, 300]);
  await ann.type('Nf3');
  expect(await bo.heard()).toContain('Ann plays Nf3');
});

test('a kill between the end of a game and its bookkeeping neither loses the game nor counts it twice', async () => {
  const first = await openClub();
  first.files.remove = () => {};
  await (await first.pair()).play(FOOLS_MATE);
  const bo = await (await openClub({ root: first.root })).enter('Bo');
  expect(await bo.type('ratings')).toMatch(/Bo +1520 +1\n/);
  expect([(await bo.store.games.list()).length, readdirSync(join(first.root, 'tables'))]).toEqual([1, []]);
});

test('a draw is offered once a move, and is declined, lapses or is taken', async () => {
  const { ann, bo, play } = await (await openClub()).pair();
  await ann.type('draw');
  expect(await bo.heard()).toContain('Ann offers a draw');
  await bo.type('decline');
  expect(await ann.type('draw')).toMatch(/declined[\s\S]*once a move/);
  await play('e4 e5');
  await ann.type('draw', 'Nf3');
  expect(await bo.type('Nc6', 'accept')).toContain('Nobody has challenged you');
  await bo.type('draw');
  expect(await ann.type('accept')).toContain('1/2-1/2 Draw by agreement');
});

test('a move out of turn is refused in line mode, and kept on the screen', async () => {
  const { ann, bo } = await (await openClub()).pair('5+3', { isPiped: false });
  expect(await bo.type('e5')).toContain('not your move');
  await ann.type('e4', 'Nf3');
  await bo.type('e5');
  await ann.heard();
  expect(bo.sans()).toBe('e4 e5 Nf3');
});

test('a third member watches, and can do nothing to the game', async () => {
  const { pair, enter } = await openClub();
  const { play } = await pair();
  await play('f3');
  const cy = await enter('Cy');
  expect(await cy.type('challenge Ann')).toContain('Ann is playing a game');
  expect(await cy.type('watch bo')).toContain('watching Ann (1500) against Bo (1500)');
  for (const line of ['e5', 'resign', 'draw', 'abort']) await cy.type(line);
  await play('e5 g4 Qh4#');
  expect(await cy.heard()).toMatch(/^Bo plays e5\.\nAnn plays g4\.\nBo plays Qh4#\.\n0-1/);
  expect(await cy.store.games.list()).toEqual([]);
});

test('a game is aborted before both have moved, and claimed from a player who stays away', async () => {
  const { pair, pass } = await openClub();
  const { ann, bo } = await pair('none');
  expect(await bo.type('abort')).toContain('aborted');
  expect(await ann.store.games.list()).toEqual([]);
  await ann.type('rematch');
  await bo.type('accept');
  await ann.heard();
  await bo.type('e4');
  await ann.type('e5');
  expect(await ann.type('abort')).toContain('until both sides have moved');
  bo.drop();
  expect(await ann.type('claim')).toContain('has left for a while');
  await pass(300);
  expect(await ann.type('claim')).toContain('0-1 Bo left the game');
});

test('a challenge that is wrong, declined, withdrawn or too frequent says so', async () => {
  const { enter } = await openClub();
  const [ann, bo] = [await enter('Ann'), await enter('Bo')];
  const answers = {
    nobody: 'Nobody here',
    ann: 'yourself',
    'bo soon': '"soon" is not a time',
    'bo 3 days': 'correspondence',
  };
  for (const [words, answer] of Object.entries(answers)) expect(await ann.type(`challenge ${words}`)).toContain(answer);
  await ann.type('challenge bo');
  await bo.type('decline');
  expect(await ann.heard()).toContain('Bo declines');
  await ann.type('challenge bo', 'cancel');
  expect(await bo.type('accept')).toMatch(/withdrawn[\s\S]*Nobody has challenged you/);
  expect(await ann.type(...Array(20).fill('challenge bo'))).toContain('20 challenges');
  ann.drop();
  expect(await bo.type('accept')).toMatch(/Ann has left[\s\S]*Nobody has challenged you/);
});

test("a member's room fills up with a clear word, which names no path, and loses no club game", async () => {
  const { pair, root } = await openClub({ allowance: 4096 });
  const { ann, play } = await pair();
  await play(FOOLS_MATE);
  expect(await ann.store.games.list()).toHaveLength(1);
  expect(await ann.type('rematch')).toContain('no room left');
  const answer = await ann.type('new club');
  expect([answer.includes('are used up'), answer.includes(root)]).toEqual([true, false]);
});
