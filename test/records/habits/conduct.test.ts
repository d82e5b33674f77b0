import { expect, test } from 'vitest';
import { conductIn } from '../../../src/records/habits/conduct.ts';
import { withLeaving } from '../../../src/records/habits/departures.ts';
import { overlookedAt } from '../../../src/records/habits/oversight.ts';
import { paceAt } from '../../../src/records/habits/pace.ts';
import { Preparation } from '../../../src/records/repertoire-check.ts';
import { reviewOf, skimGame } from '../../../tools/habits/skim.ts';
import { gameOf } from '../../support/games.ts';
import { reviewFromScores } from '../../support/records.ts';

function reviewed(moves: string, fen?: string) {
  const game = gameOf(moves, fen);
  return reviewOf(game, skimGame(game, [], { first: 4000, second: 0 }));
}

const asWhite = (tags = {}, clocks = []) => ({ side: 0 as const, firstOwnPly: 0, tags, clocks });

test.each([
  ['hanging', 'e4 e5 Ba6', '2. Ba6 left the bishop on a6 hanging to 2... '],
  // The knight is attacked, and left there.
  ['threat', 'e4 e5 Nc3 d5 a3 d4 h3', '4. h3 did not stop 4... dxc3, which wins a knight'],
  // The same, a move after Black could have taken it.
  ['hanging', 'e4 e5 Nc3 d5 a3 d4 h3 h6 b3', '5. b3 left the knight on c3 hanging to 5... dxc3.'],
  // The knight does move, but to a square where it is taken.
  ['hanging', 'e4 e5 Nc3 c6 a3 d5 h3 d4 Nb5', '5. Nb5 left the knight on b5 hanging'],
  ['threat', 'e4 e5 Qh5 Nc6 Bc4 Nf6', '3... Nf6 did not stop 4. Qxf7#, which is mate.'],
  ['exchange', 'e4 e5 Nf3 Nc6 Bc4 Bc5 Nxe5', '4. Nxe5 Nxe5 loses a knight for a pawn.'],
  ['tactic', 'e4 e5 Nf3 Qh4 Nc3', '3. Nc3 missed a free capture: 3. Nxh4 wins the queen.'],
  ['allowed-tactic', 'f3 e5 g4', '2. g4 allowed 2... Qh4#, which is mate.'],
])('%s: %s', (habit, moves, text) => {
  const review = reviewed(moves);
  expect(overlookedAt(review, review.moves.length - 1)).toMatchObject({ habit, text: expect.stringContaining(text) });
});

test('a fork is named whether it was missed or walked into, and is a threat only if it was there already', () => {
  const at = (move: string, fen: string) => overlookedAt(reviewed(move, fen), 0);
  expect(at('a4', 'r3k3/7p/8/3N4/8/8/P6P/4K3 w - - 0 1')).toMatchObject({ habit: 'tactic', motif: 'fork' });
  expect(at('Ra8', '1r2k3/7p/8/3N4/8/8/P6P/4K3 b - - 0 1')).toMatchObject({ habit: 'allowed-tactic', motif: 'fork' });
  expect(at('h6', 'r3k3/7p/8/3N4/8/8/P6P/4K3 b - - 0 1')).toMatchObject({ habit: 'threat' });
});

test('a stalemate is named beside the mate that it missed', () => {
  const { text } = overlookedAt(reviewed('Qf7', '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1'), 0);
  expect(text).toBe('1. Qf7 gave stalemate, and missed 1. Qf8#, which is mate.');
});

test('an even trade overlooks nothing', () => {
  expect(overlookedAt(reviewed('e4 e5 Nf3 Nc6 Bb5 a6 Bxc6'), 6)).toBeUndefined();
});

test('a capture that is missed move after move is one lapse', () => {
  const { lapses } = conductIn(reviewed('e4 e5 Nf3 Qh4 Nc3 Nc6 d3 d6'), asWhite());
  expect(lapses).toMatchObject([{ habit: 'tactic', part: 'hanging-piece', card: expect.any(String) }]);
});

