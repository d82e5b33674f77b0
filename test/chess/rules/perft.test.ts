import { Chess } from 'chessops/chess';
import { perft as peerPerft } from 'chessops/debug';
import { parseFen as peerParseFen } from 'chessops/fen';
import { expect, test } from 'vitest';
import { makeFen, parseFen, startPosition } from '../../../src/chess/notation/fen.ts';
import { CHESS960_COUNT, chess960Position } from '../../../src/chess/rules/chess960.ts';
import { Position } from '../../../src/chess/rules/position.ts';

test('the start position has the known counts', () => {
  expect([1, 2, 3, 4].map((depth) => startPosition().toBoard().perft(depth))).toEqual([20, 400, 8902, 197281]);
});

test.each([
  ['castling through and out of attacks', 'r3k2r/1b4pq/8/2n5/5N2/8/QP4B1/R3K2R w KQkq - 0 1'],
  ['en passant that would uncover a rook', '8/2p5/8/K2P3r/R3p2k/8/5P2/8 w - - 0 1'],
  ['en passant that answers a check', '8/8/8/2k5/3Pp3/8/8/4K1B1 b - d3 0 1'],
  ['promotions that take castling rooks', 'r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R w KQkq - 0 1'],
  ['a castling rook that shields its king', '1r2k1r1/8/8/8/8/8/8/qR2K1R1 w GBgb - 0 1'],
  ['a king that castles without moving', 'r5kr/p6p/8/8/8/8/P6P/R5KR w HAha - 0 1'],
])('counts as chessops does, and leaves the board as it was: %s', (_, fen) => {
  const board = parseFen(fen).toBoard();
  expect(board.perft(3)).toBe(peerPerft(Chess.fromSetup(peerParseFen(fen).unwrap()).unwrap(), 3));
  expect([makeFen(Position.of(board)), Position.of(board).key]).toEqual([makeFen(parseFen(fen)), parseFen(fen).key]);
});

test('the Chess960 starts all differ, and follow the usual numbering', () => {
  const ranks = Array.from({ length: CHESS960_COUNT }, (_, number) => makeFen(chess960Position(number)).slice(0, 8));
  expect(new Set(ranks).size).toBe(960);
  expect([ranks[0], ranks[518], ranks[959]]).toEqual(['bbqnnrkr', 'rnbqkbnr', 'rkrnnqbb']);
});
