import { expect, test } from 'vitest';
import { parseFen, START_FEN } from '../../../src/chess/notation/fen.ts';
import { WHITE } from '../../../src/chess/rules/piece.ts';
import { parseSquare, squareName } from '../../../src/chess/rules/square.ts';
import { isPassed } from '../../../src/engine/levels/structure.ts';
import { targetsOf } from '../../../src/engine/levels/targets.ts';

const targetsIn = (fen: string) =>
  targetsOf(parseFen(fen), WHITE).map(({ kind, square }) => `${kind} ${squareName(square)}`);

test.each([
  ['6k1/pp3ppp/8/3p4/8/4P3/PP3PPP/6K1 w - - 0 1', ['isolated-pawn d5']],
  ['6k1/pp3ppp/3p4/4p3/4P3/8/PPP2PPP/6K1 w - - 0 1', ['backward-pawn d6']],
  ['6k1/pp3ppp/3p4/4p3/4P3/2N5/PPP2PPP/6K1 w - - 0 1', ['backward-pawn d6', 'weak-square d5']],
  ['6k1/1pp2ppp/2p5/8/8/8/PP3PPP/6K1 w - - 0 1', ['doubled-pawn c7']],
  ['6k1/pp6/8/8/8/8/PP3PPP/3QR1K1 w - - 0 1', ['bare-king g8']],
])('finds the targets in %s', (fen, targets) => {
  expect(targetsIn(fen)).toEqual(targets);
});

test.each([
  ['the start', START_FEN],
  ['a square that the c-pawn can still cover', '6k1/ppp2ppp/3p4/4p3/4P3/2N5/PPP2PPP/6K1 w - - 0 1'],
  ['a king without cover once the queen is gone', '6k1/pp6/8/8/8/8/PP3PPP/3RR1K1 w - - 0 1'],
])('finds none in %s', (_, fen) => {
  expect(targetsIn(fen)).toEqual([]);
});

test('a pawn is passed once no enemy pawn is ahead on its file or the next', () => {
  const position = parseFen('6k1/7p/8/2pP2P1/8/8/8/6K1 w - - 0 1');
  expect(['d5', 'g5'].map((name) => isPassed(position, parseSquare(name) ?? 0))).toEqual([true, false]);
});