test.each([
  ['pawn-endgame', '4k3/p7/8/8/8/8/P7/4K3'],
  ['rook-endgame', '4k2r/p7/8/8/8/8/P7/R3K3'],
  ['minor-piece-endgame', '4k2b/p7/8/8/8/8/P7/1N2K3'],
  ['queen-endgame', '4k1q1/p7/8/8/8/8/P7/1Q2K3'],
  ['endgame', '4k1nr/p7/8/8/8/8/P7/RN2K3'],
])('an error in a %s is counted by its type', (type, board) => {
  const conduct = conductIn(reviewFromScores(gameOf('Kd2', `${board} w - - 0 1`), [0, -300]), asWhite());
  expect(conduct.lapses).toContainEqual(expect.objectContaining({ habit: 'ending', part: type, loss: 25.1 }));
  expect(conduct.occasions[type]).toBe(1);
});

test('a game is spoiled if it was won for two turns, and then not won', () => {
  const spoiled = (scores: number[], Result: string) =>
    conductIn(reviewFromScores(gameOf('Nf3 Nf6 Nc3 Nc6 d3 d6'), scores), asWhite({ Result })).lapses.filter(
      ({ habit }) => habit === 'conversion',
    );
  const slips = [600, 600, 600, 600, 600, 0, 0];
  expect(spoiled(slips, '0-1')).toMatchObject([{ ply: 4, loss: 90.1, text: expect.stringContaining('You lost.') }]);
  expect(spoiled(slips, '1/2-1/2')).toMatchObject([{ loss: 40.1 }]);
  expect([spoiled(slips, '1-0'), spoiled(slips, '*'), spoiled([0, 0, 600, 0, 0, 0, 0], '0-1')]).toEqual([[], [], []]);
});

/** White's clock in seconds: at the start, before the sixth move, and after it. */
const clocksOf = (first: number, before: number, after: number) =>
  [first, 0, first, 0, first, 0, first, 0, before, 0, after].map((seconds) => 1000 * seconds);

test.each([
  ['hasty', '600+0', [600, 500, 498]],
  ['calm', '600+0', [600, 500, 490]],
  // With the increment, that move took twelve seconds.
  ['calm', '600+10', [600, 500, 498]],
  ['calm', '60+0', [60, 50, 48]],
  ['short', '600+0', [600, 40, 39]],
  [undefined, '1/86400', [86_400, 86_400, 86_400]],
  [undefined, '40/5400:1800', [5400, 300, 2000]],
])('a move is %s at %s with clocks of %j', (kind, TimeControl, [first, before, after]) => {
  expect(paceAt({ tags: { TimeControl }, clocks: clocksOf(first, before, after) }, 10)?.kind).toBe(kind);
});

test('an error is put down to the clock, and so is a fallen flag in a game that was not lost', () => {
  const game = gameOf('Nf3 Nf6 Nc3 Nc6 d3 d6 e3 e6 h3 h6 a3');
  const texts = (last: number, tags: object, clocks: number[]) =>
    conductIn(reviewFromScores(game, [...Array(11).fill(0), last]), asWhite(tags, clocks)).lapses.map(
      ({ habit, text }) => `${habit}: ${text}`,
    );
  const flag = { Result: '0-1', Termination: 'Time forfeit' };
  expect(texts(-300, {}, clocksOf(600, 500, 498))).toEqual([
    'haste: 6. a3 let your chances fall from 50% to 25%. It took you 2 seconds.',
  ]);
  expect(texts(-300, {}, clocksOf(600, 30, 20))).toEqual([expect.stringMatching(/^time-trouble.*20 seconds left/)]);
  expect(texts(0, flag, clocksOf(600, 5, 1))).toEqual([expect.stringMatching(/^time-trouble: You lost on time.*50%/)]);
  expect(texts(0, flag, clocksOf(600, 500, 490))).toEqual([]);
});

test('leaving the repertoire costs what the next five moves lose, and only where the player left it', () => {
  const line = { source: 'Mine', side: 0 as const, game: gameOf('e4 e5 Nf3'), notes: [] };
  const preparation = new Preparation([{ name: 'Mine', side: 0, lines: [line] }], 0);
  const slips = [4, 10, 12].map((ply) => ({ ply, loss: 12 }));
  const lapses = (moves: string) => {
    const game = gameOf(`${moves} h6 a3 a6 b3 b6 c3 c6 d3 d6 g3`);
    return withLeaving({ lapses: [], occasions: {}, calmLoss: 0 }, { game, firstOwnPly: 0 }, slips, preparation).lapses;
  };
  expect(lapses('e4 e5 h3')).toMatchObject([{ loss: 24, text: 'You played 2. h3; your line is 2. Nf3.' }]);
  expect([lapses('e4 g6 h3'), lapses('e4 e5 Nf3')]).toEqual([[], []]);
});
