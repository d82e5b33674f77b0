import { describe, expect, test } from 'vitest';
import { parseSanLine } from '../../src/chess/notation/san.ts';
import { BLACK, WHITE } from '../../src/chess/rules/piece.ts';
import { explanationJson } from '../../src/coach/json.ts';
import { drawOf } from '../../src/coach/select/draws.ts';
import { studyOf } from '../../src/coach/select/study.ts';

import { LEVELS } from '../../src/engine/levels/levels.ts';
import { faultsIn } from '../../tools/coach/replay.ts';
import { gameOf } from '../support/games.ts';
import { coachAt } from './engine.ts';

const coach = coachAt(8000);

const deepCoach = coachAt(200_000);
const at = (fen: string) => gameOf('', fen);
const _YOU = { you: WHITE };

/** The coach on the last of `moves`. Whatever it says has to replay. */
async function explain(moves: string, fen?: string, voice = {}) {
  const game = gameOf(moves, fen);
  const json = explanationJson(await coach.explain(game.upTo(game.moves.length - 1), game.lastMove, voice));
  expect(faultsIn(json)).toEqual([]);
  return json;
}

const FORK = 'r3k3/8/8/3N4/8/8/PP6/4K3 w';
const EXCHANGE = '2r1r1k1/pp3ppp/8/5B2/8/8/PP3PPP/2B2RK1 w';

describe('a motif is seen from three sides', () => {
  test.each([
    ['move', 'Nc7+', FORK, 5],
    ['better', 'b3', FORK, 5],
    ['reply', 'Ke8', 'r4k2/8/8/3N4/8/8/PP6/4K3 b', -5],
  ])('%s', async (about, move, fen, material) => {
    const { reasons, text } = await explain(move, fen);
    expect(reasons[0]).toMatchObject({ kind: 'fork', about, material, squares: expect.arrayContaining(['e8', 'a8']) });
    expect(text).toContain("forks Black's king and the rook on a8");
  });
});

describe('material', () => {
  test.each([
    ['Bxc8', EXCHANGE, 'wins the exchange on c8'],
    ['exd5', '4k3/pp6/4p3/3n4/4P3/8/PPP5/1N2K3 w', 'wins a knight for a pawn on d5'],
    ['e4 e5 Nf3 Nc6 Bb5 h6 Bxc6 dxc6', undefined, /^dxc6 (recaptures|takes back) on c6/],
    ['e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4', undefined, 'trades knights on d4'],
    ['e4 e6 d4 d5 Nc3 Bb4 exd5', undefined, 'trades pawns on d5'],
    ['e4 d6 Qg4 Nf6 Qxg7 Bxg7', undefined, 'takes back on g7, winning the queen for a pawn in all'],
  ])("%s is told in a player's words", async (moves, fen, words) => {
    expect((await explain(moves, fen)).text).toMatch(words);
  });

  test('beginners hear no jargon, and are called "you"', async () => {
    expect((await explain('Bxc8', EXCHANGE, { isSimple: true })).text).toContain('a rook for a bishop');
    const { text } = await explain('Nc7+', FORK, { isSimple: true, you: BLACK });
    expect(text).toContain('attacks your king and your rook on a8 at once');
  });

  test('a dropped piece is the reason, and the punishment is the line', async () => {
    const { verdict, reasons } = await explain('e4 e5 Nf3 Nc6 Ba6');
    expect(verdict).toBe('blunder');
    expect(reasons[0]).toMatchObject({ about: 'reply', material: -3 });
    expect(reasons[0].line.slice(0, 2)).toEqual(['Ba6', 'bxa6']);
  });

  test('a piece that seems to hang is explained by what follows its capture', async () => {
    const { text } = await explain('Rxg7', '2r4k/pp2qppp/3b4/3p4/3N1P2/2P1PQ2/PP5P/1R4RK w');
    expect(text).toContain("If Kxg7, Nf5+ forks Black's king and the queen on e7");
  });
});

