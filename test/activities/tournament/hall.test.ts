import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePgn } from 'chessops/pgn';
import { describe, expect, test } from 'vitest';
import { resumeGame } from '../../../src/activities/play/start.ts';
import { openTournament } from '../../../src/activities/tournament/list.ts';
import { pgnGamesOf } from '../../../src/board/tournament/pgn.ts';
import { parseResult } from '../../../src/board/tournament/words.ts';
import { openStore } from '../../../src/store/open.ts';
import { runProgram, tempFolder } from '../../support/program.ts';
import { flush, openSession, scripted } from '../../support/session.ts';

const FOOLS_MATE = ['f3', 'e5', 'g4', 'Qh4#'];

const open = (overrides = {}) => openSession(openTournament(), overrides);

async function started(lines: string[], overrides = {}) {
  const session = await open(overrides);
  await session.type(...lines, 'start');
  return session;
}

const resultsOf = (store, round = 0) => store.tournaments.get('1').rounds[round].boards.map(({ result }) => result);

describe('the set-up', () => {
  test('enters people and levels, and numbers a level that is entered again', async () => {
    const session = await open();
    expect(await session.type('add Anna, club, CLUB, "Master", "Carlsen, M."')).toContain(
      '5 players: Anna; Club (computer); Club 2 (computer); Master; Carlsen, M..',
    );
    expect(await session.type('remove carl')).toContain('4 players');
    expect(await session.type('add', 'Zoë')).toContain('Master, Zoë.');
  });

  test.each([
    ['add ANNA', 'ANNA is entered already'],
    ['add Ben, , ???', 'needs a letter or a digit'],
    [`add ${'x'.repeat(25)}`, 'the limit is 24 characters'],
    [`add ${Array(64).fill('club').join()}`, 'at most 64 players'],
    ['remove Ben', 'Nobody here is called "Ben"'],
    ['rounds 16', '1 to 15 rounds'],
    ['time soon', 'The time is none, or minutes'],
    ['start', 'needs two players'],
  ])('refuses %s, and keeps the list', async (line, cause) => {
    const session = await open();
    expect(await session.type('add Anna', line)).toContain(cause);
    expect(await session.type('shuffle')).toBe('1 player: Anna.\n');
  });

  test('refuses a Swiss that could run out of opponents', async () => {
    const session = await open();
    expect(await session.type('add A, B, C, D, E, F', 'rounds 4', 'start')).toContain('only up to round 3');
  });
});

describe('results from a real board', () => {
  test.each([
    ['1-0', ['1:0', '1 - 0', 'White', '1–0']],
    ['1/2-1/2', ['draw', '=', '½-½', '0.5', '0,5:0,5', '1/2']],
    ['-/+', ['-+', '-:+']],
    ['-/-', ['0-0']],
    [undefined, ['1', '1-1', '2-0', '']],
  ])('%s is typed in many ways', (result, spellings) => {
    expect(spellings.map(parseResult)).toEqual(spellings.map(() => result));
  });

  test('are entered, corrected and cleared, and the round in view stays', async () => {
    const session = await started(['add A, B, C, D']);
    await session.type('result 1 1-0', '2 draw');
    expect(await session.type('result 2 0-1')).toContain('B - C: 0-1. It was 1/2-1/2.');
    expect(await session.type('play')).toContain('Round 2 of 3');
    await session.type('clear 1.1', 'result 1', 'w');
    expect([resultsOf(session.store), resultsOf(session.store, 1)]).toEqual([
      [undefined, '0-1'],
      ['1-0', undefined],
    ]);
    expect(await session.type('result 3 1-0')).toContain('Round 2 has boards 1 to 2');
    expect(await session.type('result 1 2-0')).toContain('A result is');
  });

  test('end in a winner, a crosstable and PGN', async () => {
    const session = await started(['add A, B, C']);
    expect(await session.type('result 1.1 1-0', 'result 2.1 draw', 'result 3.1 +/-')).toContain(
      'B wins with 1.5 points.',
    );
    expect(await session.type('crosstable')).toMatch(/B +x +1 +½ +1.5\n2 +C +0 +x +\+ +1.0\n3 +A +½ +- +x +0.5/);
    const games = parsePgn(pgnGamesOf(session.store.tournaments.get('1')).join(''));
    expect(
      games.map(({ headers }) => ['Round', 'White', 'Black', 'Result'].map((tag) => headers.get(tag)).join(' ')),
    ).toEqual(['1.1 B C 1-0', '2.1 A B 1/2-1/2', '3.1 C A 1-0']);
  });

  test('must all be in before a Swiss goes on, which can be paired again after a correction', async () => {
    const session = await started(['add A, B, C, D', 'swiss']);
    expect(await session.type('result 1 1-0', 'next')).toContain('Round 1 still has a game without a result');
    expect(await session.type('result 2 1-0', 'next')).toContain('D - A');
    expect(await session.type('result 1.2 0-1')).toContain('Round 2 stays as paired');
    expect(await session.type('pair')).toContain('B - A');
  });

  test('are forfeits for a player who withdraws', async () => {
    const session = await started(['add Anna, Ben, Cy, Di']);
    await session.type('result 1 1-0', 'withdraw an');
    expect([0, 1, 2].map((round) => resultsOf(session.store, round))).toEqual([
      ['1-0', undefined],
      [undefined, '-/+'],
      [undefined, '+/-'],
    ]);
    expect(await session.type('standings')).toContain('Anna (left)');
    await session.type('round 3', 'rejoin anna');
    expect([1, 2].map((round) => resultsOf(session.store, round)[1])).toEqual(['-/+', undefined]);
  });
});

