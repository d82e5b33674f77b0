import { describe, expect, test } from 'vitest';
import { makeSan, parseSanLine } from '../../../src/chess/notation/san.ts';
import { BLACK, WHITE } from '../../../src/chess/rules/piece.ts';
import { answerJson } from '../../../src/coach/advice/ask.ts';
import { makesProgress } from '../../../src/coach/advice/progress.ts';
import { barsOf } from '../../../src/coach/bars.ts';
import { gameOf } from '../../support/games.ts';
import { coachAt, inquiryAt } from '../engine.ts';

const coach = coachAt(30_000);
const at = (fen: string) => gameOf('', fen);
const ask = (fen: string, question) => answerJson(coach, at(fen), question);

const FORK = 'r3k3/8/8/3N4/8/8/PP6/4K3 w';
/** White threatens Ra8+ and Qxg7+. */
const SKEWER = '5k2/1r4p1/5nQN/4p3/4Pp2/1p5P/2q2PP1/R5K1 b - - 4 36';
const HANGING_QUEEN = 'r1bq1rk1/ppp2pp1/2np1b1p/8/2B1P3/2QP4/PPP2PPP/RN2K1NR w KQ - 0 9';

describe('a hint', () => {
  test('goes from the idea to the piece to the move, which is the best', async () => {
    const { move, steps } = await coach.hints(at(FORK), { you: WHITE });
    expect(steps.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^There is material to win\. One piece attacks two/),
      'Your knight on d5 is the one to move.',
      expect.stringMatching(/^Nc7\+ forks/),
    ]);
    expect(steps[0].squares).toEqual([]);
    expect((await coach.explain(at(FORK), move)).verdict).toBe('best');
  });

  test.each([
    [HANGING_QUEEN, /^One of your pieces is in danger/, /^Q/],
    ['6k1/5ppp/8/8/8/8/8/R3K3 w', /mate in 1\. Look at every check/, /^Ra8#/],
    ['kbK5/pp6/1P6/8/8/8/8/R7 w', /mate in 2\. It starts with neither a check nor a capture/, /^Ra6/],
  ])('starts with what is true of its move in %s', async (fen, first, move) => {
    expect(await ask(fen, 'hint')).toMatchObject({
      steps: [expect.stringMatching(first), expect.any(String), expect.any(String)],
      move: expect.stringMatching(move),
    });
  });
});

describe('a tip', () => {
  test('points to a chance without giving it away, and is not repeated', async () => {
    const tip = await coach.tip(at(FORK), [], { you: WHITE });
    expect(tip).toMatchObject({ squares: [], text: expect.not.stringMatching(/[a-h][1-8]|knight/) });
    expect(await coach.tip(at(FORK), [tip?.key ?? ''], { you: WHITE })).toBeUndefined();
  });

  test('names a threat', async () => {
    const tip = await coach.tip(gameOf('e4 e5 Bc4 Nc6 Qh5'), [], { you: BLACK });
    expect(tip?.text).toBe('White threatens mate with Qxf7#.');
  });
});

