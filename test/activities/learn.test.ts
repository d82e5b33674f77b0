import { expect, test } from 'vitest';
import { openNamed } from '../../src/activities/learn/open.ts';
import { LESSONS } from '../../src/syllabus/topics.ts';
import { QUICK_SERVICES } from '../support/engine.ts';
import { openSession } from '../support/session.ts';
import { play } from './play/games.ts';

const open = (name: string) => openSession(openNamed(name), QUICK_SERVICES);

test.each(LESSONS)('$id is finished by its own solutions, and remembered', async ({ id, exercises }) => {
  const { type, store } = await open(id);
  for (const [index, { line, isRoute }] of exercises.entries()) {
    if (index > 0) await type('next');
    expect(store.finished.list()).toEqual([]);
    expect(await type(...line.split(' ').filter((_, ply) => isRoute || ply % 2 === 0))).toMatch(/^Right/);
  }
  expect(store.finished.list()).toEqual([id]);
});

test('a wrong try is refuted, changes nothing, and does not give the answer away', async () => {
  const { type, fen } = await open('fork');
  const before = fen();
  const answer = await type('Nf6+');
  expect(answer).toMatch(/^Not yet: .*xf6/);
  expect(answer).not.toContain('Ne7');
  expect(fen()).toBe(before);
});

test('a refutation that is spelled like the answer is cut down to the reply', async () => {
  const { type } = await open('wins-material');
  expect(await type('skip', 'skip', 'Qxe5')).toMatch(/^Not yet: Qxe5.* Nxe5/);
});

test('hints go from the idea to the piece to the move', async () => {
  const { type } = await open('fork');
  expect(await type('hint')).toContain('knight check');
  expect(await type('hint')).toContain('Move the knight on d5.');
  expect(await type('H')).toContain('Play Ne7+.');
});

test('another mate, another route, another move on the theme and an equal move are all right', async () => {
  expect(await (await open('stalemate')).type('skip', 'Qh1')).toMatch(/^Right, Qh1#/);
  expect(await (await open('rook')).type('skip', 'Rf2', 'Rf6')).toMatch(/^Right/);
  expect(await (await open('centre')).type('d4')).toMatch(/^Right/);
  expect(await (await open('zugzwang')).type('Rc5')).toContain('Rc5 is as good as');
});

test('a try at a rule is told what it lacks', async () => {
  const mate = await open('stalemate');
  expect(await mate.type('skip', 'Qg6')).toContain('Qg6 is stalemate');
  expect(await mate.type('Qd4')).toContain('gets out of it with Kh7');
  expect(await (await open('knight')).type('skip', 'skip', 'Na3', 'Nb5')).toContain('From b5 it takes 3 more moves');
  expect(await (await open('centre')).type('Nf3')).toContain('the lesson is after another move');
  expect(await (await open('notation')).type('skip', 'g1f3')).toContain('A score sheet has it as "Nf3"');
});

test('each condition on castling is explained to a player who tries the wrong side', async () => {
  const { type } = await open('castling-rules');
  expect(await type('O-O')).toMatch(/rook.*has already moved/);
  expect(await type('skip', 'O-O')).toMatch(/through f1.*a6/);
  expect(await type('skip', 'O-O-O')).toMatch(/c1.*h6/);
  expect(await type('skip', 'O-O')).toContain('check');
});

test('a skipped exercise comes round again, and the lesson is not finished without it', async () => {
  const { type, store } = await open('knights-first');
  expect(await type('skip', 'Nc6', 'next', 'Nf6', 'next')).toContain('Exercise 1 of 3');
  expect(await type('skip')).toContain('the last one left');
  expect(store.finished.list()).toEqual([]);
  expect(await type('Nf3')).toContain('Lesson finished');
});

test('the front page shows what is finished, and goes on from there', async () => {
  const { type } = await open('');
  const page = await type('knights first', 'Nf3', 'next', 'Nc6', 'next', 'Nf6', 'done');
  expect(page).toContain('Continue: Castle early');
  expect(page).toContain('Opening principles: 1 of 6 finished');
  expect(await type('mate with')).toContain('could be two-rooks, queen-mate');
  expect(await type('xyz\x1b[2J')).toBe('There is no topic "xyz?[2J".\n');
});

test('the lesson on what the coach names is one key away, and the game is there on return', async () => {
  const game = await play({ replies: 'e5 Nxa6', services: { coach: QUICK_SERVICES.coach } });
  await game.type('e4', 'Ba6');
  const before = game.fen();
  expect(await game.type('L')).toMatch(/^Hanging pieces/);
  await game.type('Nxg5', 'done');
  expect([game.view().title, game.fen()]).toEqual(['Game', before]);
});

test("a lesson on a structure gives both plans, and its position is played out with the player's own", async () => {
  const { greeting, type, view, sans } = await openSession(openNamed('carlsbad'));
  expect(greeting).toMatch(/White's plan: .*b5.*\nBlack's plan: .*e4/);
  expect(await type('play green')).toContain('"play white", or "play black"');
  expect(await type('play white')).toMatch(/You play White.*Your plan: Play b4/);
  expect([view().title, view().board.isMovable]).toEqual(['Game', true]);
  expect(sans()).toMatch(/^d4 d5 c4 .* Nf8$/);
});

test('in a calculation the board stands still until the move at the end of the line is found', async () => {
  const { greeting, type, fen, view } = await open('calculation');
  const start = fen();
  expect(greeting).toContain('White: bishop takes f7, check.\nBlack: king to e7.\nMate in one.');
  expect(await type('pgn')).not.toContain('Bxf7');
  await type('back', 'latest');
  expect([fen(), view().board.isMovable]).toEqual([start, false]);
  expect(await type('Bxg8')).toMatch(/^Not yet/);
  expect(fen()).toBe(start);
  expect(await type('show')).toMatch(/Bxf7\+ Ke7 7. Bxg8/);
  expect(await type('back', 'Nd5')).toMatch(/^Right, Nd5#/);
  expect(view().board.position.isCheckmate()).toBe(true);
  await type('retry');
  expect(fen()).toBe(start);
});