describe('an error', () => {
  test('that misses a piece sacrifice is told why the piece is safe', async () => {
    const { text } = await explain('Rg2', '2r4k/pp2qppp/3b4/3p4/3NnP2/2P1PQ2/PP5P/1R4RK w');
    expect(text).toMatch(/^Rg2\?.* Rxg7.*If Kxg7, Nf5\+ forks/);
  });

  test('that takes the right man with the wrong piece is told so', async () => {
    const { text } = await explain('Rbxd4', '3r2k1/2p3pp/2p1qpn1/4b3/1r1BP3/1PR2N2/5PPP/3Q1RK1 b - - 1 21');
    expect(text).toMatch(/takes with the wrong piece\. Better was Bxd4/);
  });
});

test('a way out of check is explained by one that fails', async () => {
  const { text } = await explain('Kf8', '6k1/pp4pp/8/8/2B3b1/1P6/P4PPP/4R1K1 b');
  expect(text).toMatch(/^Kf8 .* check.*\. Kh8 would allow Re8#/);
});

describe('verdicts', () => {
  test('a book move and an only move are not judged', async () => {
    expect((await explain('e4 e5 f4')).verdict).toBe('book');
    const only = await explain('Kh7', 'R5k1/5pp1/7p/8/8/8/8/4K3 b');
    expect(only).toMatchObject({ verdict: 'forced', text: 'Kh7 is the only legal move.' });
  });

  test('a slower mate is not marked, but the faster one is shown', async () => {
    const { verdict, text } = await explain('Qg2', '7k/8/5K2/8/8/8/8/6Q1 w');
    expect([verdict, text]).toEqual(['good', 'Qg2 still forces mate, but there was a faster mate in 1: Qg7#.']);
  });

  test('a mate allowed is counted against the mover', async () => {
    const { verdict, score, reasons } = await explain('e4 e5 Bc4 Nc6 Qh5 Nf6');
    expect([verdict, score]).toEqual(['blunder', { mate: -1 }]);
    expect(reasons[0]).toMatchObject({ kind: 'mate', about: 'reply', mate: -1, line: ['Nf6', 'Qxf7#'] });
  });

  test('leaving the book is told once in a game', async () => {
    expect((await explain('e4 c5 h3')).text).toContain('leaves the book');
    expect((await explain('Nc3 Nc6 Nb1 Nb8 e4 c5 h3')).text).not.toContain('leaves the book');
  });
});

describe('endings', () => {
  test.each([
    ['f8=Q', '8/5P1k/5K2/8/8/8/8/8 w', 'stalemate', 'is stalemate'],
    ['a8=N', '8/P7/8/7k/8/8/8/4K3 w', 'draw', 'neither side a way to mate'],
    ['Kd1', '4k3/8/8/8/8/8/4r3/R3K3 w - - 99 80', 'draw', 'fifty moves'],
    ['Qe8+', '6k1/6p1/8/7Q/8/8/qr6/6K1 w', 'perpetual', 'perpetual check'],
    ['Ke5', '8/8/8/3p4/2kP1K2/8/8/8 w', 'zugzwang', 'puts Black in zugzwang'],
  ])('%s in %s is about %s', async (move, fen, kind, words) => {
    const { reasons, text } = await explain(move, fen);
    expect(reasons[0].kind).toBe(kind);
    expect(text).toContain(words);
  });

  test('a pawn that is given away in a dead draw is not won', async () => {
    expect((await explain('Kf7', '8/4k3/8/4PK2/8/8/8/8 b')).text).not.toContain('wins');
  });

  test('a king that can wait is in no zugzwang', async () => {
    const { reasons } = await explain('Ke5', '8/p7/8/3p4/2kP1K2/8/8/8 w');
    expect(reasons.map(({ kind }) => kind)).not.toContain('zugzwang');
  });
});

describe("the computer's reason", () => {
  const reason = (fen: string, line: string, more = {}) =>
    coach.computerReason(at(fen), { line: parseSanLine(at(fen).position, line), ...more });
  const ROOKS = 'r5k1/ppp2pp1/7p/8/8/7P/PPP2PP1/R5K1 w';

  test('comes only from what its level knows', async () => {
    expect((await reason(ROOKS, 'Rd1'))?.text).toContain('takes the open d-file');
    expect((await reason(ROOKS, 'Rd1', { knows: LEVELS.casual.knows }))?.text).not.toContain('open');
  });

  test('does not claim a win that only its level believes in', async () => {
    const remark = await reason('r3k3/8/1b6/3N4/8/8/PP6/4K3 w', 'Nc7+ Kd7 Nxa8', { score: { cp: 400 } });
    expect(remark?.text ?? '').not.toMatch(/wins|forks|attacks/);
  });
});

test('a piece that is left hanging is told, however far ahead its owner is', async () => {
  const { text } = await explain('d5', 'rn1qkbnr/ppp2ppp/3pp3/8/b1P1P3/2NP4/PP3PPP/R1B1KBNR b KQkq - 1 5');
  expect(text).toContain('Nxa4');
});

describe('in a lost game', () => {
  test('a move that puts the mate off is not said to save the game', async () => {
    const { text } = await explain('Kg2', '7k/pp5p/3b2p1/8/2P2Pnq/8/PP2N2P/3R3K w - - 1 37');
    expect(text).toMatch(/^Kg2 stops the threat of Qxh2#, but .*mate/);
  });

  test('a move that gives away more is not called good', async () => {
    const { verdict, text } = await explain('Rc1', 'r4rk1/p4ppp/2p5/2np4/8/4PP2/P1q1B1PP/R4K1R w');
    expect([verdict, text]).toEqual(['inaccuracy', expect.stringMatching(/rook.*Qxc1/)]);
  });

  test('with mate on the way, saving a pawn is no reason', async () => {
    const { text } = await explain('a5', '1r4k1/8/8/2n5/P7/8/r7/7K w');
    expect(text).toBe('a5 holds out as long as any move, but Black can mate in 1: Rb1#.');
  });
});

test('a man that is attacked twice over is named once', async () => {
  const { reasons } = await explain('Nh3', 'r1b1kn1r/q4pp1/2n1p2p/1p1pP1bP/p1pP1NQ1/2P1B3/PPB2PPN/R4RK1 w');
  expect(reasons.map(({ text }) => text).join()).toContain('the bishop on g5');
});

test('a trade by en passant is on the square that the pawn goes to', async () => {
  expect((await explain('exf6', '6k1/4n1p1/8/4Pp2/8/8/5PP1/1N4K1 w - f6')).text).toContain('trades pawns on f6');
});

test('a pawn that falls when its defender is driven off is the reason', async () => {
  const { text } = await explain('Rb1', '5rk1/5ppp/1Pn5/p3p3/8/P4N1P/5PP1/5RK1 w');
  expect(text).toMatch('misses Rc1, which drives the knight on c6 away from guarding e5, and wins a pawn');
});

test('in a game that is long won, a far-off pawn is not the point', async () => {
  const { text } = await explain('Qxd7', '3qR3/1p1P2p1/p1p3kp/3n1p2/3P4/1P1K1P2/P7/8 b');
  expect(text).toMatch(/^Qxd7 (takes|wins) the .*pawn on d7/);
});

test.each([
  [
    'a capture that can be taken back does not win its victim outright',
    'Bxc6',
    'r2q1rk1/ppp2ppp/2np4/2P1p3/Q5n1/4P1P1/P2PNPBP/R1B2RK1 w',
    /^Bxc6 (?!wins the knight on c6\.)/,
  ],
  [
    'a check that sets up a fork is credited with it',
    'Qa4+',
    'r2qk2r/ppp2ppp/3pb3/n1b1p3/2P3n1/1QN1P1P1/PP1PNPBP/R1B2RK1 w kq',
    /^Qa4\+ wins .*b4 forks/,
  ],
  [
    'a mate missed by taking with another piece is told as a mate',
    'Nxf7',
    'r4k1r/ppqb1n1p/2pNp3/b1PpPppQ/3P4/P5B1/3N1PPP/R3KB1R w',
    /misses mate in 1: Qxf7#/,
  ],
])('%s', async (_, move, fen, words) => {
  const game = gameOf(move, fen);
  expect((await deepCoach.explain(game.upTo(0), game.lastMove)).text).toMatch(words);
});

test('checks that the other side repeats by choice are no perpetual', () => {
  const game = at('8/2r5/4R3/1p1K1kp1/5p2/5P2/1P4P1/8 w');
  const moves = parseSanLine(game.position, 'Re5+ Kf6 Re6+ Kf5');
  expect(drawOf(studyOf(game, { moves, score: { cp: 0 } }))).toBeUndefined();
});

test.each([
  ['e5', 'r1b1k1nr/pppq1ppp/2n1p3/3p4/1P1P4/4P3/1PP2PPP/RN1QKBNR b KQkq - 0 7', /b5 drives the knight on c6 away/],
  [
    'Qe2',
    'r2qk2r/ppp5/2n5/4Nppp/4n1b1/1P4P1/PBPb1PBP/R3QRK1 w kq - 0 13',
    /puts the queen where it can be taken: Bxe2/,
  ],
  ['Qc2', 'rnbqkbnr/ppp2ppp/8/4p3/2P5/8/PP2PPPP/RNBQKBNR w KQkq - 0 4', /misses Qxd8\+, .*forces the king to move/],
  ['e5', 'rnbqkb1r/pp1p1ppp/4pn2/8/3NP3/8/PPP2PPP/RNBQKB1R w KQkq - 1 5', /loses a pawn: Qa5\+ forks/],
])('%s is told by the plainest thing that is wrong with it', async (move, fen, words) => {
  expect((await explain(move, fen)).text).toMatch(words);
});

test.each([
  ['d3', 'rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2', /does not meet/],
  ['h6', 'rnbqkbnr/ppp3pp/4p3/3p2N1/3P4/8/PPP2PPP/R1BQKBNR b KQkq - 1 5', /more active square/],
  ['Nxf3+ Qxf3', 'rnbqkb1r/pppp1pp1/4p2p/6n1/2B2Q2/5NP1/PPPP1P1P/RNB1K2R b KQkq - 1 6', /gets rid of/],
  ['Bxc3+', 'rn2k2r/pp2ppbp/2p3p1/8/1q6/1BPP1N2/PP2Q2P/R1B1K1R1 b Qkq - 0 16', /centralises/],
  ['Bb4+', 'r1bqk2r/pppp1ppp/2n2n2/2b5/2BPP3/5N2/PP3PPP/RNBQK2R b KQkq - 0 6', /on d2/],
  ['Qa4+', 'r2qkb1r/pp3ppp/5n2/2pp4/3Pb1P1/2P4P/PP1N1P2/R1BQKB1R w KQkq - 1 10', /forces the king/],
  ['a4', 'r1br2k1/1p2bppp/2pNp1n1/p1P1P3/8/4BN2/PPP3PP/R3R1K1 b - - 1 15', /blocks/],
  ['Qxg4', 'r5k1/ppp5/3b1Pp1/3q2B1/5PnQ/8/PP5P/5RK1 w - - 0 30', /Nxf2/],
  ['Rd8', 'r3n3/p4kp1/1pp2pp1/3q4/3P1B1P/2Q2P2/P5P1/1R4K1 b - - 2 24', /uncovers/],
  ['Nxe5', 'r2qr1k1/ppp2ppp/2n3b1/3pN3/3PnB2/2PB4/P1Q2PPP/R3R1K1 b - - 9 14', /attacker/],
])('%s gets no reason that is beside the point', async (moves, fen, words) => {
  expect((await explain(moves, fen)).text).not.toMatch(words);
});
