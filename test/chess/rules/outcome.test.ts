import { expect, test } from 'vitest';
import { parseFen } from '../../../src/chess/notation/fen.ts';
import { lossOutcome, outcomeOf } from '../../../src/chess/rules/outcome.ts';
import { BLACK, WHITE } from '../../../src/chess/rules/piece.ts';
import { gameOf } from '../../support/games.ts';

const causeAfter = (moves: string, fen?: string) => outcomeOf(gameOf(moves, fen))?.cause;

test('mate wins, and stalemate draws', () => {
  expect(outcomeOf(gameOf('f3 e5 g4 Qh4'))).toEqual({ winner: BLACK, cause: 'checkmate' });
  expect(outcomeOf(gameOf('Qb6', 'k7/8/8/1Q6/8/8/8/7K w'))).toEqual({ cause: 'stalemate' });
});

test('the third repetition draws, and the second does not', () => {
  expect(causeAfter('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1')).toBeUndefined();
  expect(causeAfter('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8')).toBe('repetition');
});

test('a castling right makes positions differ', () => {
  expect(causeAfter('Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8', '4k3/8/8/8/8/8/8/4K2R w K')).toBeUndefined();
});

test('an en passant right makes positions differ only if the capture is legal', () => {
  const shuffle = 'e4 Ka5 Kg1 Ka4 Kh1 Ka5 Kg1 Ka4 Kh1';
  expect(causeAfter(shuffle, '8/8/8/8/k2p4/8/4P3/7K w')).toBeUndefined();
  expect(causeAfter(shuffle, '8/8/8/8/k2p3R/8/4P3/7K w')).toBe('repetition');
});

test('fifty moves draw, unless the last of them mates', () => {
  expect(causeAfter('Rh2', 'k7/8/1K6/8/8/8/8/7R w - - 98 80')).toBeUndefined();
  expect(causeAfter('Rh2', 'k7/8/1K6/8/8/8/8/7R w - - 99 80')).toBe('fifty-moves');
  expect(causeAfter('Rh8', 'k7/8/1K6/8/8/8/8/7R w - - 99 80')).toBe('checkmate');
});

test.each([
  ['bare kings', 'k7/8/8/8/8/8/8/K7 w', 'insufficient-material'],
  ['one knight', 'k7/8/8/8/8/8/8/KN6 w', 'insufficient-material'],
  ['bishops of one colour', 'k1b5/8/8/8/8/8/8/KB6 w', 'insufficient-material'],
  ['bishops of both colours', 'kb6/8/8/8/8/8/8/KB6 w', undefined],
  ['two knights', 'k7/8/8/8/8/8/8/KNN5 w', undefined],
  ['a knight each', 'kn6/8/8/8/8/8/8/KN6 w', undefined],
  ['locked pawns', '8/8/k7/p1p1p1p1/P1P1P1P1/8/K7/8 w', 'dead-position'],
  ['locked pawns, and bishops that can touch none', '2b1k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/2B1K3 w', 'dead-position'],
  ['locked pawns, and a bishop that can take one', '1b2k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/2B1K3 w', undefined],
  ['locked pawns with a way round', '8/8/k7/p1p1p3/P1P1P3/8/K7/8 w', undefined],
  ['locked pawns with a king behind them', '8/7K/k7/p1p1p1p1/P1P1P1P1/8/8/8 w', undefined],
  ['locked pawns and a free one', '8/8/k7/p1p1p1p1/P1P1P1P1/8/K6P/8 w', undefined],
  ['pawns locked but for en passant', '4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - c3', undefined],
])('%s', (_, fen, cause) => {
  expect(causeAfter('', fen)).toBe(cause);
});

test.each([
  ['a pawn', 'k7/p7/8/8/8/8/8/KQ6 w', BLACK],
  ['a knight, where a pawn can hem the king in', 'kn6/8/8/8/8/8/P7/K7 w', BLACK],
  ['a bare king', 'k7/8/8/8/8/8/8/KQ6 w', undefined],
  ['a knight against a queen', 'kn6/8/8/8/8/8/8/KQ6 w', undefined],
  ['a queen that has to be taken', 'k7/8/8/8/8/8/1q5P/K7 w', undefined],
])("White's flag falls against %s", (_, fen, winner) => {
  expect(lossOutcome(parseFen(fen), WHITE, 'time')).toEqual({ winner, cause: 'time' });
});
