import { expect, test } from 'vitest';
import { START_FEN } from '../../../src/chess/notation/fen.ts';
import { faultAfter, testIdea } from './cases.ts';

testIdea('pawn-break', {
  hits: [[START_FEN, 'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4', 'pawn break against the pawn on e5']],
  misses: [[START_FEN, 'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3', 'no pawn is attacked']],
});

testIdea('undermine', {
  hits: [[START_FEN, 'e4 e6 d4 d5 e5 c5', 'undermines the pawn on e5']],
  misses: [[START_FEN, 'e4 e6 d4 d5 e5 Ne7 f4 c5', 'another pawn guards e5']],
});

testIdea('pawn-storm', {
  hits: [['r4rk1/ppqbppbp/3p1np1/8/3BP1PP/2N2P2/PPPQ4/2KR1B1R w - - 0 30', 'h5', 'It hits the pawn on g6']],
  misses: [['2kr3r/ppqbppbp/3p1np1/8/3BP1PP/2N2P2/PPPQ4/2KR1B1R w - - 0 30', 'h5', 'the king is on the other wing']],
});

testIdea('minority-attack', {
  hits: [
    ['r1bqr1k1/pp2bppp/2p2nn1/3p2B1/3P4/2NBPN2/PPQ2PPP/1R3RK1 w - - 0 30', 'b4', 'heads for b5 to hit the pawn on c6'],
  ],
  misses: [['r1bqr1k1/pp2bppp/2p2nn1/3p2B1/3P4/2PB1N2/PPQN1PPP/1R3RK1 w - - 0 30', 'b4', 'three pawns against three']],
});

testIdea('blockade', {
  hits: [
    ['2r3k1/pp3ppp/5n2/8/3P4/6B1/PP3PPP/4R1K1 b - - 0 30', 'Nd5', 'blockades the'],
    ['r3nrk1/pp3ppp/8/2pPp3/2P1P3/3B4/P4PPP/1R3RK1 b - - 0 30', 'Nd6', 'the passed pawn on d5'],
  ],
  misses: [
    ['2r3k1/pp3ppp/5n2/8/3P4/2P3B1/P4PPP/4R1K1 b - - 0 30', 'Nd5', 'a pawn can drive it away'],
    ['r3nrk1/pp3ppp/8/2pP4/2P1P3/3B4/P4PPP/1R3RK1 b - - 0 30', 'Nd6', 'the e-pawn is free to come up'],
  ],
});

testIdea('open-diagonal', {
  hits: [['r2q1rk1/pp3ppp/2n5/8/8/1P3N2/P4PPP/R1B1QRK1 w - - 0 30', 'Bb2', 'all the way to g7']],
  misses: [['r2q1rk1/pp3ppp/2n5/8/3P4/1P3N2/P4PPP/R1B1QRK1 w - - 0 30', 'Bb2', 'its own pawn is in the way']],
});

testIdea('good-trade', {
  hits: [
    ['r2r2k1/pp3ppp/8/8/8/2N5/PP3PPP/3RR1K1 w - - 0 30', 'Rxd8+', 'White is ahead in material'],
    ['r4rk1/pp3ppp/5n2/6B1/8/8/PP3PPP/R4RK1 w - - 0 30', 'Bxf6', 'doubled pawns on the f-file'],
  ],
  misses: [
    ['r2r2k1/pp3ppp/2n5/8/8/2N5/PP3PPP/3RR1K1 w - - 0 30', 'Rxd8+', 'material is level'],
    ['r4rk1/pp1n1ppp/5n2/6B1/8/2N5/PP3PPP/R4RK1 w - - 0 30', 'Bxf6', 'a knight takes back'],
  ],
});

testIdea('keep-pieces', {
  hits: [['8/p4k2/1p2r1p1/7p/7P/6P1/P4K2/4R3 w - - 0 30', 'Rc1', 'with only kings and pawns left, Black wins']],
  misses: [['8/p4k2/4r1p1/7p/7P/1P4P1/P4K2/4R3 w - - 0 30', 'Rc1', 'the trade would win']],
});

test('a trade into a lost pawn ending is a bad one, and into a level one is not', async () => {
  const lost = await faultAfter('8/p4k2/1p2r1p1/7p/7P/6P1/P4K2/4R3 w - - 0 30', 'Rxe6');
  expect(lost).toBe('trades rooks on poor terms. With only kings and pawns left, Black wins.');
  expect(await faultAfter('8/p4k2/4r1p1/7p/7P/6P1/P4K2/4R3 w - - 0 30', 'Rxe6')).toBeUndefined();
});
