import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bergerRounds } from '../../src/board/tournament/berger.ts';
import { withdrawn, withNextRound, withResult } from '../../src/board/tournament/changes.ts';
import { cardsOf, standingsOf } from '../../src/board/tournament/standings.ts';
import { mostSwissRounds, swissRound, usualSwissRounds } from '../../src/board/tournament/swiss.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import { isForfeit, type Round, slotsOf, type Tournament } from '../../src/records/tournament.ts';

const SIZES = Array.from({ length: 63 }, (_, at) => at + 2);
const RESULTS = ['1-0', '1-0', '0-1', '0-1', '1/2-1/2'] as const;

const blank = (players: number, rest = {}) =>
  ({
    system: 'swiss',
    entrants: SIZES.concat(0)
      .slice(0, players)
      .map((_, at) => ({ name: `P${at}` })),
    rounds: [],
    ...rest,
  }) as Tournament;
const written = ({ boards }: Round) => boards.map(({ white, black }) => `${white + 1}-${black + 1}`).join(' ');
const seated = ({ boards, bye }: Round) =>
  [...boards.flatMap(({ white, black }) => [white, black]), ...(bye === undefined ? [] : [bye])].sort((a, b) => a - b);
const everyone = (players: number) => Array.from({ length: players }, (_, at) => at);
const coloursOf = (card) => card.meetings.map(({ color, result }) => (isForfeit(result) ? '' : 'wb'[color])).join('');
const excessOf = (colours: string) => Math.abs(2 * colours.replaceAll('b', '').length - colours.length);

function withResults(tournament: Tournament, result: () => string) {
  const slots = slotsOf(tournament, tournament.rounds.length - 1);
  return slots.reduce((sofar, slot) => withResult(sofar, slot, result()), tournament);
}

function playedSwiss(players: number, roundCount: number, result: () => string) {
  let tournament = blank(players, { roundCount });
  for (let round = 0; round < roundCount; round++) tournament = withResults(withNextRound(tournament), result);
  return tournament;
}

describe('Berger tables', () => {
  test('are the usual ones', () => {
    expect(bergerRounds(4, false).map(written)).toEqual(['1-4 2-3', '4-3 1-2', '2-4 3-1']);
    expect(bergerRounds(6, false).map(written)).toEqual([
      '1-6 2-5 3-4',
      '6-4 5-3 1-2',
      '2-6 3-1 4-5',
      '6-5 1-4 2-3',
      '3-6 4-2 5-1',
    ]);
    expect(bergerRounds(5, false).map(({ bye }) => bye + 1)).toEqual([1, 4, 2, 5, 3]);
  });

  test.each([false, true])('hold for 2 to 64 players (double: %s)', (isDouble) => {
    const halves = isDouble ? 2 : 1;
    for (const players of SIZES) {
      const rounds = bergerRounds(players, isDouble);
      expect(rounds.map((round) => seated(round).join())).toEqual(
        Array(halves * (players - 1 + (players % 2))).fill(everyone(players).join()),
      );
      const games = rounds.flatMap(({ boards }) => boards.map(({ white, black }) => [white, black]));
      expect(games).toHaveLength((halves * players * (players - 1)) / 2);
      expect(new Set(games.map((game) => (isDouble ? game : game.toSorted()).join())).size).toBe(games.length);
      const cards = cardsOf(blank(players, { system: 'round-robin', rounds }));
      expect(new Set(cards.map(({ byes }) => byes.length))).toEqual(new Set([halves * (players % 2)]));
      expect(cards.map(coloursOf).filter((own) => /www|bbb/.test(own) || excessOf(own) > (isDouble ? 0 : 1))).toEqual(
        [],
      );
    }
  });
});

