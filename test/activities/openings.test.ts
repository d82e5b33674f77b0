import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bookLines, FAMILIES, familyOf } from '../../src/activities/openings/lines.ts';
import { openOpenings } from '../../src/activities/openings/openings.ts';
import { BOOK_ENTRIES } from '../../src/book/entries.ts';
import { makeSanLine } from '../../src/chess/notation/san.ts';
import { COLORS } from '../../src/chess/rules/piece.ts';
import { MOST_LINES } from '../../src/records/repertoire-import.ts';
import { openStore } from '../../src/store/open.ts';
import { QUICK_SERVICES } from '../support/engine.ts';
import { preloading, runProgram, tempFolder } from '../support/program.ts';
import { openSession } from '../support/session.ts';

const REPERTOIRE = `[Event "Mine"]

1. e4 {Take the centre. [%csl Ge4]} e5 (1... c5 2. c3 {The Alapin.} d5) (1... e6 2. d4) 2. Nf3 (2. Qh5? Nc6) (2. Bc4) *

[Event "More"]

1. e4 e5 2. Nf3 Nc6 3. d4 *
`;

async function openTrainer(overrides = {}) {
  const world = { files: { 'mine.pgn': REPERTOIRE }, day: 1 };
  const session = await openSession(openOpenings, {
    ...QUICK_SERVICES,
    date: () => new Date(2026, 0, world.day),
    openFile: async (name) => ({ name, chunks: [Buffer.from(world.files[name])] }),
    ...overrides,
  });
  const lines = async () =>
    (await session.store.repertoires.list()).flatMap((repertoire) =>
      repertoire.lines.map(({ game }) => makeSanLine(game.start, game.moves).join(' ')),
    );
  return { ...session, world, lines };
}

test("every family has lines for both sides, each ending with the player's move", () => {
  for (const family of FAMILIES) {
    for (const side of COLORS) {
      const lines = bookLines(
        BOOK_ENTRIES.filter((entry) => familyOf(entry) === family),
        side,
      );
      expect(new Set(lines.map(({ game }) => game.position.turn)), family).toEqual(new Set([side ^ 1]));
    }
  }
});

test('a new book line is shown move by move, with the idea of the opening', async () => {
  const { type } = await openTrainer();
  expect(await type('najdorf')).toContain('Which side do you play?');
  expect(await type('black')).toContain('Play c5.');
  expect(await type('c5')).toMatch(/1\.\.\. c5, Sicilian Defence: .+\n.*Nf3.*\nPlay d6\./);
  expect(await type('done', 'gambit')).toContain('1. Benko Gambit');
});

test('variations and games are merged into lines, without the moves that are marked bad', async () => {
  const { type, lines } = await openTrainer();
  expect(await type('import mine.pgn', 'white')).toContain('Imported mine, as White: 4 lines. Left out: 1 move');
  expect(await lines()).toEqual(['e4 e5 Nf3 Nc6 d4', 'e4 e5 Bc4', 'e4 c5 c3', 'e4 e6 d4']);
  expect(await type('mine', 'e4')).toContain("1. e4, King's Pawn Game: Take the centre.\n");
});

test('a deviation is corrected, with its refutation if it has one; another line of the repertoire is followed', async () => {
  const { type, sans } = await openTrainer();
  expect(await type('import mine.pgn white', 'mine', 'd4')).toContain('This line goes on with e4.');
  expect(await type('e4', 'Ba6')).toMatch(/^Not Ba6: .*xa6.* This line goes on with Nf3\./);
  expect(await type('Bc4')).toContain('Line complete, with a miss');
  expect(sans()).toBe('e4 e5 Bc4');
});

test('a missed line comes back sooner than a known one', async () => {
  const { type, world } = await openTrainer();
  expect(await type('import mine.pgn white', 'mine', 'e4', 'Nf3', 'd4')).toMatch(
    /from memory: It comes back in \d days/,
  );
  expect(await type('next', 'next', 'e4', 'hint', 'hint', 'c3')).toContain('with a miss: It comes back tomorrow');
  expect(await type('done', 'review')).toContain('No line is due. The next comes tomorrow.');
  world.day++;
  expect(await type('review')).toContain('Line 1 of 1');
  expect(await type('e4', 'c3')).toContain('from memory');
});

