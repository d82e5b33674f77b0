import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import { referenceTyped, writeTyped } from '../../src/cli/input.ts';
import { memoryStore, openStore } from '../../src/store/open.ts';
import { QUICK_SERVICES } from '../support/engine.ts';
import { gameOf } from '../support/games.ts';
import { tempFolder } from '../support/program.ts';
import { importText, pgnText } from '../support/records.ts';
import { openSession } from '../support/session.ts';
import { play } from './play/games.ts';

const FILES = { referenceAt: async (path) => referenceTyped(path, {}), writeFile: writeTyped };
const board = (request = {}, services = {}) =>
  openSession({ to: 'analyse', ...request }, { isPiped: true, ...FILES, ...services });
const movetext = async (session) => (await session.type('pgn')).split('\n\n')[1].replace(/\s+/g, ' ').trim();
const fenAfter = (moves: string) => makeFen(gameOf(moves).position);

function fileWith(text: string, name = 'study.pgn') {
  const path = join(tempFolder(), name);
  writeFileSync(path, text);
  return path;
}

describe('editing', () => {
  test('moves for both sides make a game, and another move a variation, which nests', async () => {
    const session = await board();
    await session.type('1. e4 e5 2. Nf3 Nc6', 'previous 3', 'c5 Nf3', 'previous', 'c3');
    expect(await movetext(session)).toBe('1. e4 e5 ( 1... c5 2. Nf3 ( 2. c3 ) ) 2. Nf3 Nc6 *');
    await session.type('promote', 'promote');
    expect(await movetext(session)).toBe('1. e4 c5 ( 1... e5 2. Nf3 Nc6 ) 2. c3 ( 2. Nf3 ) *');
    await session.type('previous', 'delete');
    expect(await movetext(session)).toBe('1. e4 e5 2. Nf3 Nc6 *');
  });

  test('a line that starts at an earlier number is played from there, and a result ends a scoresheet', async () => {
    const session = await board();
    await session.type('1.e4 e5 2.Nf3 Nc6 3.Bb5 1-0', '2... d6 3. d4');
    expect(await movetext(session)).toBe('1. e4 e5 2. Nf3 Nc6 ( 2... d6 3. d4 ) 3. Bb5 1-0');
  });

  test('a later number goes there, in the main line if the variation is too short, and one past the end is refused', async () => {
    const session = await board();
    await session.type('1.e4 e5 2.Nf3 Nc6 3.Bb5', 'first', '2. f4', '3. Bc4');
    expect(await session.type('20. a3')).toContain('has not reached move 20');
    expect(await movetext(session)).toBe('1. e4 e5 2. Nf3 ( 2. f4 ) 2... Nc6 3. Bb5 ( 3. Bc4 ) *');
  });

  test("a diagram's moves may have the numbers of its game, and braces in a comment become brackets", async () => {
    const session = await board();
    await session.type('setup Kg1 Rf1 / Kg8', '23. Rf2', '23... Kg7', 'comment a {b} c');
    expect(await movetext(session)).toBe('1. Rf2 Kg7 { a (b) c } *');
  });

  test('a line with an illegal move is refused whole, and says where', async () => {
    const session = await board();
    expect(await session.type('e4 e5 Ke3')).toContain('After e4 e5: ');
    expect(await movetext(session)).toBe('*');
  });

  test('comments, marks, arrows, tags and the result are written, and each edit can be undone and made again', async () => {
    const session = await board();
    const edits = [
      'e4',
      'comment Best by test',
      'mark !?',
      'mark +=',
      'mark !',
      'arrow g1f3',
      'circle d5 red',
      'tag white Anna K',
      'result 1-0',
    ];
    const states = [await session.type('pgn')];
    for (const line of edits) states.push(await session.type(line, 'pgn'));
    expect(await movetext(session)).toBe('1. e4 $1 $14 { Best by test } { [%csl Rd5] [%cal Gg1f3] } 1-0');
    expect(states.at(-1)).toContain('[White "Anna K"]');
    await session.type('back');
    expect(session.view().board.shapes.map(({ role }) => role)).toEqual(['danger', 'suggestion']);
    for (const earlier of states.slice(0, -1).toReversed()) expect(await session.type('undo', 'pgn')).toBe(earlier);
    expect(await session.type('undo')).toContain('no edit to undo');
    expect(await session.type(...edits.map(() => 'redo'), 'pgn')).toBe(states.at(-1));
  });

  test('a new comment keeps the clock time, and an arrow that is drawn twice is rubbed out', async () => {
    const session = await board({ words: fileWith('1. e4 { old [%clk 0:05:00] [%cal Gd2d4] } *') });
    await session.type('next', 'comment new', 'arrow d2d4');
    expect(await movetext(session)).toBe('1. e4 { new } { [%clk 0:05:00] } *');
  });

  test("moves are typed in the player's own letters", async () => {
    const session = await board();
    await session.type('letters de', '1. Sf3 Sf6 2.g3 g6 3.Lg2');
    expect(session.fen()).toBe(fenAfter('Nf3 Nf6 g3 g6 Bg2'));
  });
});

