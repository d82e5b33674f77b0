/** Progress in words, tables and charts. Counts are always shown; a conclusion waits for enough games. */

import { textBlock } from '../../app/effects.ts';
import type { Block } from '../../app/view.ts';
import { capitalised, counted } from '../../chess/text.ts';
import { mean } from '../../coach/review/accuracy.ts';
import { LEVELS } from '../../engine/levels/levels.ts';
import { shortened } from '../../records/listing.ts';
import { FEWEST_RATED } from '../../records/puzzles.ts';
import { FEWEST_GAMES } from '../../records/weaknesses.ts';
import { headlineBlock } from './habit-blocks.ts';
import type { Report, Tally } from './report.ts';

const OPENINGS_SHOWN = 8;
const FEWEST_POINTS = 3;
const POINTS_SHOWN = 100;
const TALLY_COLUMNS = ['Games', 'Won', 'Drawn', 'Lost', 'Score'];

/** A few games get their score in points, since a percentage would look like a conclusion. */
function tallyCells({ games, won, drawn, lost }: Tally): string[] {
  const points = won + drawn / 2;
  const score = games < FEWEST_GAMES ? `${points}/${games}` : `${Math.round((100 * points) / games)}%`;
  return [...[games, won, drawn, lost].map(String), score];
}

/** `caveat` follows a rating that has too few games behind it for a chart. */
function ratingBlocks(heading: string, all: readonly number[], caveat = ''): Block[] {
  const values = all.slice(-POINTS_SHOWN);
  const latest = values.at(-1);
  if (latest === undefined) return [];
  if (values.length < FEWEST_GAMES) return [textBlock({ text: `${heading}: ${latest}${caveat}.` })];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const summary = `From ${values[0]} to ${latest} over ${values.length} games; lowest ${low}, highest ${high}.`;
  return [
    {
      kind: 'chart',
      heading: `${heading}: ${latest}`,
      values,
      range: [50 * Math.floor(low / 50), 50 * Math.floor(high / 50) + 50],
      summary,
    },
  ];
}

function accuracyBlocks({ accuracy }: Report): Block[] {
  const values = accuracy.slice(-POINTS_SHOWN).map((game) => game.accuracy);
  if (values.length === 0) return [];
  const percent = (part: readonly number[]): string => `${Math.round(mean(part))}%`;
  const heading = `Accuracy: ${percent(values)} over ${counted(values.length, 'game')}`;
  if (values.length < FEWEST_POINTS) return [textBlock({ text: `${heading}.` })];
  const half = Math.floor(values.length / 2);
  const summary =
    half < FEWEST_GAMES
      ? `${values.map((value) => percent([value])).join(', ')}.`
      : `${percent(values.slice(0, half))} in the earlier half, ${percent(values.slice(half))} in the later.`;
  return [
    { kind: 'chart', heading, values, range: [Math.min(50, 10 * Math.floor(Math.min(...values) / 10)), 100], summary },
  ];
}

function puzzleBlock({ rating, rated }: NonNullable<Report['puzzles']>): Block {
  return textBlock({
    text: `Puzzle rating: ${rated < FEWEST_RATED ? 'still being found' : rating}, after ${counted(rated, 'rated puzzle')}.`,
  });
}

function table(heading: string, columns: readonly string[], rows: readonly string[][]): Block[] {
  return rows.length > 0 ? [{ kind: 'table', heading, columns, rows }] : [];
}

export function reportBlocks(report: Report): Block[] {
  const { results, rating, siteRating, puzzles, accuracy, phases, levels, openings, lessons, puzzlesSolved } = report;
  if (results.games + accuracy.length + rating.length + lessons.finished + puzzlesSolved === 0 && !puzzles) {
    return [
      textBlock({
        text: 'Nothing to show yet. Finish a game against the computer, or import your own games and say which player you are.',
      }),
    ];
  }
  return [
    textBlock({
      text: `${counted(results.games, 'finished game')}: ${results.won} won, ${results.drawn} drawn, ${results.lost} lost.${puzzlesSolved > 0 ? ` ${counted(puzzlesSolved, 'puzzle')} solved.` : ''}`,
    }),
    headlineBlock(report.diagnosis),
    ...ratingBlocks('Rating estimate', rating, `, after only ${counted(rating.length, 'game')}: a first guess`),
    ...(siteRating ? ratingBlocks(`Rating in ${siteRating.pool}`, siteRating.ratings) : []),
    ...accuracyBlocks(report),
    {
      kind: 'progress',
      heading: 'Lessons finished',
      done: lessons.finished,
      total: lessons.total,
    },
    ...(puzzles ? [puzzleBlock(puzzles)] : []),
    ...table(
      'Accuracy by phase',
      ['Phase', 'Games', 'Moves', 'Accuracy'],
      phases.map(({ phase, games, moves, accuracy: percent }) => [
        capitalised(phase),
        String(games),
        String(moves),
        games < FEWEST_POINTS ? '-' : `${Math.round(percent)}%`,
      ]),
    ),
    ...table(
      'Results by level',
      ['Level', ...TALLY_COLUMNS],
      levels.map((row) => [LEVELS[row.level].name, ...tallyCells(row)]),
    ),
    ...table(
      'Results by first move',
      ['Opening', 'As', ...TALLY_COLUMNS, 'Early accuracy'],
      report.firstMoves.map((row) => [
        row.opening,
        capitalised(row.side),
        ...tallyCells(row),
        row.accuracy === undefined ? '-' : `${Math.round(row.accuracy)}%`,
      ]),
    ),
    ...table(
      'Results by opening',
      ['Opening', 'As', ...TALLY_COLUMNS],
      openings
        .slice(0, OPENINGS_SHOWN)
        .map((row) => [shortened(row.opening, 28), capitalised(row.side), ...tallyCells(row)]),
    ),
  ];
}