describe('games', () => {
  test('between people are played on the game screen, and kept with their moves', async () => {
    const session = await started(['add Anna, Ben', 'name Cup', 'time 5+3']);
    expect(await session.type('play')).toContain('Anna and Ben take turns here. 5 minutes each');
    expect(await session.type(...FOOLS_MATE, 'done')).toContain('Ben wins with 1 point.');
    expect(pgnGamesOf(session.store.tournaments.get('1'))[0]).toMatch(/\[Event "Cup"\].*\[Round "1.1"\].*Qh4#/s);
    expect(await session.type('result 1 1-0')).toContain('was played here, and ended 0-1');
    await session.type('clear 1', 'yes', 'result 1 1-0');
    expect(resultsOf(session.store)).toEqual(['1-0']);
  });

  test('go on after a quit, and count when they are finished outside the tournament', async () => {
    const home = tempFolder();
    const first = await started(['add Anna, casual'], { store: openStore(home), choose: scripted('e5') });
    await first.type('play', 'f3', 'quit');
    const second = await open({ store: openStore(home) });
    expect(second.greeting).toContain('Go on with board 1');
    await second.type('play');
    expect(second.sans()).toBe('f3 e5');
    await second.type('quit');

    const store = openStore(home);
    const outside = await openSession(resumeGame(store.games.unfinished()), { store, choose: scripted('Qh4#') });
    await outside.type('g4', 'quit');
    expect((await open({ store: openStore(home) })).greeting).toContain('Casual wins with 1 point.');
    expect(store.games.results()).toEqual([]);
  });

  test('between computers can be stopped, and leave no result', async () => {
    const choose = (_request, signal) => new Promise((_, reject) => signal.addEventListener('abort', reject));
    const session = await started(['add club, casual', 'variant chess960'], { choose });
    session.send('play');
    await flush();
    expect(session.fen()).toMatch(/^(?!rnbqkbnr)[rnbqk]{8}\/p{8}/);
    await session.type('stop');
    expect([session.view().board, resultsOf(session.store)]).toEqual([undefined, [undefined]]);
  });

  test('between levels are played for real, to an end by the rules', async () => {
    const home = tempFolder();
    const { stdout } = await runProgram(['tournament'], {
      home,
      input: 'add beginner, casual, beginner\nstart\nplay all\n',
    });
    expect(stdout).toMatch(/wins with|share first place/);
    const exported = await runProgram(['tournament', 'export'], { home });
    const games = parsePgn(exported.stdout);
    expect(games.map(({ headers }) => `${headers.get('White')} - ${headers.get('Black')}`)).toEqual([
      'Casual - Beginner 2',
      'Beginner - Casual',
      'Beginner 2 - Beginner',
    ]);
    for (const { moves, headers } of games) {
      expect([...moves.mainline()].at(-1).san.endsWith('#')).toBe(headers.get('Result') !== '1/2-1/2');
    }
  });
});

describe('the files', () => {
  test('keep names as text', async () => {
    const home = tempFolder();
    const session = await started(['add ../../x\\, A"] [B \x1b[2J`', 'name ../{x}\x07'], { store: openStore(home) });
    await session.type('result 1 1-0');
    const { stdout } = await runProgram(['tournament', 'export', '1'], { home });
    const [{ headers }] = parsePgn(stdout);
    expect(['Event', 'White', 'Black'].map((tag) => headers.get(tag))).toEqual([
      '../{x}?',
      '../../x\\',
      'A"] [B ?[2J\'',
    ]);
  });

  test('take results from two windows, and refuse one for a pairing that has changed', async () => {
    const home = tempFolder();
    let day = 1;
    const one = await started(['add A, B, C, D', 'swiss'], {
      store: openStore(home),
      date: () => new Date(2026, 0, day++),
    });
    const two = await open({ store: openStore(home) });
    await one.type('result 1 1-0');
    await two.type('result 2 1-0', 'next');
    expect(await one.type('next')).toContain('D - A');
    await one.type('result 1.2 0-1', 'pair');
    expect(await two.type('result 1 1-0')).toContain('paired anew in another window');
    await one.type('delete', 'yes', 'new', 'add E, F', 'start');
    expect(await two.type('result 1.1 1-0')).toContain('deleted in another window');
  });

  test('are set aside when their rounds do not fit their players', async () => {
    const home = tempFolder();
    await started(['add A, B'], { store: openStore(home) });
    const file = join(home, 'tournaments/1.json');
    expect(JSON.parse(readFileSync(file, 'utf8')).version).toBe(1);
    writeFileSync(file, readFileSync(file, 'utf8').replace('"black":1', '"black":2'));
    const { code, stderr } = await runProgram(['tournament', 'list'], { home });
    expect([code, stderr]).toEqual([1, expect.stringContaining('its rounds do not fit its players')]);
  });

  test("are out of a guest's reach", async () => {
    const home = tempFolder();
    await started(['add Anna, Ben'], { store: openStore(home) });
    expect((await runProgram(['tournament', '--guest'], { home })).stdout).toContain('No players yet');
    expect(await runProgram(['tournament', 'export', '--guest'], { home })).toMatchObject({ code: 2, stdout: '' });
  });
});
