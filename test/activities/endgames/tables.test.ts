import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { isPassed } from '../../../src/activities/endgames/play.ts';
import { roundOf } from '../../../src/activities/endgames/round.ts';
import { makeFen, parseFen } from '../../../src/chess/notation/fen.ts';
import { Game } from '../../../src/chess/rules/game.ts';
import { BLACK, WHITE } from '../../../src/chess/rules/piece.ts';
import { traceOf } from '../../../src/engine/eval/trace.ts';
import { parseDiagram } from '../../../src/syllabus/diagram.ts';
import { DRILLS } from '../../../src/syllabus/endgames.ts';
import { bundle } from '../../../tools/lib/bundle.ts';
import { randomEndings } from '../../../tools/lib/random-endings.ts';
import { playOut } from '../../../tools/syllabus/endgames.ts';
import { QUICK_SERVICES } from '../../support/engine.ts';

// Bundled, as in the program: the test runner's imports make the tables five times as slow.
await bundle({ referee: 'src/activities/endgames/referee.ts' }, '.cache');
const { Referee, TABLES: tables } = await import(resolve('.cache/referee.js'));

test("king and pawn against king is as the evaluation's own table has it, for either colour", async () => {
  for (const [pattern, side] of [
    ['K? ? / K?', WHITE],
    ['K? / K? ?', BLACK],
  ] as const) {
    for (const position of randomEndings(pattern, 500)) {
      const expected = traceOf(Game.from(position)).entries.some(({ feature }) => feature === 'won-ending');
      expect(await tables.wins(position, side), makeFen(position)).toBe(expected);
    }
  }
});

/** The tables have moves of their own making, so this holds them to the real rules. */
test.each(['K? R? / K?', 'K? B? B? / K?', 'K? c6 / K? h3', 'K? c2 / K? b4', 'K? b6 c5 / K? b7', 'K? R? b7 / K? R?'])(
  'in %s, a position is won exactly when its legal moves say so',
  async (pattern) => {
    const seen = new Set<boolean>();
    for (const position of randomEndings(pattern, 150)) {
      const wins = await tables.wins(position, WHITE);
      const results = [];
      for (const move of position.legalMoves()) results.push(await tables.wins(position.play(move), WHITE));
      const isWhites = position.turn === WHITE;
      if (wins === undefined || (results.includes(undefined) && !results.includes(isWhites))) continue;
      const expected = isWhites ? results.includes(true) : !results.includes(false) && !position.isStalemate();
      expect(wins, makeFen(position)).toBe(expected);
      seen.add(wins);
    }
    expect(seen.size).toBe(2);
  },
);

test.each([
  ["Saavedra's rook promotion", 'Kb6 c6 / Ka1 Rd5', true],
  ["a bishop's pawn on the seventh against a queen", 'Kh8 Qd8 / Kb1 c2', false],
  ["a knight's pawn on the seventh against a queen", 'Kh8 Qd8 / Kc1 b2', true],
  ['a win by promoting to a knight', 'Kd6 Bc6 a7 / Kb6', true],
  ['bishops of one colour', 'Ke1 Bc1 Be3 / Ke8', false],
  ['a pawn that can be taken en passant', 'Kh1 c4 / Kh3 b4 / b - c3', false],
  ['six pawns, which are too many', 'Kh1 a5 b5 c5 / Kh3 a7 b7 c7', undefined],
])('%s', async (_, diagram, wins) => {
  expect(await tables.wins(parseDiagram(diagram), WHITE)).toBe(wins);
});

test.each(DRILLS)('$id can be done from each position, however it is turned', async (drill) => {
  const count = 4 * ('starts' in drill ? drill.starts.length : 10);
  const rounds = Array.from({ length: count }, (_, number) => roundOf(drill, number, 7));
  expect(new Set(rounds.map(({ start }) => start.key)).size).toBe(count);
  // Each file of a rook ending takes seconds, so `check:syllabus` has the other positions.
  const isRookEnding = ['rook-behind', 'lucena', 'philidor', 'short-side', 'vancura'].includes(drill.id);
  // That position of the short side has its pawn on a file that Philidor's has too.
  const chosen = drill.id === 'short-side' ? 1 : 0;
  for (const round of rounds.filter((_, number) => !isRookEnding || number % 3 === chosen)) {
    const referee = new Referee(round, QUICK_SERVICES, new AbortController().signal, 50_000);
    // Beyond the tables, a short search may leave it open until some moves have been played.
    const holds = (await referee.holds(Game.from(round.start))) ?? isPassed(await playOut(round, referee));
    expect(holds, makeFen(round.start)).toBe(true);
  }
});

test('a win that the fifty moves may spoil is not called certain', async () => {
  const drill = DRILLS.find(({ id }) => id === 'rook-mate');
  const referee = new Referee(roundOf(drill, 0, 7), QUICK_SERVICES, new AbortController().signal);
  const holds = (halfmoves: number) =>
    referee.holds(Game.from(parseFen(`8/8/4k3/8/8/2R1K3/8/8 b - - ${halfmoves} 47`)));
  expect([await holds(11), await holds(93)]).toEqual([true, undefined]);
});