describe('a Swiss', () => {
  function checkRules(tournament: Tournament, roundCount: number) {
    const players = tournament.entrants.length;
    expect(tournament.rounds.map((round) => seated(round).join())).toEqual(
      Array(roundCount).fill(everyone(players).join()),
    );
    const cards = cardsOf(tournament);
    expect(
      cards.filter(({ meetings }) => new Set(meetings.map(({ opponent }) => opponent)).size < meetings.length),
    ).toEqual([]);
    expect(cards.filter(({ byes }) => byes.length > 1)).toEqual([]);
    return cards.map(coloursOf);
  }
  const unbalanced = (colours: string[]) => colours.filter((own) => /www|bbb/.test(own) || excessOf(own) > 2);

  test.each(SIZES)('of %i players has no second meeting or bye, and balanced colours', (players) => {
    const random = seededRandom(players);
    const rounds = usualSwissRounds(players);
    expect(
      unbalanced(
        checkRules(
          playedSwiss(players, rounds, () => pick(random, RESULTS)),
          rounds,
        ),
      ),
    ).toEqual([]);
  });

  test('can be paired to its longest, whatever the results', () => {
    const sizes = fc.oneof(
      { arbitrary: fc.integer({ min: 2, max: 16 }), weight: 20 },
      fc.integer({ min: 17, max: 64 }),
    );
    const results = fc.array(fc.constantFrom(...RESULTS, '+/-', '-/-'), { minLength: 1, maxLength: 40 });
    const property = fc.property(sizes, results, (players, cycle) => {
      let next = 0;
      const rounds = mostSwissRounds(players);
      const colours = checkRules(
        playedSwiss(players, rounds, () => cycle[next++ % cycle.length]),
        rounds,
      );
      if (players > 8) expect(unbalanced(colours)).toEqual([]);
    });
    fc.assert(property, { seed: 8, numRuns: 150 });
  });

  test('starts with the top half against the bottom half, colours alternating', () => {
    expect(written(swissRound(blank(8)))).toBe('1-5 6-2 3-7 8-4');
    expect(swissRound(blank(7)).bye).toBe(6);
  });

  test('pairs scores as alike as any lawful pairing does, by trying them all', () => {
    const property = fc.property(fc.constantFrom(4, 6, 8, 10), fc.integer(), fc.nat(), (players, seed, stage) => {
      const random = seededRandom(seed);
      const before = playedSwiss(players, 1 + (stage % (mostSwissRounds(players) - 1)), () => pick(random, RESULTS));
      const cards = cardsOf(before);
      const mustHave = cards.map(coloursOf).map((own) => {
        const more = own.replaceAll('b', '').length > own.length / 2 ? 'w' : 'b';
        return excessOf(own) > 1 ? more : /(ww|bb)$/.exec(own)?.[0][0];
      });
      const cost = (a: number, b: number) => {
        if (cards[a].meetings.some(({ opponent }) => opponent === b)) return Number.POSITIVE_INFINITY;
        return (mustHave[a] && mustHave[a] === mustHave[b] ? 1000 : 0) + (cards[a].points - cards[b].points) ** 2;
      };
      const least = ([first, ...rest]: number[]): number =>
        first === undefined
          ? 0
          : Math.min(...rest.map((mate) => cost(first, mate) + least(rest.filter((other) => other !== mate))));
      const paid = swissRound(before).boards.reduce((sum, { white, black }) => sum + cost(white, black), 0);
      expect(paid).toBe(least(everyone(players)));
    });
    fc.assert(property, { seed: 8, numRuns: 120 });
  });

  test('gives the bye to the lowest score that has had none', () => {
    const random = seededRandom(5);
    const tournament = playedSwiss(21, 6, () => pick(random, RESULTS));
    for (const [round, { bye }] of tournament.rounds.entries()) {
      const cards = cardsOf({ ...tournament, rounds: tournament.rounds.slice(0, round) });
      expect(cards[bye].points).toBe(
        Math.min(...cards.filter(({ byes }) => byes.length === 0).map(({ points }) => points)),
      );
    }
  });

  test('leaves out a player who has withdrawn, and ends when the rest have all met', () => {
    const first = playedSwiss(4, 1, () => '1-0');
    const second = withNextRound(withdrawn({ ...first, roundCount: 3 }, 0));
    expect(seated(second.rounds[1])).toEqual([1, 2, 3]);
    const [{ white }] = second.rounds[1].boards;
    const last = withNextRound(
      withdrawn(
        withResults(second, () => '1-0'),
        second.rounds[1].bye,
      ),
    );
    expect([last.roundCount, last.rounds.length, last.entrants[white].isWithdrawn]).toEqual([2, 2, undefined]);
  });
});

describe('standings', () => {
  // 1 beats 2 and loses to 4; 2 beats 3 and 4; 3 draws with 4 and loses to 1.
  const rounds = [
    {
      boards: [
        { white: 0, black: 3, result: '0-1' },
        { white: 1, black: 2, result: '1-0' },
      ],
    },
    {
      boards: [
        { white: 3, black: 2, result: '1/2-1/2' },
        { white: 0, black: 1, result: '1-0' },
      ],
    },
    {
      boards: [
        { white: 1, black: 3, result: '1-0' },
        { white: 2, black: 0, result: '0-1' },
      ],
    },
  ];
  const figures = (tournament: Tournament) =>
    standingsOf(tournament).map((row) => [row.place, row.player + 1, row.points, row.sonnebornBerger, row.buchholz]);

  test('count points, Sonneborn-Berger and Buchholz', () => {
    expect(figures(blank(4, { system: 'round-robin', rounds }))).toEqual([
      [1, 1, 2, 2.5, 4],
      [2, 2, 2, 2, 4],
      [3, 4, 1.5, 2.25, 4.5],
      [4, 3, 0.5, 0.75, 5.5],
    ]);
  });

  test('count a bye as a point only in a Swiss, and share a place that nothing parts', () => {
    const first = [{ boards: [{ white: 0, black: 1, result: '1/2-1/2' }], bye: 2 }];
    expect(figures(blank(3, { rounds: first }))).toEqual([
      [1, 3, 1, 0, 0],
      [2, 1, 0.5, 0.25, 0.5],
      [2, 2, 0.5, 0.25, 0.5],
    ]);
    expect(figures(blank(3, { system: 'round-robin', rounds: first })).at(-1)).toEqual([3, 3, 0, 0, 0]);
  });
});

describe('forfeits in a Swiss', () => {
  const board = (white: number, black: number, result: string) => ({ white, black, result });

  test('a player who has won by forfeit gets no bye, though lowest of those who have had none', () => {
    const byeAfter = (result: string) => {
      const rounds = [
        { boards: [board(0, 1, '1/2-1/2'), board(3, 2, result)], bye: 4 },
        { boards: [board(4, 0, '0-1'), board(1, 2, '1-0')], bye: 3 },
      ];
      return swissRound(blank(5, { rounds })).bye;
    };
    expect(byeAfter('0-1')).toBe(2);
    expect([0, 1]).toContain(byeAfter('-/+'));
  });

  test('the bye still goes to such a player where the round could not be paired otherwise', () => {
    expect(playedSwiss(3, 3, () => '+/-').rounds).toHaveLength(3);
  });

  test('a forfeit is not a colour', () => {
    const whiteAfter = (result: string) => {
      const rounds = [{ boards: [board(0, 2, result), board(1, 3, '1-0')] }];
      return swissRound(blank(4, { rounds })).boards.find(({ white, black }) => white + black === 1)?.white;
    };
    expect([whiteAfter('1-0'), whiteAfter('+/-')]).toEqual([1, 0]);
  });
});
