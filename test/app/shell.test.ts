import { expect, test } from 'vitest';
import { textBlock } from '../../src/app/effects.ts';
import type { View } from '../../src/app/view.ts';
import { PRINCIPLES } from '../../src/engine/eval/principles.ts';
import { playTwo } from '../activities/play/games.ts';
import { gameOf } from '../support/games.ts';

const open = () => playTwo({ game: gameOf('e4 e5 Nf3 d6 Bb5 Nc6 Nxe5') });

test.each([
  ['last', 'White played Nxe5, from f3 to e5. Black to move.'],
  ['moves', '1. e4 e5 2. Nf3 d6 3. Bb5+ Nc6 4. Nxe5'],
  ['legal d6', 'd5, dxe5'],
  ['legal c6', 'No legal moves from c6.'],
  ['where knights', 'White: knights on b1 and e5.\nBlack: knights on c6 and g8.'],
  ['where is the black Q', 'Black: queen on d8.'],
  ['rank 5', 'Rank 5: white bishop on b5, white knight on e5.'],
  ['rank 3', 'Rank 3: empty.'],
  ['file E', 'File e: white king on e1, white pawn on e4, white knight on e5, black king on e8.'],
  ['attackers e5', 'White knight on e5. Attacked by black knight on c6 (pinned) and black pawn on d6. Not defended.'],
  ['square h3', 'h3 is empty. Attacked by white pawn on g2 and black bishop on c8.'],
  ['material', 'White has taken 1 pawn. White leads by 1 point.'],
  ['clock', 'There is no clock.'],
  ['fen', 'r1bqkbnr/ppp2ppp/2np4/1B2N3/4P3/8/PPPP1PPP/RNBQK2R b KQkq - 0 4'],
  ['rank 9', 'Try it like this: "rank 4".'],
  ['where dragon', 'Try it like this: "where white knights".'],
])('%s', async (line, answer) => {
  expect(await (await open()).type(line)).toBe(`${answer}\n`);
});

test('away from a board, no letter is a key, so that a name can start with any', async () => {
  const keysIn = ({ commands }: View) => commands.flatMap(({ key }) => key ?? []);
  const game = await open();
  expect(keysIn(game.view())).toEqual(expect.arrayContaining(['F', 'M']));
  await game.type('tournament');
  expect(keysIn(game.view())).toEqual(['?']);
});

test('the board is drawn from the side at the bottom, or listed in words', async () => {
  const game = await open();
  expect(await game.type('board')).toMatch(/^8 {2}r \. b q k b n r\n/);
  expect(await game.type('flip', 'board')).toMatch(/^1 {2}R \. \. K Q B N R\n/);
  expect(await game.type('words', 'board')).toMatch(/^White: king on e1; queen on d1; rooks on a1 and h1;/);
});

test('with words on, moves are spelt out but FEN and PGN are not', async () => {
  const game = await open();
  expect(await game.type('words on', 'last')).toContain('knight takes e5');
  expect(await game.type('pgn')).toContain('3. Bb5+ Nc6 4. Nxe5');
});

test('help and the menu both list every command, and a move still works from either', async () => {
  const game = await open();
  const names = game.view().commands.map(({ name }) => name);
  const help = await game.type('?');
  expect(names.filter((name) => !help.includes(`\n${name} `))).toEqual([]);
  await game.type('menu');
  expect([...game.view().menu.rows.map(({ command }) => command), 'menu'].sort()).toEqual(names.sort());
  expect(await game.type('dxe5')).toContain('Black plays dxe5.');
  expect(game.view().board).toBeDefined();
});

test('the rules, the values and every principle can be read', async () => {
  const game = await open();
  expect(await game.type('rules')).toMatch(/En passant[\s\S]*Castling/);
  expect(await game.type('values')).toMatch(/Rook +R +5/);
  const text = await game.type('principles');
  expect(Object.values(PRINCIPLES).filter(({ idea }) => !text.includes(idea))).toEqual([]);
});

test('the settings page stays open as its switches are turned', async () => {
  const game = await open();
  await game.type('settings', 'highlight off');
  expect(game.view().menu.rows.find(({ label }) => label === 'Mark the last move').selected).toBe(1);
  await game.type('back');
  expect(game.view().board.lastMove).toBeUndefined();
});

test("a coach's remark is shown as text, though it has a kind of its own", () => {
  const remark = { text: 'Castle soon.', kind: 'castle-early' };
  expect(textBlock(remark).kind).toBe('text');
});
