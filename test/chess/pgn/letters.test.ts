import { describe, expect, test } from 'vitest';
import { parsePgn } from '../../../src/chess/pgn/read.ts';
import { gistOf, gists, onlyGame } from './reading.ts';

const SPANISH_GAME = '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6 6. Re1 Qd7 7. Kh1 *';
const written = (letters: string) => SPANISH_GAME.replace(/[KQRBN]/g, (letter) => letters['KQRBN'.indexOf(letter)]);
const notesOf = (text: string, options = {}) =>
  parsePgn(text, options).map((entry) => [gistOf(entry), ...(entry.kind === 'game' ? entry.notes : [])]);

test.each(['KDTLS', 'RDTFC', 'RDTAC', 'KDTLP'])('a game in the letters %s is read without a word', (letters) => {
  expect(notesOf(written(letters))).toEqual([[SPANISH_GAME]]);
});

test.each([
  ['1. d4 Pf6 2. c4 e6 3. Pf3 b6 *', '1. d4 Nf6 2. c4 e6 3. Nf3 b6 *'],
  ['1. d4 d5 2. Cc3 e6 3. e4 *', '1. d4 d5 2. Nc3 e6 3. e4 *'],
  ['1. e4 d5 2. exd5 Dxd5 *', '1. e4 d5 2. exd5 Qxd5 *'],
  ['1. e4 (1. Sg1-f3!) e5 *', '1. e4 ( 1. Nf3 $1 ) 1... e5 *'],
  ['1. d4 e6 2. Sc3 Lb4 3. Ld2 Lxc3 4. bxc3 *', '1. d4 e6 2. Nc3 Bb4 3. Bd2 Bxc3 4. bxc3 *'],
  ['1. e4 e5 2. Re2 *', '1. e4 e5 2. Ke2 *'],
  ['1. e4 { Sf3 kommt } e5 2. Sf3 *', '1. e4 { Sf3 kommt } 1... e5 2. Nf3 *'],
])('%s is %s', (text, gist) => {
  expect(notesOf(text)).toEqual([[gist]]);
});

test.each([
  ['a8=D', 'Q+'],
  ['a8D+', 'Q+'],
  ['a8(T)', 'R+'],
  ['a8=P!', 'N $1'],
  ['a7a8r', 'R+'],
])('the promotion %s', (move, piece) => {
  expect(gists(`[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"] 1. ${move} *`)).toEqual([`1. a8=${piece} *`]);
});

test.each([
  ['1. Pe4 Pe5 2. Nf3 *', '1. e4 e5 2. Nf3 *'],
  ['1. e4 c5 2. d4 Cxd4 *', '1. e4 c5 2. d4 cxd4 *'],
])("a capital that can only be a pawn's, in %s, is not taken in silence", (text, gist) => {
  expect(notesOf(text)).toEqual([[gist, expect.stringMatching(/read as a pawn's move.*--letters/)]]);
});

test('a foreign game is refused for its own fault, in its own letters', () => {
  expect(gists('1. e4 e5 2. Cc3 Cc6 3. Fb6 *')[0]).toMatch(/3\. Fb6 is illegal: .*bishop.*\(read in French letters\)/);
  expect(gists('1. Sf3 d5 2. d3 e6 3. Sd2 *')[0]).toContain('Sbd2 or Sfd2');
});

describe('R as the rook or the king', () => {
  const DOUBTFUL = '[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"]\n1. Rf1 *\n\n';
  const doubt = ['1. Rf1 *', expect.stringContaining('--letters en or --letters fr')];

  test('stays in doubt in a file that does not tell, or tells both', () => {
    expect(notesOf(`${DOUBTFUL}1. e4 *`)).toEqual([doubt, ['1. e4 *']]);
    expect(notesOf(`1. Nf3 *\n\n1. Cf3 *\n\n${DOUBTFUL}`)[2]).toEqual(doubt);
  });

  test.each([
    ['1. Cf3 *\n\n', '1. Kf1 *'],
    ['1. Nf3 *\n\n', '1. Rf1 *'],
  ])('is settled by %j, before or after it, and the order stays', (other, gist) => {
    expect(notesOf(other + DOUBTFUL)).toEqual([['1. Nf3 *'], [gist]]);
    expect(notesOf(`${DOUBTFUL}1. e4 *\n\n${other}`)).toEqual([[gist], ['1. e4 *'], ['1. Nf3 *']]);
  });

  test('is settled by naming the letters', () => {
    expect(notesOf(DOUBTFUL, { letters: 'it' })).toEqual([['1. Kf1 *']]);
    expect(notesOf(DOUBTFUL, { letters: 'en' })).toEqual([['1. Rf1 *']]);
  });
});

test('named letters refuse those of a third language, and still take an export', () => {
  expect(notesOf('1. Cf3 *', { letters: 'de' })[0][0]).toContain('C is not a piece: the letters are K, D, T, L and S');
  expect(notesOf('1. Nf3 *', { letters: 'de' })).toEqual([['1. Nf3 *', expect.stringContaining('read in English')]]);
});

test('moves in other letters are not skipped as a title', () => {
  expect(onlyGame('[White "A"]\n\n1. e4 e5\n\nSf3 Sc6 Lb5 *').game.moves).toHaveLength(5);
});
