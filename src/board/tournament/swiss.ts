/** Swiss pairing, as the cheapest matching among the players who have not met. */
import blossom from 'edmonds-blossom-fixed';
import { WHITE } from '../../chess/rules/piece.ts';
import { isForfeit, LIMITS, type Pairing, type Round, type Tournament } from '../../records/tournament.ts';
import { type Card, cardsOf, type Meeting } from './standings.ts';

/** Each cost outweighs any sum of those after it. */
const BYE_AFTER_FORFEIT = 2 ** 47;
const COLOUR_RULE = 2 ** 42;
const BYE_SCORE = 2 ** 36;
const SCORE_GAP = 2 ** 23;
const COLOUR_WISH = 2 ** 17;
const DEAREST = 2 ** 48;
/** A wish for a colour that must be met: the player is two colours out of balance, or has had one twice running. */
const MUST = 3;

interface Seat extends Card {
  /** Positive for White, negative for Black: 1 to alternate, 2 to even the count, or `MUST`. */
  readonly wish: number;
}

/**
 * The most rounds that can be paired whatever the results. Those who have yet to meet form a regular graph, which
 * must stay dense enough to have a perfect matching.
 */
export function mostSwissRounds(players: number): number {
  const seats = players + (players % 2);
  return Math.min(LIMITS.swissRounds, seats + 1 - 2 * Math.ceil(seats / 4));
}

/** Enough to leave one player with a perfect score, and one more. */
export function usualSwissRounds(players: number): number {
  return Math.min(mostSwissRounds(players), Math.ceil(Math.log2(players)) + 1);
}

const wasForfeited = ({ result }: Meeting): boolean => result !== undefined && isForfeit(result);

/** A game that was not played gives no colour. */
const signsOf = ({ meetings }: Card): number[] =>
  meetings.filter((meeting) => !wasForfeited(meeting)).map(({ color }) => (color === WHITE ? 1 : -1));

function wishOf(card: Card): number {
  const signs = signsOf(card);
  const excess = signs.reduce((sum, sign) => sum + sign, 0);
  const [last = 0, before] = signs.reverse();
  if (Math.abs(excess) > 1) return -MUST * Math.sign(excess);
  if (last === before) return -MUST * last;
  return excess === 0 ? -last : -2 * excess;
}

/** `a` is the higher in `seats`. Within a score group, the top half meets the bottom half in order. */
function costOf(seats: readonly Seat[], a: number, b: number): number {
  const [high, low] = [seats[a], seats[b]];
  const clash = high.wish * low.wish > 0 ? Math.min(Math.abs(high.wish), Math.abs(low.wish)) : 0;
  const gap = 2 * (high.points - low.points);
  const stride = gap === 0 ? seats.filter(({ points }) => points === high.points).length >> 1 : 1;
  return (clash === MUST ? COLOUR_RULE : clash * COLOUR_WISH) + gap ** 2 * SCORE_GAP + (b - a - stride) ** 2;
}

/**
 * The bye goes to the lowest score, and there to the lowest seat. A player who has had a point by forfeit gets none
 * (FIDE C.04.1), unless the round could not be paired otherwise.
 */
function byeCostOf(seats: readonly Seat[], at: number): number {
  const { meetings, points } = seats[at];
  const hasWonByForfeit = meetings.some((meeting) => wasForfeited(meeting) && meeting.points === 1);
  return (hasWonByForfeit ? BYE_AFTER_FORFEIT : 0) + 2 * points * BYE_SCORE + 64 * (seats.length - 1 - at);
}

/** The stronger wish is met, and of equal ones the higher player's. With none, colours alternate down the boards. */
function coloured(high: Seat, low: Seat, board: number): Pairing {
  const lean = high.wish - low.wish || high.wish || (board % 2 === 0 ? 1 : -1);
  return lean > 0 ? { white: high.player, black: low.player } : { white: low.player, black: high.player };
}

/** The next round, top board first. Undefined if withdrawals have left no way to pair it. */
export function swissRound(tournament: Pick<Tournament, 'system' | 'entrants' | 'rounds'>): Round | undefined {
  const seats = cardsOf(tournament)
    .filter(({ player }) => !tournament.entrants[player].isWithdrawn)
    .map((card) => ({ ...card, wish: wishOf(card) }))
    .sort((a, b) => b.points - a.points);
  const empty = seats.length;
  const edges = seats.flatMap((seat, a) => {
    const strangers = seats.flatMap(({ player }, b) =>
      b > a && !seat.meetings.some(({ opponent }) => opponent === player) ? [[b, costOf(seats, a, b)]] : [],
    );
    const bye = seats.length % 2 === 1 && seat.byes.length === 0 ? [[empty, byeCostOf(seats, a)]] : [];
    return [...strangers, ...bye].map(([b, cost]): [number, number, number] => [a, b, DEAREST - cost]);
  });
  const mates = blossom(edges, true);
  if (seats.length < 2 || seats.some((_, at) => (mates[at] ?? -1) < 0)) return undefined;
  const pairs = seats.flatMap((seat, at) => (at < mates[at] && mates[at] !== empty ? [[seat, seats[mates[at]]]] : []));
  const boards = pairs.map(([high, low], board) => coloured(high, low, board));
  return seats.length % 2 === 1 ? { boards, bye: seats[mates[empty]].player } : { boards };
}
