import { expect, test } from 'vitest';
import { makeFen } from '../../../src/chess/notation/fen.ts';
import { parsePosition } from '../../../src/engine/uci/commands.ts';

const fenAfter = (command: string, chess960 = false) => makeFen(parsePosition(command.split(' '), chess960).position);

test('a null move passes the turn, but not out of check', () => {
  expect(fenAfter('startpos moves e2e4 0000 d2d4')).toMatch(
    /^rnbqkbnr\/pppppppp\/8\/8\/3PP3\/8\/PPP2PPP\/RNBQKBNR b KQkq/,
  );
  expect(fenAfter('startpos moves 0000')).toContain(' b KQkq');
  expect(() => fenAfter('startpos moves e2e4 f7f6 d1h5 0000')).toThrow('0000 is not a legal move');
});

test('an EPD line stands for a FEN, whatever its operations say', () => {
  expect(fenAfter('fen k7/8/8/8/8/8/8/K7 w - - bm Ka2; c0 "two moves win"; moves a1a2')).toBe(
    'k7/8/8/8/8/8/K7/8 b - - 1 1',
  );
});

test.each([
  ['no rooks', '4k3/8/8/8/8/8/8/4K3 w KQkq -', 'w - -'],
  ['one rook each', 'r3k3/8/8/8/8/8/8/4K2R w KQkq -', 'w Kq -'],
  ['a king that has castled', 'r3k2r/8/8/8/8/8/8/R4RK1 w KQkq -', 'w kq -'],
  ['a king off the back rank, and one in the corner', 'r6k/8/8/8/8/8/4K3/R5R1 w KQkq -', 'w - -'],
  ['a rook that has moved', '4k3/8/8/8/8/8/8/1R2K2R w KQ -', 'w K -'],
  ['no pawn to take en passant', '4k3/8/8/3P4/8/8/8/4K2R w K e6', 'w K -'],
  ['a pawn to take en passant', '4k3/8/8/3Pp3/8/8/8/4K2R w KQ e6', 'w K e6'],
])('stale rights are dropped: %s', (_, fen, rights) => {
  expect(fenAfter(`fen ${fen} 0 1`)).toBe(`${fen.split(' ')[0]} ${rights} 0 1`);
});

test('Chess960 rights hold with the option, or when named by file', () => {
  expect(fenAfter('fen 4k3/8/8/8/8/8/8/R4RK1 w KQkq -', true)).toContain(' w Q ');
  expect(fenAfter('fen 4k3/8/8/8/8/8/8/R5K1 w A -')).toContain(' w Q ');
});

test('a position that shows itself to be Chess960 keeps its rights without the option', () => {
  const start = 'bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w KQkq - 2 9';
  expect(fenAfter(`fen ${start}`)).toBe(start);
  expect(fenAfter('fen rk5r/8/8/8/8/8/8/RK5R w Kkq - 0 1 moves b1h1')).toBe('rk5r/8/8/8/8/8/8/R4RK1 b kq - 1 1');
  expect(fenAfter('fen r3k2r/8/8/8/8/8/8/R4K1R w KQkq -')).toContain(' w kq ');
  expect(fenAfter('fen r3k2r/8/8/8/8/8/8/1R2K2R w KQkq -')).toContain(' w Kkq ');
});

test('what is not a right at all is still refused', () => {
  expect(() => fenAfter('fen 4k3/8/8/8/8/8/8/4K3 w xyz -')).toThrow('castling rights "xyz"');
  expect(() => fenAfter('fen 4k3/8/8/8/8/8/8/4K3 w - z9')).toThrow('"z9" is not a square');
  expect(() => fenAfter('fen')).toThrow('not a valid FEN');
});
