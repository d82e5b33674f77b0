import { cpSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '../../support/program.ts';
import { openClub } from './club.ts';

const isAtBoard = (member) => member.view().isHelpOff === true;

test('a round robin of two members and a level runs to its end, through a kill', async () => {
  const first = await openClub();
  let [ann, bo] = [await first.enter('Ann'), await first.enter('Bo')];
  await ann.type('tournament new round robin 3+2');
  expect(await bo.heard()).toContain('Ann has opened a tournament: Round robin, clock 3+2');
  expect(await bo.type('join', 'start')).toContain('That is for Ann');
  expect(await ann.type('add Cy')).toContain('Members enter by');
  await ann.type('add club', 'start');
  await bo.heard();
  // Ann has the bye, and the level answers Bo's move.
  await bo.type('e4');
  await vi.waitUntil(() => bo.view().moves.entries.length === 2);
  expect(await bo.type('abort')).toContain('not in a tournament');
  const root = tempFolder();
  cpSync(first.root, root, { recursive: true });

  const { enter } = await openClub({ root });
  [ann, bo] = [await enter('Ann'), await enter('Bo')];
  await bo.type('resign');
  expect(await ann.heard()).toContain('Round 2 is paired');
  expect(await ann.type('lobby')).toContain('Your next game in the tournament is due');
  expect(await ann.type('ready', 'lobby')).not.toContain('is due');
  expect(isAtBoard(ann)).toBe(false);
  expect(await bo.heard()).toContain('Your opponent in the tournament is waiting');
  await bo.type('ready');
  await ann.heard();
  await bo.type('resign');
  await ann.type('ready');
  expect(await ann.type('resign')).toContain('The tournament is over: Club wins with 2 points');
  expect(await bo.type('tournament standings')).toMatch(/1 +Club +2\.0[^\n]*\n2 +Ann +1\.0[^\n]*\n3 +Bo +0\.0/);
  expect(await bo.type('ratings')).toMatch(/Ann +1520 +1\n/);
  expect(await bo.store.games.list()).toMatchObject([{ tags: { Event: 'Club tournament' } }, {}]);
});

test('a Swiss pairs only those who are there, plays the levels itself, and forfeits a member who stays away', async () => {
  const { enter, pass, files } = await openClub({ replies: 'f3 e5 g4 Qh4#' });
  const [ann, cy] = [await enter('Ann'), await enter('Cy')];
  await ann.type('tournament new swiss 2 rounds none', 'add beginner, casual, club');
  await cy.type('join');
  cy.drop();
  await ann.type('start');
  await ann.type('resign');
  await vi.waitUntil(() => files.tournaments.get('1').rounds.length === 2);
  await pass(600);
  expect(await ann.heard()).toMatch(/by forfeit[\s\S]*The tournament is over/);
  const { entrants, rounds } = files.tournaments.get('1');
  expect(entrants.map(({ name }) => name)).toEqual(['Ann', 'Beginner', 'Casual', 'Club']);
  expect(rounds.flatMap(({ boards }) => boards.map(({ played }) => played?.cause ?? 'forfeit')).sort()).toEqual([
    'checkmate',
    'checkmate',
    'forfeit',
    'resignation',
  ]);
});

test('a tournament is one at a time, and another member may call it off once its organiser has gone', async () => {
  const { enter } = await openClub();
  const [ann, bo] = [await enter('Ann'), await enter('Bo')];
  expect(await ann.type('tournament new', 'start')).toContain('needs two players');
  expect(await bo.type('tournament new swiss')).toContain('on already');
  expect(await bo.type('call off')).toContain('That is for Ann');
  ann.drop();
  expect(await bo.type('call off', 'new swiss soon')).toContain('"soon" is not a system or a time');
  expect(await bo.type('new swiss')).toContain('Bo starts it');
});

test('the organiser takes out a player who has left their game, once they have been away a while', async () => {
  const { enter, pass } = await openClub();
  const [ann, bo] = [await enter('Ann'), await enter('Bo')];
  await ann.type('tournament new none', 'add club');
  await bo.type('join');
  await ann.type('withdraw', 'start');
  bo.drop();
  expect(await ann.type('withdraw bo')).toContain('has to end first');
  await pass(300);
  expect(await ann.type('withdraw bo')).toContain('Club wins with 1 point');
});
