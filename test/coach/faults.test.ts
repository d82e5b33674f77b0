import { expect, test } from 'vitest';
import { explanationJson } from '../../src/coach/json.ts';
import { stepsOf } from '../../src/coach/step.ts';
import { changeInWords } from '../../src/coach/wording/features.ts';
import { Narrator } from '../../src/coach/wording/narrator.ts';
import { faultsIn } from '../../tools/coach/replay.ts';
import { gameOf } from '../support/games.ts';
import { coachAt } from './engine.ts';

const coach = coachAt(60_000);

async function explain(move, fen, voice = {}) {
  const game = gameOf(move, fen);
  const json = explanationJson(await coach.explain(game.upTo(0), game.lastMove, voice));
  expect(faultsIn(json)).toEqual([]);
  return json;
}

test.each([
  [
    'a piece that is chased',
    'Nf6',
    'r1bqkbnr/pppp1ppp/8/8/3QP3/8/PPP2PPP/RNB1KB1R b KQkq - 0 5',
    /loses time: e5 chases the knight|e5, which gains time by attacking the knight/,
  ],
  [
    'a check that is blocked with gain of time',
    'Bb4+',
    'r1bqkb1r/ppp2ppp/2n1p3/3pN1P1/3Pn3/7P/PPP1PP2/RNBQKB1R b KQkq - 0 6',
    /c3 blocks the check and attacks the bishop/,
  ],
  [
    'a slow move',
    'c3',
    'r1b1kbnr/ppppqppp/8/8/3QP3/8/PPP2PPP/RNB1KB1R w KQkq - 1 6',
    /is slow, with the pieces on b1, c1 and f1 still at home/,
  ],
  ['a king left in the centre', 'dxc3', 'r2qk1nr/pp1b2pp/5p2/4p3/Bn6/2p2N2/P2P1PPP/R1BQK2R w KQkq - 0 13', /Nd3\+/],
  [
    'a capture on a guarded square',
    'Qxc5',
    '3r2nr/4q2p/p1Q1Pkp1/1pp2p2/8/2P5/P1P2PPP/4RRK1 w - - 1 24',
    /loses the queen for a pawn, as c5 is guarded/,
  ],
  [
    'a pawn grabbed while a piece hangs',
    'Rxa2',
    '2k5/p1p3p1/1pn2p2/3P4/1P2N1P1/b1PK4/P4r2/3R3B b - - 1 26',
    /takes a pawn, but .* the attack on the knight on c6/,
  ],
  [
    'the plain capture, where a check wins as much',
    'Bxf4',
    'rnb1k2r/p2p1ppp/2pb1n2/1p6/4Pp2/1BNP4/PPP4q/R1BQKR2 w Qkq - 0 10',
    /f4 is guarded: Bxf4 takes back/,
  ],
  [
    'a queen that hangs, whatever is pinned',
    'Rf7',
    'r1b2rk1/pp1pq1bp/n2P1pp1/1Np1p3/2B4N/1P1P4/PBP1QPPP/4RRK1 b - - 0 15',
    /the queen on e7.*dxe7 wins it/,
  ],
  [
    'a piece that could be taken',
    'Ne4',
    'r2qk2r/pppb1ppp/4pn2/1B2P3/8/P3P3/1P3PPP/RN1QK2R b KQkq - 0 11',
    /misses Bxb5, which (takes|wins) the (undefended )?bishop on b5/,
  ],
  [
    'a blow that is no pin of a pawn',
    'Bb4',
    'rnb1kbnr/pppp1ppp/4p3/4P3/8/2N2N2/PPqPQPPP/R1B1KB1R b KQkq - 1 5',
    /Qc4(?!.*pins the pawn)/,
  ],
  [
    'a pin that a counter-attack only puts off',
    'exf6',
    'r1bq1rk1/pppp1pbp/4pnp1/4P3/2B5/3P1Q2/PPP2PPP/RNB2RK1 w - - 1 9',
    /Bg5, which .*pins the knight on f6/,
  ],
  [
    'an attack before a diagonal',
    'Bb4',
    '2r2rk1/3q1ppp/p4n2/1p6/3Pp3/1Q2P3/P2B1PPP/R3R1K1 w - - 0 20',
    /attacking the rook on f8/,
  ],
  [
    'the move that a check is for',
    'Qh5+',
    'rnbq2nr/ppp2kpp/3b1p2/3p4/3PP3/8/PPP2PPP/RNBQKB1R w KQ - 0 6',
    /Qxd5\+? takes the pawn on d5|pawn on d5/,
  ],
  [
    'a piece that falls after the best move',
    'Kd1',
    '2b1k2r/r2p1p1p/6p1/2bP4/pp3N2/3P1n2/PPPK4/6R1 w k - 0 25',
    /Even so, White loses a rook/,
  ],
  ['a passed pawn, once', 'Kxe2', '6k1/8/8/6Pp/4n3/BN6/4pK2/8 w - - 1 39', /^Kxe2 takes the passed pawn on e2\.$/],
  ['a mate that is only slower', 'Qb6+', '7B/8/7k/2R5/1Q6/7p/5P1P/6K1 w - - 9 43', /still forces mate/],
  [
    'interference that threatens mate',
    'Be8',
    '3r1b1k/ppq2Bpp/2p5/2P2Q2/8/1P4P1/P6P/5RK1 w - - 0 1',
    /cuts the rook on d8 off from f8/,
  ],
  ['interference that lets a pawn queen', 'Bc7', '2K5/3P4/8/b4k2/8/6B1/8/8 w - - 0 1', /interference/],
  [
    'an offer to an overloaded piece',
    'Qg4',
    '2r1r1k1/pp1q1ppp/3p1b2/3P4/3Q4/5N2/PP2RPPP/4R1K1 w - - 0 1',
    /overloads the queen on d7/,
  ],
  [
    'a piece given for a breakthrough',
    'Bxa6',
    '8/1p4k1/pP4p1/P6p/2B3nP/6P1/6K1/8 w - - 0 1',
    /breakthrough, giving up the bishop/,
  ],
  [
    'a rook in place of a queen that a check would stalemate',
    'c8=R',
    '8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1',
    /Rc4\+, and taking that rook is stalemate/,
  ],
  ['the last pawn left to be taken', 'Kh1', '8/2K5/8/8/8/6Q1/5p2/6k1 b - - 0 1', /stalemate/],
  [
    'a pawn storm, and not its trace',
    'g4',
    'r2q1rk1/1p1nbppp/p2pbn2/4p3/4P3/1NN1BP2/PPPQ2PP/2KR1B1R w - - 0 1',
    /pawn storm/,
  ],
  [
    'a queen pinned to its king, and taken later',
    'Qxd4',
    'r1b2rk1/ppB1bppp/8/8/2qn4/2N2N2/PPP3PP/R2Q1RK1 w - - 0 12',
    /Bc5 pins the queen on d4/,
  ],
  [
    'a queen that goes for too little',
    'Rd6',
    '5r1k/6b1/p3Qnp1/1p5p/8/2q4P/P3RPP1/3R2K1 w - - 3 37',
    /the queen for a rook.*Re8/,
  ],
  [
    'a doubling of rooks',
    'Re2',
    'r2qr1k1/pp1nbppp/2p1pn2/6B1/3P4/2PB1QN1/PP3PPP/R3R1K1 w - - 2 13',
    /prepares to double the rooks on the e-file/,
  ],
  [
    'a pawn that falls with no deflection',
    'Bb4',
    '7r/2p2ppp/k7/2B5/P3n3/8/1RPr1PPP/5K2 w - - 0 24',
    /^(?!.*deflects).*Rxf2\+/,
  ],
  [
    'the richer prize of a fork',
    'Kf8',
    'r2q2nr/pbNnpkb1/1p4p1/6p1/2BP4/5N2/PPP2PPP/R2QK2R b KQ - 0 11',
    /Ne6\+ forks Black's king and the queen/,
  ],
  [
    'a rook that is simply taken',
    'Qe2',
    'bn2k2r/p1p2ppp/5p2/4q3/1b3N2/2PP2P1/PP3P1P/R2QK2R w KQk - 1 16',
    /rook on h1/,
  ],
  [
    'a pin that comes with the block',
    'Bf5+',
    '2kr1b1r/pb2qp2/2p4p/3p2pQ/8/3B2B1/PPP1NPPP/R3K2R w KQ - 4 15',
    /^(?!.*pins the rook on d7).*d7/,
  ],
  [
    'a pin by the side that is far behind',
    'Re3',
    'r3k1r1/ppp4p/3p1p2/3P4/4q3/2P2RPp/P1P2K1P/5R2 w q - 0 22',
    /pins the queen on e4/,
  ],
  [
    'a trade whose damage can be avoided',
    'Bxc3',
    'rnbqk2r/pp3ppp/4pn2/3p4/1bPP4/2N2N2/PP1B1PPP/R2QKB1R b KQkq - 4 7',
    /^(?!.*(doubled|backward)).*Bxc3/,
  ],
  [
    'the fork behind an overloading',
    'Qxb7',
    '3b4/pb2q2p/4kpp1/2p1p3/2P1N3/PQ2PP2/4B1PP/6K1 w - - 2 27',
    /Nxc5\+ forks the king and the queen/,
  ],
  [
    'the threat behind a quiet win',
    'Qh3',
    '1k2r1r1/pppq4/3p3p/2PPb3/1P6/2NQP3/P4PPP/1RR3K1 b - - 0 24',
    /threatens Qxg2#/,
  ],
  [
    'a pin that costs only squares',
    'Bb4',
    'rn1qkb1r/ppp2ppp/5n2/4p3/4P3/2NP4/PPP1Q1PP/R1B1K1NR b KQkq - 0 7',
    /pins the knight on c3/,
  ],
  [
    'no diagonal for a bishop that is only unpinned',
    'Kg2',
    '3kr3/4pQ1p/p1p1Rnp1/1p6/1P6/2q3BK/P6P/8 w - - 0 27',
    /^(?!.*diagonal).*Kg2/,
  ],
  [
    'a mate before the pawn that goes first',
    'Rf8',
    'r1b1r1k1/p5pp/2p1pP2/1p1p2N1/2nP2n1/2PB4/PPQ2PPP/R3RNK1 b - - 0 16',
    /allows (a forced )?mate/,
  ],
  [
    'a mate that a recapture uncovers',
    'Kxf3',
    '3r2k1/pp3ppp/1q6/4pPQ1/1n2P3/5r1P/PP2N1K1/6R1 w - - 0 25',
    /threatens Qxg7#/,
  ],
  [
    'no skewer where the king can guard',
    'Ra8+',
    '3kr3/R7/8/P6p/3p4/3P1Kp1/7P/8 w - - 0 39',
    /^(?!.*(skewer|wins a rook)).*Ra8/,
  ],
  [
    'no mate ignored where the king has a square',
    'Re8',
    'r2q1rk1/pb3pb1/1p1p1R1p/4p1p1/2P5/P1NQP1P1/1PB1N1PP/R5K1 b - - 0 18',
    /^(?!.*does not meet).*Re8/,
  ],
])('%s is told', async (_, move, fen, words) => {
  expect((await explain(move, fen)).text).toMatch(words);
  // A beginner hears no notation.
  expect((await explain(move, fen, { isSimple: true })).text).not.toMatch(
    /\b[KQRBN][a-h]?x?[a-h][1-8]|\b[a-h]x[a-h][1-8]/,
  );
});