describe('a threat', () => {
  test.each([
    ['r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq', 'Qxf7#', /threatens Qxf7#/],
    [SKEWER, 'Ra8+', /^White threatens Ra8\+.*rook/],
    ['r2qk2r/ppp1bppp/2n1p3/3pP3/Q2P1Bn1/2NP4/PP3PPP/2KR2NR w kq - 1 11', 'Nxf2', /forks your rooks/],
    ['r3k2r/1bppnppp/3b1q2/pp6/3PP3/2P1B3/P1BN1PPP/R2QK2R b KQkq - 2 13', 'e5', /^White threatens e5.*queen on f6/],
  ])('is named with its point in %s', async (fen, move, words) => {
    expect(await ask(fen, 'threat')).toMatchObject({ move, text: expect.stringMatching(words) });
  });

  test.each([
    ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq', /^Nothing is under direct threat\. With a free move Black/],
    ['rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq', /^Your king is in check from the queen on h5/],
  ])('is not invented in %s', async (fen, words) => {
    expect(await ask(fen, 'threat')).toMatchObject({ move: null, line: [], text: expect.stringMatching(words) });
  });

  test('that only seems one is shown to fail', async () => {
    const { move, text } = await ask('3r2k1/5ppp/8/8/3P4/7P/5PP1/4R1K1 w', 'threat');
    expect([move, text]).toEqual([null, expect.stringMatching(/pawn on d4 is attacked, but Rxd4 would allow Re8#/)]);
  });
});

describe('a plan', () => {
  test.each([
    [SKEWER, /White threatens Ra8\+/],
    [HANGING_QUEEN, /^First see to the danger: Black threatens Bxc3\+.* with Q/],
    [FORK, /^Tactics come first here\. Start with Nc7\+/],
    ['8/8/8/4k3/8/8/8/R3K3 w', /drive Black's king to the edge/i],
    ['rnbqkb1r/ppp2ppp/3p1n2/4p3/4P3/2NP4/PPP2PPP/R1BQKBNR w KQkq - 0 4', /into play|centre|challenge|pawn break/],
  ])('fits %s, and names its first move', async (fen, words) => {
    const { text, move } = await ask(fen, 'plan');
    expect(text).toMatch(words);
    expect(text).toContain(`with ${move}`);
    const game = at(fen);
    expect(makeSan(game.position, (await coach.explain(game)).move)).toBe(move);
  });
});

describe('an assessment', () => {
  test.each([
    [FORK, /^You are .*Nc7\+ forks/],
    ['r2q1rk1/1pp1bppp/p3p3/3pP3/Q2n2n1/2NP2B1/PP1N1PPP/2KR3R w - - 0 14', /Qxd4 wins the undefended knight/],
    ['6k1/5ppp/8/8/8/8/8/R3K3 w', /^You have a back-rank mate in 1: Ra8#/],
    ['8/8/4k3/8/4K3/8/4P3/8 b', /^White is winning\. .*a pawn up/],
    ['8/6k1/8/7P/5K2/8/4B3/8 w', /^(?!.*winning).*(not enough to win|no way)/],
    ['8/8/4k3/8/8/2B5/4K3/8 w', /^Draw by insufficient material/],
  ])('gives the cause in %s', async (fen, words) => {
    expect((await ask(fen, 'eval')).text).toMatch(words);
  });

  test('calls no fortress a win', async () => {
    const inquiry = inquiryAt(80_000);
    expect(await makesProgress(inquiry, at('4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/3BK3 w'), WHITE)).toBe(false);
    expect(await makesProgress(inquiry, at('4k3/5pp1/8/8/8/8/5PP1/R3K3 w'), WHITE)).toBe(true);
  });

  test("scores for the side to move in JSON, and has bars from White's side", async () => {
    expect((await ask('r5k1/8/8/8/8/8/8/7K w', 'eval')).score).toSatisfy(({ cp, mate }) => (cp ?? mate) < 0);
    expect((await ask('r5k1/8/8/8/8/8/8/7K b', 'eval')).score).toSatisfy(({ cp, mate }) => (cp ?? mate) > 0);
    expect(barsOf(gameOf('e4 a6 d4 h6'))).toContainEqual(
      expect.objectContaining({ principle: 'centre', value: expect.toSatisfy((value) => value > 0) }),
    );
  });
});

describe('what if', () => {
  const game = gameOf('e4 e5 Nf3 Nc6');
  const whatIf = (line: string) => coach.whatIf(game, parseSanLine(game.position, line));

  test('gives the answer to expect', async () => {
    expect((await whatIf('Nc3')).text).toMatch(/The best answer is \S+\.$/);
  });

  test("tells each side's first error in a line, and where the line ends up", async () => {
    const { text, line } = await whatIf('Ba6 Nf6 d3');
    expect(text).toMatch(/^Ba6\?\? .*bxa6.* After Ba6: Nf6\?\? .* After Nf6: d3\?\? .* Black would be \w+.*\.$/);
    expect(line.slice(0, 4)).toEqual(parseSanLine(game.position, 'Ba6 Nf6 d3 bxa6'));
  });

  test('and why give the better move', async () => {
    const { text } = await coach.why(game, parseSanLine(game.position, 'Ba6')[0]);
    expect(text).toMatch(/bxa6.* Better was .*Best play goes/);
  });
});
