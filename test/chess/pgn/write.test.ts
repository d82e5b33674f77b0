import { expect, test } from 'vitest';
import { clockCommand, evalCommand } from '../../../src/chess/pgn/commands.ts';
import { makePgn } from '../../../src/chess/pgn/write.ts';
import { treeOf } from '../../../src/chess/tree/tree.ts';
import { gameOf } from '../../support/games.ts';
import { onlyGame } from './reading.ts';

test('the seven tags come first, the rest in ASCII order, and a blank line follows each part', () => {
  const tags = { WhiteElo: '1500', Result: '0-1', ECO: 'A00', White: 'A "B" \\', EventDate: '2024.??.??' };
  expect(makePgn(treeOf(gameOf('f3 e5 g4 Qh4'), tags))).toBe(String.raw`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" \\"]
[Black "?"]
[Result "0-1"]
[ECO "A00"]
[EventDate "2024.??.??"]
[WhiteElo "1500"]

1. f3 e5 2. g4 Qh4# 0-1

`);
});

test('another start gets FEN and SetUp, and Chess960 its Variant', () => {
  const fen = '1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 b KQkq - 0 9';
  const { tags } = onlyGame(makePgn(treeOf(gameOf('O-O', fen)))).game;
  expect(Object.fromEntries(tags)).toMatchObject({
    SetUp: '1',
    Variant: 'Chess960',
    FEN: expect.stringMatching(/ 0 9$/),
  });
});

test('lines are under 80 characters, and none starts with what would be an escape or a tag', () => {
  const lines = makePgn(onlyGame(`1. e4 {${'a % [b] [%clk 0:05:00] cc '.repeat(60)}} *`).game)
    .split('\n\n')[1]
    .split('\n');
  expect(lines.length).toBeGreaterThan(15);
  expect(lines.filter((line) => line.length > 79 || /^[%[ ]| $|%clk$/.test(line))).toEqual([]);
});

test('a line takes as many tokens as fit, even if that parts a move from its number', () => {
  const [first, second] = makePgn(treeOf(gameOf('Nf3 Nf6 Ng1 Ng8 '.repeat(4))))
    .split('\n\n')[1]
    .split('\n');
  expect([first.length, first.slice(-13), second]).toEqual([79, '7. Nf3 Nf6 8.', 'Ng1 Ng8 *']);
});

test('no text breaks out of its tag or comment', () => {
  const text = '"]\n[Result "1-0"]\n} 1. d4 \x1b[2J\x9b';
  const game = { ...treeOf(gameOf('e4'), { White: text, 'A"]\n[B': 'x' }), comments: [text] };
  const written = makePgn(game);
  expect(written.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  const read = onlyGame(written).game;
  expect([read.tags.size, read.tags.get('Result'), read.moves]).toEqual([8, '*', game.moves]);
});

test('clocks and scores are written as the sites write them', () => {
  expect([298_550, 3_600_000, -5].map(clockCommand)).toEqual(['[%clk 0:04:58.5]', '[%clk 1:00:00]', '[%clk 0:00:00]']);
  expect([{ cp: -5 }, { mate: 3 }].map(evalCommand)).toEqual(['[%eval -0.05]', '[%eval #3]']);
});

test.each(['', ' '])('drawings chained by %j, however long, keep to the width and lose no arrow', (gap) => {
  const arrows = [...'abcdefgh'].flatMap((file) => [3, 4, 5, 6].map((rank) => `G${file}2${file}${rank}`));
  const chain = ['[%csl Ga1,Rb2,Yc3,Bd4]', `[%cal ${arrows.slice(0, 8)}]`, '[%clk 0:05:00]', `[%cal ${arrows}]`];
  const text = makePgn(onlyGame(`1. e4 {${chain.join(gap)}} *`).game);
  const lines = text.split('\n\n')[1].split('\n');
  expect(lines.filter((line) => line.length > 79 || /^[%[ ]/.test(line))).toEqual([]);
  expect(text.match(/G\w{4}/g)).toEqual([...arrows.slice(0, 8), ...arrows]);
  expect(makePgn(onlyGame(text).game)).toBe(text);
});