test('importing again keeps the schedule of the lines that stay, and deleting takes the rest', async () => {
  const { type, world, store, lines } = await openTrainer();
  await type('import mine.pgn white', 'mine', 'e4', 'Nf3', 'd4', 'next', 'e4', 'Bc4', 'done');
  world.files['mine.pgn'] = '1. e4 e5 2. Bc4 *\n\n1. e4 e5 2. Ke3 *';
  expect(await type('import mine.pgn white')).toContain('"mine" is left as it was');
  world.files['mine.pgn'] = '1. e4 e5 2. Bc4 *';
  expect(await type('import mine.pgn white')).toContain('Replaced');
  expect(await store.openingCards.schedules()).toHaveLength(1);
  await type('delete mine', 'no');
  expect(await lines()).toHaveLength(1);
  await type('delete mine', 'yes');
  expect([await lines(), await store.openingCards.schedules()]).toEqual([[], []]);
});

test("a file's names and comments stay text", async () => {
  const { type, world } = await openTrainer();
  world.files['../a\x1b[2J.pgn'] = '1. e4 {\x1b]0;x\x07 hello} *';
  const said = (await type('import ../a\x1b[2J.pgn white')) + (await type('train a?[2J', 'e4'));
  expect(said).toContain('?]0;x? hello');
  expect(said).not.toContain('\x1b');
});

test('a file with too many lines, or none, is refused', async () => {
  const { type, world, lines } = await openTrainer();
  const steps = [...'abcdefgh'].map((file) => (rank: number) => file + rank);
  const games = steps.flatMap((a) =>
    steps.flatMap((b) =>
      steps.flatMap((c) => steps.filter((d) => c !== a && d !== b).map((d) => `${a(3)} ${b(6)} ${c(3)} ${d(6)} *`)),
    ),
  );
  world.files['mine.pgn'] = games.join('\n\n');
  expect(await type('import mine.pgn black')).toContain(`more than ${MOST_LINES} lines`);
  world.files['mine.pgn'] = '1. e4 *';
  expect(await type('import mine.pgn black')).toContain('no readable line with a move for Black');
  expect(await lines()).toEqual([]);
});

test('a guest is neither offered an import nor allowed one', async () => {
  const { type, greeting, view } = await openTrainer({ openFile: undefined, isGuest: true });
  expect(greeting).not.toContain('import');
  expect(view().commands.map(({ name }) => name)).not.toContain('import');
  expect(await type('import mine.pgn white')).toContain('not open to a guest');
});

test('the command imports what it can read, says what it cannot, and keeps it on disk', async () => {
  const home = tempFolder();
  const file = join(home, 'French.pgn');
  writeFileSync(file, '1. e4 e6 2. d4 d5 *\n\n1. e4 e6 2. Ke3 *\n');
  const { code, stdout, stderr } = await runProgram(['learn', '--import', file, '--color', 'black'], { home });
  expect([code, stdout]).toEqual([1, 'Imported French, as Black: 1 line. 1 game could not be read.\n']);
  expect(stderr).toContain('game 2, line 3');
  expect(await openStore(home).repertoires.list()).toMatchObject([{ name: 'French' }]);
  expect((await runProgram(['learn', '--import', file], { home })).code).toBe(2);
});

test('on a terminal, the command shows its progress through a packed file', async () => {
  const home = tempFolder();
  const file = join(home, 'French.pgn.gz');
  writeFileSync(file, gzipSync('1. e4 e6 2. d4 d5 *\n'));
  const env = { ...preloading('process.stderr.isTTY = true'), TERM: 'xterm' };
  const { stdout, stderr } = await runProgram(['learn', '--import', file, '--color', 'black'], { home, env });
  expect(stdout).toBe('Imported French, as Black: 1 line.\n');
  expect(stderr).toContain('100% Reading');
});

test('an import keeps every comment on a move, whole', async () => {
  const { type, world, store } = await openTrainer();
  const long = 'word '.repeat(500).trim();
  world.files['mine.pgn'] = `1. e4 {${long}} *\n\n1. e4 {Again.} *\n\n1. e4 {Again.} *`;
  await type('import mine.pgn white');
  expect((await store.repertoires.list())[0].lines[0].notes).toEqual([`${long} Again.`]);
});

test('a line that transposes into another goes on as that one does, and a repetition ends', async () => {
  const { type, world, lines } = await openTrainer();
  world.files['mine.pgn'] = '1. d4 d5 (1... e6 2. c4 d5) (1... Nf6 2. Nf3 Ng8 3. Ng1) 2. c4 e6 3. Nc3 Nf6 4. Bg5 *';
  await type('import mine.pgn white');
  expect(await lines()).toEqual(['d4 d5 c4 e6 Nc3 Nf6 Bg5', 'd4 e6 c4 d5 Nc3 Nf6 Bg5', 'd4 Nf6 Nf3 Ng8 Ng1']);
});
