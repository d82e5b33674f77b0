/** A frozen set of positions, each with the reason that a teacher gives. A change that mends one must keep the rest. */
import { describe, expect, test } from 'vitest';
import { verdictMessage } from '../../src/board/verdicts.ts';
import { BLACK, WHITE } from '../../src/chess/rules/piece.ts';
import { explanationJson } from '../../src/coach/json.ts';
import { faultsIn } from '../../tools/coach/replay.ts';
import { gameOf } from '../support/games.ts';
import { coachAt } from './engine.ts';

const coach = coachAt(30_000);

async function explain(moves: string, fen?: string, voice = {}) {
  const game = gameOf(moves, fen);
  const explanation = await coach.explain(game.upTo(game.moves.length - 1), game.lastMove, voice);
  const json = explanationJson(explanation);
  expect(faultsIn(json)).toEqual([]);
  return { ...json, heading: verdictMessage(explanation).heading };
}

type Case = [moves: string, fen: string | undefined, kind: string, words: string | RegExp];

const ROOKS = 'r5k1/ppp2pp1/7p/8/8/7P/PPP2PP1/R5K1 w';
const BACK_RANK = '6k1/pp4pp/8/8/2B3b1/1P6/P4PPP/4R1K1 b';

const SOUND: Case[] = [
  ['Rd1', ROOKS, 'open-file', 'takes the open d-file'],
  ['Rd7', 'r5k1/ppp2pp1/7p/8/8/7P/PPP2PP1/3R2K1 w', 'seventh-rank', 'seventh rank'],
  ['e4 e5 Nf3 d6 h3 Nf6 d3 Be7 Be2 O-O', undefined, 'castle-early', 'king'],
  ['a3 a6 Nf3', undefined, 'development', 'develops the knight'],
  ['Qh5', 'r2q1rk1/ppp2ppp/8/4P3/8/3B4/PPP2PP1/R2Q1RK1 w', 'threat', 'threatens Qxh7#'],
  ['Nd5', 'r3k3/p4ppp/8/8/8/2N5/PP3PPP/2B1K3 w', 'threat', /threatens Nc7\+, with a fork/],
  ['e4 e5 Bc4 Nc6 Qh5 Qe7', undefined, 'defence', 'stops the threat of Qxf7#'],
  ['Bb3', '6k1/5ppp/p1n5/1p6/B7/8/PPP2PPP/6K1 w', 'defence', 'saves the bishop from the pawn on b5'],
  ['Qf6', 'r1bqk1nr/ppp2pQp/4p3/3p4/1b1nP3/2N5/PPPB1PPP/R3KBNR b KQkq', 'defence', /saves .*(h8.*d4|d4.*h8)/],
  ['c3', 'r1bq1rk1/ppp1bppp/2np1n2/1B2p3/4P3/5N1P/PPPP1PP1/RNBQR1K1 w', 'prepares', 'prepares d4'],
  ['e4 e5 Nf3 Nc6 Bb5 h6 Bxc6 dxc6', undefined, 'recapture', 'takes back on c6'],
  ['Bxh2+', 'r2q1rk1/pp1n1ppp/2pbp3/P7/3PB3/2P1B3/1P3PPP/R2QR1K1 b', 'fork', /Kxh2,? .*Qh4\+ forks/],
];

describe('a sound move', () => {
  test.each(SOUND)('%s in %s is about %s', async (moves, fen, kind, words) => {
    const { reasons, text } = await explain(moves, fen);
    expect(text).toMatch(words);
    expect(reasons.slice(0, 3)).toContainEqual(expect.objectContaining({ kind, about: 'move' }));
  });

  test('is told why the capture that tempts would fail', async () => {
    const { text } = await explain('Kf1', '3r2k1/5ppp/8/1p6/8/8/5PPP/1R4K1 w');
    expect(text).toContain('The tempting Rxb5 would allow Rd1#');
  });

  test('is called the only one where all others lose, and not where others are as good', async () => {
    const free = await explain('Rd1', ROOKS);
    const fork = await explain('Nc7+', 'r3k3/8/8/3N4/8/8/PP6/4K3 w');
    expect([free.only, fork.only]).toEqual([undefined, true]);
    expect(fork.text).toContain('the only move that wins');
  });

  test('has no attack for a reason that was there before it', async () => {
    expect((await explain('Kf8', BACK_RANK)).text).not.toContain('attack');
  });
});

const ERRORS: Case[] = [
  [
    'f3',
    'r2q1rk1/1pp1bppp/p3p3/3pP3/Q2n2n1/2NP2B1/PP1N1PPP/2KR3R w',
    'hanging-piece',
    'misses Qxd4, which wins the undefended knight',
  ],
  [
    'Ne2',
    'r3k2r/pp2bppp/1qnppn2/1B6/3P1Bb1/2N2N2/PPP2PPP/1R1Q1RK1 w kq',
    'hanging-piece',
    'leaves the bishop on b5 undefended',
  ],
  ['Qd7', '2r2r1k/ppq2ppp/3b1n2/3p4/3N1Pn1/2P1B3/PPB2P1P/1R1Q2RK b', 'skewer', 'Bf5 skewers'],
  ['Re8', '2r3k1/1p1b2pp/p1np1p2/3N1P2/2B5/1P6/1PP3PP/4R2K b', 'double-check', 'Nxf6+ gives double check'],
  ['Qa5+', '1r1q2k1/pB3ppp/3p4/2p5/2Pp4/PQ5P/1P3P2/4K1R1 b', 'fork', 'misses Qe7+, which forks'],
  ['Rxb5', '3r2k1/5ppp/8/1p6/8/8/5PPP/1R4K1 w', 'back-rank-mate', 'Rd1#'],
];

test.each(ERRORS)('the error %s in %s is about %s', async (moves, fen, kind, words) => {
  const { verdict, reasons, text } = await explain(moves, fen);
  expect(text).toMatch(words);
  expect([verdict, reasons[0].kind]).toEqual([expect.stringMatching(/inaccuracy|mistake|blunder/), kind]);
});

describe('in a decided game', () => {
  test.each([
    ['lost', 'Rxb7', 'rq3rk1/pp3ppp/2n2n2/8/8/8/P4PPP/1R4K1 w'],
    ['won', 'Bxh7+', '6k1/pp3ppp/8/8/8/2NB1N2/PP3PPP/R1Q2RK1 w'],
  ])('that is %s, a piece given away is not called good', async (_, move, fen) => {
    const { verdict, reasons } = await explain(move, fen);
    expect([verdict, reasons[0].about]).toEqual([expect.stringMatching(/inaccuracy|mistake/), 'reply']);
  });

  test('a move that misses a mate in one is not headed as good', async () => {
    expect((await explain('Qg2', '7k/8/5K2/8/8/8/8/6Q1 w')).heading).toBe('Still winning');
  });
});

describe('in words', () => {
  const NOTATION = /\b[KQRBN][a-h1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O|[?#+]/;

  test.each([...SOUND, ...ERRORS])('%s in %s has no notation', async (moves, fen) => {
    const { text } = await explain(moves, fen, { isInWords: true });
    expect(text).toMatch(/^[A-Z]/);
    expect(text).not.toMatch(NOTATION);
  });

  test('a beginner hears what their piece does', async () => {
    const { text } = await explain('e4 e5 Nf3 Nc6 Ba6', undefined, { isSimple: true, you: WHITE });
    expect(text).toContain('their pawn takes your bishop on a6');
    const other = await explain('e4 e5 Nf3 Nc6 Ba6', undefined, { isSimple: true, you: BLACK });
    expect(other.text).toContain('your pawn takes the bishop on a6');
  });
});
