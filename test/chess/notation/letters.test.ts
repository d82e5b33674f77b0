import { expect, test } from 'vitest';
import { completionsOf } from '../../../src/chess/notation/completions.ts';
import { parseFen } from '../../../src/chess/notation/fen.ts';
import { inLetters } from '../../../src/chess/notation/letters.ts';
import { makeSan } from '../../../src/chess/notation/san.ts';
import { typedInEnglish } from '../../../src/chess/notation/typed-letters.ts';
import { parseTypedMove } from '../../../src/chess/notation/typed-move.ts';

const POSITION = parseFen('7k/P6p/8/2p1p2Q/3P4/p7/1P6/RN2KB2 w - - 0 1');

test.each([
  ['de', 'Sc3', 'Nc3'],
  ['de', '1. sc3', 'Nc3'],
  ['de', 'Nc3', 'Nc3'],
  ['de', 'LC4', 'Bc4'],
  ['de', 'dxe5', 'dxe5'],
  ['de', 'Dxe5', 'Qxe5+'],
  ['de', 'de2', 'Qe2'],
  ['de', 'd4d5', 'd5'],
  ['de', 'Lxa3', 'illegal'],
  ['de', 'a8=T', 'a8=R+'],
  ['fr', 'Rd1', 'Kd1'],
  ['fr', 'cc3', 'Nc3'],
  ['fr', 'fe2', 'Be2'],
  ['fr', 'a7a8r', 'a8=R+'],
  ['fr', 'a8d', 'a8=Q+'],
  ['es', 'ac4', 'Bc4'],
  ['es', 'a1a2', 'Ra2'],
  ['nl', 'Pc3', 'Nc3'],
  ['nl', 'Pb3', 'illegal'],
] as const)('in %s, %s is %s', (language, typed, wanted) => {
  const read = parseTypedMove(POSITION, typedInEnglish(typed, language, POSITION));
  expect(read.kind === 'move' ? makeSan(POSITION, read.move) : read.kind === 'refused' && read.fault).toBe(wanted);
});

test('prose gets other letters in its moves alone', () => {
  const text = 'Black plays 1...Kg7, Rxe8+ or `e8=Q`; plan B is Ng1-f3 in 8/Kb1B4/8. Choose Q, R, B or N.';
  expect(inLetters(text, 'fr')).toBe(
    'Black plays 1...Rg7, Txe8+ or `e8=D`; plan B is Cg1-f3 in 8/Kb1B4/8. Choose D, T, F or C.',
  );
});

test('completions are in the same letters', () => {
  expect(completionsOf(POSITION, 'S', 'de').map(({ san }) => san)).toEqual(['Sc3', 'Sd2', 'Sxa3']);
  expect(completionsOf(POSITION, 'D', 'de').filter(({ san }) => !san.startsWith('D'))).toEqual([]);
});
