import { expect, test } from 'vitest';
import { spellMoves } from '../../../src/tui/line/spoken.ts';

test.each([
  ['Nxe5+', 'knight takes e5, check'],
  ['Rad1 and R1d2', 'rook from a to d1 and rook from 1 to d2'],
  ['exd8=Q#', 'e-pawn takes d8, promotes to queen, checkmate'],
  ['O-O-O, then O-O.', 'castles queenside, then castles kingside.'],
  ['Nd5?? drops the bishop on c4.', 'knight to d5 (blunder) drops the bishop on c4.'],
])('%s', (text, spoken) => {
  expect(spellMoves(text)).toBe(spoken);
});

test.each(['Type `Nf3`.', 'the a1-h8 diagonal', 'Be careful: 1-0', 'ECO B12'])('"%s" is left alone', (text) => {
  expect(spellMoves(text)).toBe(text);
});
