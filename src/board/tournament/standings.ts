/** Each player's games, points and tie-breaks. */
import { BLACK, type Color, WHITE } from '../../chess/rules/piece.ts';
import { type BoardResult, POINTS, type Tournament } from '../../records/tournament.ts';

type Played = Pick<Tournament, 'system' | 'entrants' | 'rounds'>;

export interface Meeting {
  readonly round: number;
  readonly opponent: number;
  readonly color: Color;
  /** Both are undefined while the game is open. */
  readonly result?: BoardResult;
  readonly points?: number;
}

/** A player's card. */
export interface Card {
  readonly player: number;
  readonly meetings: readonly Meeting[];
  /** The rounds without an opponent. */
  readonly byes: readonly number[];
  readonly points: number;
}

export interface Standing extends Card {
  /** From 1. Players who are level on everything share one. */
  readonly place: number;
  /** The points of the opponents. */
  readonly buchholz: number;
  /** The points of the opponents beaten, and half those of the opponents drawn with. */
  readonly sonnebornBerger: number;
}

const total = (meetings: readonly Meeting[], worth: (meeting: Meeting) => number): number =>
  meetings.reduce((sum, meeting) => sum + (meeting.result ? worth(meeting) : 0), 0);

/** By player. A bye is a point in a Swiss; in a round robin everyone has as many, and it is nothing. */
export function cardsOf({ system, entrants, rounds }: Played): Card[] {
  const meetings = entrants.map((): Meeting[] => []);
  for (const [round, { boards }] of rounds.entries()) {
    for (const { white, black, result } of boards) {
      meetings[white].push({ round, opponent: black, color: WHITE, result, points: result && POINTS[result][WHITE] });
      meetings[black].push({ round, opponent: white, color: BLACK, result, points: result && POINTS[result][BLACK] });
    }
  }
  return meetings.map((own, player) => {
    const byes = rounds.flatMap(({ bye }, round) => (bye === player ? [round] : []));
    const points = total(own, ({ points = 0 }) => points) + (system === 'swiss' ? byes.length : 0);
    return { player, meetings: own, byes, points };
  });
}

/** The leader first. Buchholz comes first in a Swiss; in a round robin it can't part players with equal points. */
export function standingsOf(tournament: Played): Standing[] {
  const cards = cardsOf(tournament);
  const rows = cards.map((card) => ({
    ...card,
    buchholz: total(card.meetings, ({ opponent }) => cards[opponent].points),
    sonnebornBerger: total(card.meetings, ({ opponent, points = 0 }) => points * cards[opponent].points),
  }));
  type Row = (typeof rows)[number];
  const compare = (a: Row, b: Row): number => {
    const [buchholz, sonnebornBerger] = [b.buchholz - a.buchholz, b.sonnebornBerger - a.sonnebornBerger];
    return (
      b.points - a.points || (tournament.system === 'swiss' ? buchholz || sonnebornBerger : sonnebornBerger || buchholz)
    );
  };
  rows.sort(compare);
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex((other) => compare(other, row) === 0) }));
}
