/** Standings and crosstables. */

import { textBlock } from '../../app/effects.ts';
import type { Block } from '../../app/view.ts';
import { WHITE } from '../../chess/rules/piece.ts';
import { isForfeit, isOver, type System, type Tournament } from '../../records/tournament.ts';
import { type Meeting, type Standing, standingsOf } from './standings.ts';
import { winnerInWords } from './words.ts';

/** What 80 columns leave for names and results, and what a result takes. A wider crosstable is shown in parts. */
const ROOM = 64;
const CELL_WIDTH: Readonly<Record<System, number>> = { 'round-robin': 4, double: 5, swiss: 7 };

const KEYS = {
  grid: "Each row has that player's results against the others, by their numbers.",
  swiss: 'Each cell has the result, the colour and the number of the opponent.',
  forfeits: ' + and - are a game won and lost by forfeit.',
};

export const TIE_BREAKS: Block = {
  kind: 'text',
  text: "Ties are broken by Buchholz, the sum of your opponents' points, and Sonneborn-Berger, the points of those you beat plus half of those you drew with.",
  tone: 'quiet',
};

export const winnerBlocks = (tournament: Tournament): Block[] =>
  isOver(tournament) ? [textBlock({ text: winnerInWords(tournament), tone: 'good' })] : [];

function nameOf({ entrants }: Tournament, { player }: Standing): string {
  return entrants[player].name + (entrants[player].isWithdrawn ? ' (left)' : '');
}

export function standingsBlock(tournament: Tournament): Block {
  const inOrder = <T>(buchholz: T, sonnebornBerger: T): T[] =>
    tournament.system === 'swiss' ? [buchholz, sonnebornBerger] : [sonnebornBerger, buchholz];
  const rows = standingsOf(tournament).map((row) => [
    String(row.place),
    nameOf(tournament, row),
    row.points.toFixed(1),
    String(row.meetings.filter(({ result }) => result).length),
    ...inOrder(row.buchholz.toFixed(1), row.sonnebornBerger.toFixed(2)),
  ]);
  return {
    kind: 'table',
    columns: ['#', 'Player', 'Points', 'Games', ...inOrder('Buchholz', 'Sonneborn-Berger')],
    rows,
  };
}

function markOf({ result, points }: Meeting): string {
  if (!result) return '.';
  if (isForfeit(result)) return points ? '+' : '-';
  return points === 0.5 ? '½' : String(points);
}

function gridCell(row: Standing, { player }: Standing): string {
  if (row.player === player) return 'x';
  return row.meetings
    .filter(({ opponent }) => opponent === player)
    .map(markOf)
    .join(' ');
}

function roundCell(row: Standing, round: number, standings: readonly Standing[]): string {
  const meeting = row.meetings.find((one) => one.round === round);
  if (!meeting) return row.byes.includes(round) ? '1 bye' : 'out';
  const number = 1 + standings.findIndex(({ player }) => player === meeting.opponent);
  return `${markOf(meeting)} ${meeting.color === WHITE ? 'w' : 'b'}${number}`;
}

/** Player against player for a round robin, and round by round for a Swiss. */
export function crosstableBlocks(tournament: Tournament): Block[] {
  const standings = standingsOf(tournament);
  const isSwiss = tournament.system === 'swiss';
  const heads = (isSwiss ? tournament.rounds : standings).map((_, at) => `${isSwiss ? 'R' : ''}${at + 1}`);
  const cells = standings.map((row) =>
    heads.map((_, at) => (isSwiss ? roundCell(row, at, standings) : gridCell(row, standings[at]))),
  );
  const names = Math.max('Player'.length, ...standings.map((row) => nameOf(tournament, row).length));
  const width = Math.max(1, Math.floor((ROOM - names) / CELL_WIDTH[tournament.system]));
  const parts = Array.from({ length: Math.ceil(heads.length / width) }, (_, part): Block => {
    const own = (all: readonly string[]): string[] => all.slice(part * width, (part + 1) * width);
    const rows = standings.map((row, at) => [
      String(at + 1),
      nameOf(tournament, row),
      ...own(cells[at]),
      row.points.toFixed(1),
    ]);
    return { kind: 'table', columns: ['#', 'Player', ...own(heads), 'Points'], rows };
  });
  const hasForfeit = standings.some(({ meetings }) => meetings.some(({ result }) => result && isForfeit(result)));
  const key = KEYS[isSwiss ? 'swiss' : 'grid'] + (hasForfeit ? KEYS.forfeits : '');
  return [...parts, { kind: 'text', text: key, tone: 'quiet' }];
}
