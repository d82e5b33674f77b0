import { expect, test } from 'vitest';
import { parseFen } from '../../../src/chess/notation/fen.ts';
import { matingPatternOf } from '../../../src/coach/ideas/mating-patterns.ts';
import { testIdea } from './cases.ts';

// Each pattern, and a mate much like it that is not the pattern.
test.each([
  [
    'scholar',
    'r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR',
    'r1bqkb1r/pppp1Qpp/2n5/4p1N1/4P3/8/PPPP1PPP/RNB1KB1R',
  ],
  ['fool', 'rnbqkbnr/ppppp2p/5p2/6pQ/4P3/8/PPPP1PPP/RNB1KBNR', 'rnbqkbnr/pppp3p/5p2/2B3pQ/4P3/8/PPPP1PPP/RN2KBNR'],
  ['arabian', '7k/7R/5N2/8/8/8/8/K7', '6rk/7R/8/6N1/8/8/8/K7'],
  ['anastasia', '8/4N1pk/8/7R/8/8/8/K7', '8/5Kpk/8/7R/8/8/8/8'],
  ['hook', '4R3/4kp2/5N2/4P3/8/8/2B5/K7', '4R3/3pkp2/3p1N2/8/8/8/1B6/K7'],
  ['boden', '2kr4/3p4/B7/8/5B2/8/8/K7', '1bkr4/2pp4/B7/8/8/8/8/K7'],
  ['two-bishops', '7k/7p/8/3BB3/8/8/8/K7', '6bk/7p/8/4B3/8/8/8/K7'],
  ['opera', '3Rk3/5p2/8/6B1/8/8/8/K7', '3Rk3/4pp2/2N5/8/8/8/8/K7'],
  ['greco', '7k/6p1/8/7Q/2B5/8/8/K7', '7k/4N1p1/8/7Q/8/8/8/K7'],
  ['pillsbury', '5rk1/5p1p/8/8/8/8/1B6/K5R1', '5rkr/5p1p/8/8/8/8/8/K5R1'],
  ['morphy', '7k/7p/5B2/8/8/8/8/K5R1', '7k/5K1p/5B2/8/8/8/8/8'],
  ['corner', '7k/5N1p/8/8/8/8/8/K5R1', '6rk/5Npp/8/8/8/8/8/K7'],
  ['damiano', '5rk1/6pQ/6P1/8/8/8/8/K7', '5rk1/5ppQ/8/8/8/3B4/8/K7'],
  ['lolli', '6k1/5pQp/5Pp1/8/8/8/8/K7', '6k1/5pQp/6p1/8/8/8/1B6/K7'],
  ['epaulette', '3rkr2/8/4Q3/8/8/8/8/K7', '3rk3/8/4Q2B/8/8/8/8/K7'],
  ['dovetail', '8/8/4p3/3pk3/5Q2/6P1/8/K7', '8/8/4p3/4k3/2P2Q2/6P1/8/K7'],
  ['swallows-tail', '3r1r2/4k3/R3Q3/8/8/8/8/K7', '3r4/4k3/R3Q2B/8/8/8/8/K7'],
  ['blind-swine', '5rk1/6RR/8/8/8/8/8/K7', '5rkr/6Rp/7P/8/8/8/8/K6R'],
  ['ladder', 'R5k1/1R6/8/8/8/8/8/K7', 'R5k1/8/6K1/8/8/8/8/8'],
])('%s', (pattern, hit, miss) => {
  const [mate, other] = [hit, miss].map((board) => parseFen(`${board} b - - 0 4`));
  expect(matingPatternOf(mate)?.pattern).toBe(pattern);
  expect(other.isCheckmate()).toBe(true);
  expect(matingPatternOf(other)?.pattern).not.toBe(pattern);
});

testIdea('mate', {
  hits: [['5r1k/1p2Nppp/8/2R4Q/8/8/5PPP/6K1 w - - 0 1', 'Qxh7+', "It ends in Anastasia's mate: the knight on e7"]],
  misses: [['5r1k/1p3ppp/8/2R4Q/8/8/5PPP/6K1 w - - 0 1', 'Qxh7+', 'no knight']],
});
