/** Progress in words, tables and charts. Counts are always shown; a conclusion waits for enough games. */

import { textBlock } from '../../app/effects.ts';
import type { Block } from '../../app/view.ts';
import { capitalised, counted, printable } from '../../chess/text.ts';
import { titleOf } from '../../coach/kinds.ts';
import { mean } from '../../coach/review/accuracy.ts';
import { adviceOn } from '../../coach/review/advice.ts';
import { LEVELS } from '../../engine/levels/levels.ts';
import { shortened } from '../../records/listing.ts';
import { FEWEST_RATED } from '../../records/puzzles.ts';
import { FEWEST_GAMES, type Weakness } from '../../records/weaknesses.ts';
import type { Report, Tally } from './report.ts';

export const THEMES_SHOWN = 3;
const OPENINGS_SHOWN = 8;
const FEWEST_POINTS = 3;
const POINTS_SHOWN = 100;
const TALLY_COLUMNS = ['Games', 'Won', 'Drawn', 'Lost', 'Score'];

function tallyCells({ games, won, drawn, lost }: Tally): string[] {
  const score = games < FEWEST_GAMES ? '-' : `${Math.round((100 * (won + drawn / 2)) / games)}%`;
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

/** `index` is its place in a list. */
export function themeBlock({ kind, errors, games, cost, example }: Weakness, index?: number): Block {
  const san = example.move.replace(/^\S+ /, '');
  const quoted = example.text.startsWith(san)
    ? example.move + example.text.slice(san.length)
    : `${example.move}: ${example.text}`;
  const count = `${counted(errors, 'error')} in ${counted(games, 'game')}, ${counted(Math.max(1, Math.round(cost)), 'point')} of winning chances a game.`;
  return textBlock({
    heading: `${index === undefined ? '' : `${index + 1}. `}${titleOf(kind)}`,
    text: `${count} ${adviceOn(kind)}\nFor example, ${printable(quoted)}`,
    tone: 'warning',
  });
}

function themeBlocks({ themes, accuracy }: Report): Block[] {
  const heading = 'What costs you most';
  if (themes.length > 0) return [textBlock({ heading, text: '' }), ...themes.slice(0, THEMES_SHOWN).map(themeBlock)];
  const missing = FEWEST_GAMES - accuracy.length;
  const text =
    missing > 0
      ? `Too early to say: that takes ${FEWEST_GAMES} reviewed games, and you have ${accuracy.length}. Very short ones don't count.`
      : 'No kind of error has come up in more than one game.';
  return [textBlock({ heading, text })];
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
    {
      kind: 'progress',
      heading: 'Lessons finished',
      done: lessons.finished,
      total: lessons.total,
    },
    ...ratingBlocks('Rating estimate', rating, `, after only ${counted(rating.length, 'game')}: a first guess`),
    ...(siteRating ? ratingBlocks(`Rating in ${siteRating.pool}`, siteRating.ratings) : []),
    ...accuracyBlocks(report),
    ...themeBlocks(report),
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
      'Results by opening',
      ['Opening', 'As', ...TALLY_COLUMNS],
      openings
        .slice(0, OPENINGS_SHOWN)
        .map((row) => [shortened(row.opening, 28), capitalised(row.side), ...tallyCells(row)]),
    ),
  ];
}
