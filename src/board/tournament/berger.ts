/** Round robins, by the Berger tables. */
import type { Round } from '../../records/tournament.ts';

/** With an odd number of players the last seat is empty, and whoever would meet it has the bye. */
function cycleOf(players: number): Round[] {
  const seats = players + (players % 2);
  const last = seats - 1;
  return Array.from({ length: last }, (_, round) => {
    // The one who meets the last seat. The others pair off around a circle from there.
    const pivot = ((round * seats) / 2) % last;
    const others = Array.from({ length: seats / 2 - 1 }, (_, step) => ({
      white: (pivot + step + 1) % last,
      black: (pivot - step - 1 + last) % last,
    }));
    if (last === players) return { boards: others, bye: pivot };
    return { boards: [round % 2 === 0 ? { white: pivot, black: last } : { white: last, black: pivot }, ...others] };
  });
}

/**
 * A double round robin repeats the table with colours swapped. The last two rounds of its first half change places,
 * or some players would have one colour three times running across the halves.
 */
export function bergerRounds(players: number, isDouble: boolean): Round[] {
  const cycle = cycleOf(players);
  if (!isDouble) return cycle;
  const swapped = cycle.map((round) => ({
    ...round,
    boards: round.boards.map(({ white, black }) => ({ white: black, black: white })),
  }));
  const first = players % 2 === 0 ? [...cycle.slice(0, -2), ...cycle.slice(-2).reverse()] : cycle;
  return [...first, ...swapped];
}