describe('keeping', () => {
  test('each edit is on disk before the next line, and the next start goes back to it', async () => {
    const home = tempFolder();
    await (await board({}, { store: openStore(home) })).type('e4 c5', 'comment Sharp.');
    const again = await board({}, { store: openStore(home) });
    expect(again.greeting).toContain('After 1... c5.');
    expect(await movetext(again)).toBe('1. e4 c5 { Sharp. } *');
    await again.type('new', 'd4');
    expect(await again.type('studies')).toMatch(/1\. Analysis.*\n2\. Analysis/);
  });

  test('two windows that edit one study both keep their work', async () => {
    const home = tempFolder();
    await (await board({}, { store: openStore(home) })).type('e4');
    let time = 0;
    const date = () => new Date(2027, 0, 1, 0, 0, time++);
    const [first, second] = [
      await board({}, { store: openStore(home), date }),
      await board({}, { store: openStore(home), date }),
    ];
    await first.type('e5');
    expect(await second.type('c5')).toContain('Both versions are kept');
    expect(await openStore(home).studies.list()).toHaveLength(2);
  });

  const LICHESS = `[Event "Study: One"]\n[ChapterName "One"]\n\n{ Start [%csl Ge4] } 1. e4 { [%cal Ge2e4,Rd7d5] [%eval 0.3] } e5 $146 (1... c5 $5) *\n\n`;
  const BROKEN = '[Event "Broken"]\n\n1. e4 e5 2. Ke3 { a note that must not be lost } *\n\n';
  const CHESSBASE =
    '[Event "Three"]\n[Annotator "Bo"]\n\n{[%evp 0,2,20,31,25]} 1. d4 $1 {[#] [%emt 0:00:05]} d5 (1... Qq9 {dropped}) 1/2-1/2\n';

  test('a file opens as chapters, and is saved with all that it held, whether or not we could read it', async () => {
    const path = fileWith(LICHESS + BROKEN + CHESSBASE);
    const session = await board({ words: path });
    expect(session.greeting).toMatch(/3 games.*game 2, line 8/);
    expect(await session.type('chapters')).toMatch(/1\. One: 1 move\n2\. Not readable.*\n3\. Three/);
    expect(await session.type('chapter 2')).toContain("can't be read");
    await session.type('save');
    expect([readFileSync(path, 'utf8'), readdirSync(join(path, '..'))]).toEqual([
      LICHESS + BROKEN + CHESSBASE,
      ['study.pgn'],
    ]);

    expect(await session.type('latest', 'Nf3', 'save')).toContain('study.pgn.bak');
    const saved = readFileSync(path, 'utf8');
    expect(saved.endsWith(BROKEN + CHESSBASE)).toBe(true);
    const [[{ game: before }], [{ game: after }]] = [parsePgn(LICHESS), parsePgn(saved)];
    expect([after.comments, after.moves.slice(0, 2)]).toEqual([before.comments, before.moves]);
  });

  test('edits that were not saved to a file come back with it, unless it has changed', async () => {
    const [path, store] = [fileWith('1. e4 *\n'), memoryStore()];
    await (await board({ words: path }, { store })).type('next', 'e5');
    expect(await movetext(await board({ words: path }, { store }))).toBe('1. e4 e5 *');
    writeFileSync(path, '1. d4 *\n');
    expect(await movetext(await board({ words: path }, { store }))).toBe('1. d4 *');
  });

  test('a file that cannot be written is named, and the work stays', async () => {
    const session = await board();
    expect(await session.type('e4', `save ${join(tempFolder(), 'no', 'x.pgn')}`)).toContain('no such folder');
    expect(await movetext(session)).toBe('1. e4 *');
  });
});

