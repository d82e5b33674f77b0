import { expect, test } from 'vitest';
import { openEndgame } from '../../../src/activities/endgames/exercise.ts';
import { slipInWords } from '../../../src/activities/endgames/play.ts';
import { openNamed } from '../../../src/activities/learn/open.ts';
import { parseSanLine } from '../../../src/chess/notation/san.ts';
import { Game } from '../../../src/chess/rules/game.ts';
import { parseDiagram } from '../../../src/syllabus/diagram.ts';
import type { Goal } from '../../../src/syllabus/endgames.ts';
import { QUICK_SERVICES } from '../../support/engine.ts';
import { openSession } from '../../support/session.ts';

const drillFrom = (at: string, goal: Goal) => ({ id: 'x', title: 'X', text: '', idea: '', starts: [{ at, goal }] });
const openAt = (at: string, goal: Goal) => openSession(openEndgame(drillFrom(at, goal)), QUICK_SERVICES);

test('a slip is named at its move, with the move that kept the win, and can be retried', async () => {
  const { type, sans, store } = await openSession(openNamed('opposition'), QUICK_SERVICES);
  expect(await type('Ke5')).toContain('The win slipped with 1. Ke5: After 1... Ke7 no win can be forced. 1. Kd5 would');
  expect(await type('Kd5')).not.toContain('slipped');
  expect(sans()).toBe('Ke5?? Ke7 Kd5 Kd7');
  expect(await type('retry', 'Kd5')).toMatch(/^Master plays K..\.\n$/);
  expect(store.finished.list()).toEqual([]);
});

test('following the hints finishes a drill, and that is remembered', async () => {
  const { type, store, view } = await openSession(openNamed('key-squares'), QUICK_SERVICES);
  let answer = '';
  while (!view().menu) answer = await type(/Play (\S+)\./.exec(await type('hint', 'hint', 'hint'))[1]);
  expect(answer).toContain('Well played');
  expect(store.finished.list()).toEqual(['key-squares']);
});

test('a draw that slips is named too', async () => {
  const { type } = await openAt('Kd5 e6 / Ke7 / b', 'draw');
  expect(await type('Ke8')).not.toContain('slipped');
  expect(await type('undo', 'Kd8')).toContain(
    'The draw slipped with 1... Kd8: After 2. Kd6 Master can force a win. 1... Ke8 would have kept it.',
  );
});

test('stalemate and a lost piece are given as the cause', async () => {
  expect(await (await openAt('Kc6 Qb1 / Ka8', 'win')).type('Qb6')).toMatch(/slipped with 1\. Qb6: It is stalemate/);
  expect(await (await openAt('Ke1 Ra4 / Ke5', 'win')).type('Re4+')).toContain('1... Kxe4, which takes your rook');
});

test('near the fifty moves, no move is said to have kept the win', async () => {
  const answer = await (await openAt('Ke1 Ra4 / Ke5 / w - - 98 50', 'win')).type('Kd2');
  expect(answer).toContain('The win is gone after 50. Kd2: Fifty moves have gone by');
  expect(answer).not.toContain('kept');
});

test('where a verdict was left open, the slip is put between two moves', () => {
  const start = parseDiagram('Kh1 a5 b5 c5 / Kh3 a7 b7 c7');
  const game = Game.from(start, parseSanLine(start, 'Kg1 Kg3 Kf1 Kf3'));
  const round = { start, goal: 'win', isToMate: false, textbook: new Map() } as const;
  const verdicts = [{ isOver: false }, { holds: false, isOver: false }];
  expect(slipInWords({ round, game, verdicts }).heading).toBe('The win slipped between 1. Kg1 and 2. Kf1');
});

test('Master runs a pawn that tests the player, though every move draws', async () => {
  expect(await (await openAt('Kg4 / Ka8 c4', 'draw')).type('Kf4')).toBe('Master plays c3.\n');
});
