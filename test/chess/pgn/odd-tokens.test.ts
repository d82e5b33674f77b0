import { expect, test } from 'vitest';
import { makePgn } from '../../../src/chess/pgn/write.ts';
import { gistOf, gists, onlyGame } from './reading.ts';

const OPENING = '1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5';
const ENDING = '[FEN "8/8/3k4/8/8/3K4/6P1/7R w - - 0 58"] 58. Rh5 Ke6';

test.each([
  [`[Result "0-0"] ${OPENING} 0-0`, `${OPENING} { Result: 0-0 } *`, 'neither a win nor a draw'],
  [`${OPENING} 0-0`, `${OPENING} { Result: 0-0 } *`, 'neither a win nor a draw'],
  [`[Result "0-0"] ${OPENING} 4. 0-0 0-0 0-0`, `${OPENING} 4. O-O O-O { Result: 0-0 } *`, 'neither'],
  ['[Result "0-0"]\n\n0-0', '{ Result: 0-0 } *', 'neither'],
  ['[Result "1/2-0"] 1. c4 1/2-0', '1. c4 { Result: 1/2-0 } *', 'neither'],
  ['1. c4 0-1/2', '1. c4 { Result: 0-1/2 } *', 'neither'],
  ['1. c4 0–½', '1. c4 { Result: 0-1/2 } *', 'neither'],
  ['[Result "-/-"]\n\n-/-', '{ Result: -/- } *', 'neither'],
  ['1. e4 (1. d4 Ke2 {a} 2. c4 (2. Nf3)) (1. c4) e5 *', '1. e4 ( 1. d4 ) ( 1. c4 ) 1... e5 *', '1... Ke2 is illegal'],
  ['1. e4 (1. d4 d5 (1... e9) 2. c4) *', '1. e4 ( 1. d4 d5 2. c4 ) *', '"e9" is not a move'],
  ['1. e4 f5 2. Qh5+ g6 (2... -- 3. Qxe8) *', '1. e4 f5 2. Qh5+ g6 *', 'passes the turn while in check'],
  [`${ENDING} 59. Ke4 Kd5 {[%clk 0:00:01]} {Resigns} 1-0`, '58. Rh5 Ke6 59. Ke4 { Resigns } 1-0', 'electronic board'],
  [`${ENDING} 59. Ke5 Kd4 0-1`, '58. Rh5 Ke6 0-1', 'electronic board'],
  ['1. -- {Black begins} e5 2. e4 *', '{ Black begins } 1... e5 2. e4 *', 'starts with a null move'],
  ['1. -- {a} (1. e4 e5) (1. d4) *', '1. e4 ( 1. -- { a } ) ( 1. d4 ) 1... e5 *', 'starts with a null move'],
  ['[FEN "8/8/8/8/8/8/8/8 w - - 0 1"] {Welcome} *', '{ Welcome } { FEN: 8/8/8/8/8/8/8/8 w - - 0 1 } *', 'only words'],
  ['---\n1. e4 *', '1. e4 *', 'is not PGN'],
])('%j is kept, with a note', (text, gist, note) => {
  const entry = onlyGame(text);
  expect([gistOf(entry), entry.notes]).toEqual([gist, [expect.stringContaining(note)]]);
  expect(gists(makePgn(entry.game))).toEqual([gist]);
});

test.each([
  ['[Result "+/-"]\n\n+/-', '1-0'],
  ['[Result "-:+"] 1. e4 -:+', '1. e4 0-1'],
  ['[White "A"]\n\n-/+', '0-1'],
  ['[Result "1F-0F"]\n\n1F-0F', '1-0'],
  ['1. e4 +/-', '1. e4 $16 *'],
  [`${OPENING} 4. 0-0`, `${OPENING} 4. O-O *`],
  [`${OPENING} 4. d3 0-0`, `${OPENING} 4. d3 O-O *`],
  [`${OPENING} 4.0-0,0-0,5.d3`, `${OPENING} 4. O-O O-O 5. d3 *`],
  ['1. e4 e5 (1... --- 2. d4) (1... <> 2. c4) *', '1. e4 e5 ( 1... -- 2. d4 ) ( 1... -- 2. c4 ) *'],
  ['{a} 1. -- {b} -- {c} *', '{ a } { b } { c } *'],
  ['1.e4 c6 D 2.d4 += *', '1. e4 c6 $201 2. d4 $14 *'],
  ['[FEN "6k1/8/8/8/8/8/8/R5K1 w - - bm Ra8+; id "x"; fmvn 9;"] 9. Ra8+ *', '9. Ra8+ *'],
])('%j is %s', (text, gist) => {
  const entry = onlyGame(text);
  expect([gistOf(entry), entry.notes]).toEqual([gist, []]);
});

test('a game that starts with very many null moves is refused alone', () => {
  expect(gists(`${'-- '.repeat(5000)}*\n\n1. e4 *`)).toEqual([
    expect.stringContaining('more than 200 null'),
    '1. e4 *',
  ]);
});

test.each([`${ENDING} 59. Ke4 Kd5 *`, `${ENDING} 59. Ke4 Kf5 1-0`, `${ENDING} 59. Ke4 Kd5 60. g4 1-0`])(
  'the illegal king move in %s is no signal of a result',
  (text) => expect(gists(text)).toEqual([expect.stringContaining('is illegal')]),
);
