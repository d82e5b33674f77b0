/** What a sitting says around the coach's own words. */

import type { Message } from '../../app/view.ts';
import { lineInWords, moveLabel } from '../../chess/notation/numbered.ts';
import { colorName, opposite } from '../../chess/rules/piece.ts';
import { capitalised, listInWords } from '../../chess/text.ts';
import { type PuzzleTheme, themeTitle } from '../../records/puzzle-themes.ts';
import { type Attempt, attemptOf, type Sitting } from './state.ts';

const THEMES_NAMED = 3;

const lowerTitle = (theme: PuzzleTheme): string => themeTitle(theme).toLowerCase();

/** It gives away no more than the theme that the player chose. */
export function questionOf(state: Sitting): string {
  const { game } = attemptOf(state).puzzle;
  const you = game.position.turn;
  const task = state.theme?.includes('mate') ? 'Find the mate' : 'Find the best move';
  return `${colorName(opposite(you))} played ${moveLabel(game, 0)}. ${task} for ${colorName(you)}.`;
}

function unratedBecause({ isRepeat, grade }: Attempt): string {
  if (isRepeat) return 'you have met this one before';
  return grade === 'helped' ? 'you had a hint' : 'this puzzle has no rating';
}

export function ratingInWords(state: Sitting): string {
  const attempt = attemptOf(state);
  const { change } = attempt;
  if (change === undefined) return `Your puzzle rating stays ${state.rating}: ${unratedBecause(attempt)}.`;
  return `Your puzzle rating is ${state.rating} (${attempt.grade === 'missed' ? '-' : '+'}${Math.abs(change)}).`;
}

/** What can be told once the puzzle is over. */
export function closingOf(state: Sitting): Message {
  const { puzzle, weakness, game, line } = attemptOf(state);
  const themes = puzzle.themes.filter((theme) => theme !== 'mate' || puzzle.themes.length === 1);
  const facts = [
    themes.length > 0 && listInWords(themes.slice(0, THEMES_NAMED).map(lowerTitle)),
    puzzle.rating !== undefined && `rated ${puzzle.rating}`,
  ].filter(Boolean);
  const isLong = line !== undefined && line.game.moves.length > game.moves.length;
  const sentences = [
    isLong && `The line: ${lineInWords(puzzle.game.position, line.game.moves.slice(1))}.`,
    facts.length > 0 && `${capitalised(facts.join(', '))}.`,
    weakness && `Chosen because your games show a need for "${lowerTitle(weakness)}".`,
    ratingInWords(state),
  ];
  return { text: sentences.filter(Boolean).join(' '), tone: 'quiet' };
}

export function emptyInWords({ collection, theme }: Sitting): Message {
  const sort = theme ? ` on "${lowerTitle(theme)}"` : '';
  const place = collection.fileName ? ` in ${collection.fileName}` : '';
  const hasAny = collection.listings().some(({ themes }) => !theme || themes.includes(theme));
  return { text: hasAny ? `That was the last puzzle${sort}${place}.` : `There is no puzzle${sort}${place}.` };
}

export function tallyInWords({ grades }: Sitting): string | undefined {
  const solved = grades.filter((grade) => grade !== 'missed').length;
  return grades.length > 0 ? `${solved} of ${grades.length} solved` : undefined;
}