describe('the position editor', () => {
  test.each([
    ['setup Kg1 Rf1 a2 / Kg8 Qc6 black', '6k1/8/2q5/8/8/8/P7/5RK1 b - - 0 1'],
    ['setup ke1, rh1, Pe5 / Ke8 Ra8 d5 ep d6', 'r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 1'],
    ['setup Ke1 Rh1 / Ke8 Ra8 castling q', 'r3k3/8/8/8/8/8/8/4K2R w q - 0 1'],
    ['setup 8/8/8/4k3/8/8/4P3/4K3 b', '8/8/8/4k3/8/8/4P3/4K3 b - - 0 1'],
  ])('%s', async (line, fen) => {
    expect(await (await board()).type(line, 'fen')).toBe(`${fen}\n`);
  });

  test.each([
    ['setup Kg1 / Qc6', /impossible.*king/],
    ['setup Kg1 Rg2 / Kg8', /impossible.*check/],
    ['setup Kg1 a8 / Kg8', /impossible.*pawn/],
    ['setup Kg1 Rg1 / Kg8', /two pieces on g1/],
    ['setup Kg1 Xa2 / Kg8', /"Xa2" is not a piece/],
    ['setup Kg1 Kg8', /slash/],
  ])('%s says why not', async (line, cause) => {
    const session = await board();
    expect(await session.type(line)).toMatch(cause);
    expect(session.fen()).toBe(fenAfter(''));
  });

  test('pieces are placed and removed by square, and the game that was there becomes a chapter', async () => {
    const session = await board();
    await session.type('e4', 'setup', 'clear', 'white Kg1 a2', 'black', 'queen', 'put c6 d6', 'put d6');
    expect(await session.type('done')).toContain('impossible');
    expect(await session.type('Kg8', 'turn black', 'done')).toContain('as chapter 2');
    expect(session.fen()).toBe('6k1/8/2q5/8/8/8/P7/6K1 b - - 0 1');
    expect(await session.type('play club')).toContain('You play Black against the computer at Club');
  });
});

describe('the engine', () => {
  const services = { ...QUICK_SERVICES };

  test("`lines` gives three, each with the coach's reason and a score as White sees it", async () => {
    const session = await board({}, services);
    const lines = (await session.type('e4 e5 Qh5 Nf6 d3', 'lines')).trim().split('\n');
    expect(lines).toHaveLength(3);
    expect(lines[0]).toMatch(/^-\d+\.\d\d 3\.\.\. Nxh5.*: .*queen/);
    await session.type(session.view().panel.blocks[0].steps[0]);
    expect(session.fen()).toBe(fenAfter('e4 e5 Qh5 Nf6 d3 Nxh5'));
  });

  test('the coach can be asked', async () => {
    const session = await board({}, services);
    expect(await session.type('e4 e5 Qh5 Nc6 Bc4', 'threat')).toContain('Qxf7#');
    expect(await session.type('what if Nf6')).toContain('Qxf7#');
  });
});

test('it opens from a game at the same position, counts as a hint, and `back` returns', async () => {
  const game = await play({ replies: 'e5', services: { isPiped: true } });
  await game.type('e4', 'previous', 'A');
  expect([game.view().title, game.fen()]).toEqual([expect.stringMatching(/^Analysis/), fenAfter('e4')]);
  await game.type('c5', 'back', 'back');
  expect([game.view().title, game.store.games.unfinished().hints]).toEqual(['Game', 1]);
});

test("the explorer counts the player's games by any move order, and leads to them", async () => {
  const store = memoryStore();
  const games = [
    pgnText({ White: 'Al', Black: 'Bo', Result: '1-0' }, '1. d4 d5 2. c4 e6 3. Nc3'),
    pgnText({ White: 'Cy', Black: 'Al', Result: '0-1' }, '1. c4 e6 2. d4 d5 3. Nf3 Nf6'),
  ];
  await importText(store, games.join('\n'));
  store.names.add('al');
  const session = await board({}, { store });
  expect(await session.type('d4 e6 c4 d5', 'explore')).toMatch(
    /2 games reached[\s\S]*Nc3[\s\S]*Nf3|2 games reached[\s\S]*Nf3[\s\S]*Nc3/,
  );
  expect(await session.type('explore black')).toMatch(/as Black: 1 game [\s\S]*Cy - Al/);
  await session.type('game 1');
  expect([session.fen(), await movetext(session)]).toEqual([
    fenAfter('c4 e6 d4 d5'),
    expect.stringMatching(/^1\. c4 e6/),
  ]);
});