test.each([
  [
    'a gain that the other side gives by choice',
    'Bxc7',
    '3r1rk1/2pq1pbp/5np1/8/2Q2B2/2N1P3/PP3PPP/R3K1NR w KQ - 1 16',
    /Nf3, which wins/,
  ],
  [
    'a pawn offered later in the line',
    'O-O',
    'r1b1k2r/p1pp1ppp/1pn5/8/4q3/4NN2/PPP2QPP/R3K2R b KQkq - 1 13',
    /costing a pawn/,
  ],
  ['a small feature for a large loss', 'Ke7', '3k4/1p3p2/2p3r1/2n2K2/4PB2/8/P7/3R4 b - - 1 38', /takes squares away/],
  [
    'the square that a check is given from',
    'Bh4+',
    'r4rk1/1p1q1ppp/p2p1b2/2p1p3/1nP1PP2/1P5P/PB1P3P/RB1QK1R1 b Q - 0 18',
    /no pawn can chase/,
  ],
  ['a better move that is no better', 'Rxb5', '8/8/8/1R6/K7/3k4/8/1r6 b - - 0 60', /More to the point/],
])('%s is not told', async (_, move, fen, words) => {
  expect((await explain(move, fen)).text).not.toMatch(words);
});

test('a pawn that was lost the move before is not counted against a combination elsewhere', async () => {
  const game = gameOf('dxe4 Nd6+', '2kr3r/1p3p2/p1n5/2qp1Npp/4P3/2PQ4/P4PPP/1R1R2K1 b - - 0 20');
  const { text } = await coach.explain(game.upTo(1), game.lastMove);
  expect(text).toMatch(/^Nd6\+ .*wins (the exchange|the queen|a rook)/);
  expect(text).not.toContain('and a pawn');
});

test('a pawn that is taken by a piece which is then pinned has given no check', () => {
  const game = gameOf('e5 Nxe5', '4k3/pp6/2n5/8/4P3/8/PP6/4R1K1 w - - 0 1');
  const steps = stepsOf(game.start, game.moves);
  const pin = { topic: 'pin', color: steps[0].them, cp: -1, steps, before: [], after: [], added: [], removed: [] };
  expect(changeInWords(new Narrator({}, game.start), pin)).toBe('');
});
