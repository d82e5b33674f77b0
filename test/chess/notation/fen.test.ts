import { expect, test } from 'vitest';
import { makeFen, parseFen } from '../../../src/chess/notation/fen.ts';

test.each([
  ['7K/8/k1P5/7p/8/8/8/8 w', '7K/8/k1P5/7p/8/8/8/8 w - - 0 1'],
  ['  k7/8/8/8/8/8/8/K7\tb  - - 3 0\r\n', 'k7/8/8/8/8/8/8/K7 b - - 3 1'],
  ['r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1', 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1'],
  ['4k3/8/8/8/8/8/8/4K1RR w G - 0 1', '4k3/8/8/8/8/8/8/4K1RR w G - 0 1'],
  ['4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1', '4k3/8/8/8/4P3/8/8/4K3 b - - 0 1'],
  ['k7/8/8/8/8/8/8/K7 w - - bm Ka2; id "a; hmvc 9";', 'k7/8/8/8/8/8/8/K7 w - - 0 1'],
  ['k7/8/8/8/8/8/8/K7 w - - hmvc 7; fmvn 40;', 'k7/8/8/8/8/8/8/K7 w - - 7 40'],
  ['k7/8/8/8/8/8/8/K7 w - - 2 9 ;D1 3 ;D2 9', 'k7/8/8/8/8/8/8/K7 w - - 2 9'],
  ['k7/8/8/8/8/8/8/K7 w - - bm Ka2', 'k7/8/8/8/8/8/8/K7 w - - 0 1'],
  ['k7/8/8/8/8/8/8/K7 w - -;', 'k7/8/8/8/8/8/8/K7 w - - 0 1'],
  ['k7/8/8/8/8/8/8/K7\u00a0b – − 4 9', 'k7/8/8/8/8/8/8/K7 b - - 4 9'],
])('reads %j', (given, written) => {
  expect(makeFen(parseFen(given))).toBe(written);
});

test.each([
  ['', 'it is empty'],
  ['8/8/8 w', 'needs 8 ranks'],
  ['k7/8/8/8/8/8/8/K8 w', 'rank 1 has 9 squares'],
  ['k7/8/8/8/8/8/8/KX6 w', '"X" on rank 1 is not a piece'],
  ['k7/8/8/8/8/8/8/K7 white', 'the side to move'],
  ['k7/8/8/8/8/8/8/K7 w - - x 1', 'the halfmove clock'],
  ['8/8/8/8/8/8/8/Kk6 w', 'the kings are adjacent'],
  ['8/8/8/8/8/8/8/K7 w', 'Black has no king'],
  ['k7/8/8/8/8/8/R7/K7 w', "Black is in check, but it is White's move"],
  ['k7/8/8/8/8/8/8/K6P w', 'a pawn stands on h1, on the first rank'],
  ['k7/8/8/8/8/P7/PPPPPPPP/K7 w', 'White has 9 pawns'],
  ['4k3/8/8/8/8/8/8/4K3 w K', 'no rook on h1'],
  ['4k3/8/8/8/8/8/8/4K3 w - e6', 'no pawn has just passed it'],
])('refuses %j', (fen, cause) => {
  expect(() => parseFen(fen)).toThrow(cause);
});
