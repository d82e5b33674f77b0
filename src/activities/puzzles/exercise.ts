/** One puzzle on the board. Until it is over, nothing shows its theme, rating or later moves. */

import type { Services } from '../../app/services.ts';
import { hintsToward, savedFooter, wrongTry } from '../../board/exercise/advice.ts';
import {
  type Context,
  type Exercise,
  nextChoice,
  type Result,
  type Ruling,
  type Saved,
} from '../../board/exercise/exercise.ts';
import { worthShowing } from '../../board/navigator.ts';
import { lineInWords, moveLabel } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { colorName, opposite } from '../../chess/rules/piece.ts';
import { capitalised, listInWords } from '../../chess/text.ts';
import { isError } from '../../coach/judge.ts';
import { type PuzzleTheme, themeTitle } from '../../records/puzzle-themes.ts';
import { FEWEST_RATED } from '../../records/puzzles.ts';
import type { Recall } from '../../records/schedule.ts';
import { faultOf, ideaAt, isAsGood, meritOf } from './feedback.ts';
import type { Puzzle } from './puzzle.ts';
import { afterPuzzle, FIRST_RECORD, hasMet } from './rating.ts';
import { tacticOf } from './tactic.ts';

/** In milliseconds, so that the player sees their own move land. */
const REPLY_PAUSE = 450;
const THEMES_NAMED = 3;

/** A puzzle, and how it came to be set. */
export interface Deal {
  readonly puzzle: Puzzle;
  readonly title: string;
  /** The theme that the player chose. */
  readonly theme?: PuzzleTheme;
  /** The weakness that it was chosen for. */
  readonly weakness?: PuzzleTheme;
  /** The player's rating, once it has settled. */
  readonly rating?: number;
  readonly past: readonly Result[];
  /** How many puzzles the series has, if it has an end. */
  readonly count?: number;
  readonly news?: string;
}

export const lowerTitle = (theme: PuzzleTheme): string => themeTitle(theme).toLowerCase();

export function tallyOf(results: readonly Pick<Result, 'recall'>[]): string | undefined {
  const tried = results.filter(({ recall }) => recall);
  const solved = tried.filter(({ recall }) => recall !== 'missed');
  return tried.length > 0 ? `${solved.length} of ${tried.length} solved` : undefined;
}

/** How many of the solution's plies are on the board. */
const plyOf = (game: Game): number => game.moves.length - 1;

function save({ puzzle, past }: Deal, recall: Recall, { store }: Services): Saved {
  let [before, after] = [FIRST_RECORD, FIRST_RECORD];
  store.puzzles.update((record = FIRST_RECORD) => {
    [before, after] = [record, afterPuzzle(record, puzzle, recall)];
    return after;
  });
  const { rating } = after;
  const toGo = FEWEST_RATED - after.rated;
  if (toGo > 0) {
    const text = `The first puzzles find your level: ${toGo} more, and you have a rating.`;
    return { text, labels: { tag: tallyOf([...past, { recall }]) } };
  }
  const change =
    after.rated === FEWEST_RATED ? '' : ` (${recall === 'missed' ? '-' : '+'}${Math.abs(rating - before.rating)})`;
  const unrated = recall === 'helped' ? 'you had a hint' : 'this puzzle has no rating';
  const text =
    after.rated > before.rated
      ? `Your puzzle rating is ${rating}${change}.`
      : `Your puzzle rating stays ${rating}: ${hasMet(before, puzzle.id) ? 'you have met this one before' : unrated}.`;
  return { text, labels: { detail: `rated ${rating}`, tag: tallyOf([...past, { recall }]) } };
}

/** The puzzle with the first move of `line` as its last, and what can now be told of it. */
function ended(deal: Deal, game: Game, line: readonly Move[], end: Exercise['end']): Exercise {
  const { puzzle, weakness } = deal;
  const themes = puzzle.themes.filter((theme) => theme !== 'mate' || puzzle.themes.length === 1);
  const facts = [
    themes.length > 0 && listInWords(themes.slice(0, THEMES_NAMED).map(lowerTitle)),
    puzzle.rating !== undefined && `rated ${puzzle.rating}`,
  ].filter(Boolean);
  const sentences = [
    line.length > 1 && `The line: ${lineInWords(puzzle.game.position, [...game.moves.slice(1), ...line])}.`,
    facts.length > 0 && `${capitalised(facts.join(', '))}.`,
    weakness && `Chosen because your games show a need for "${lowerTitle(weakness)}".`,
  ];
  return {
    ...puzzleExercise(deal, game.play(line[0])),
    end,
    prompt: [],
    footer: (_, saved) => ({ text: [...sentences, saved].filter(Boolean).join(' '), tone: 'quiet' }),
  };
}

/** Ends with the puzzle's own move. The line goes on past the solution for as long as it takes to show the gain. */
function ownSolution(deal: Deal, game: Game, end: Exercise['end'], context: Context): Ruling {
  const { puzzle } = deal;
  const proof = tacticOf(puzzle)?.steps.map(({ move }) => move) ?? [];
  const line = (proof.length > puzzle.solution.length ? proof : puzzle.solution).slice(plyOf(game));
  return {
    next: ended(deal, game, line, end),
    messages: [{ heading: end === 'solved' ? 'Solved' : 'The answer', text: '', tone: 'good' }],
    line,
    explain: () => meritOf(puzzle, context),
  };
}

async function judge(deal: Deal, game: Game, move: Move, context: Context): Promise<Ruling> {
  const rest = deal.puzzle.solution.slice(plyOf(game));
  if (move === rest[0]) {
    if (rest.length === 1) return ownSolution(deal, game, 'solved', context);
    await context.services.pause(REPLY_PAUSE, context.signal);
    const after = game.play(move);
    const text = `${colorName(after.position.turn)} answers ${makeSan(after.position, rest[1])}. Keep going.`;
    const heading = `${makeSan(game.position, move)} is right`;
    return { next: puzzleExercise(deal, after.play(rest[1])), messages: [{ heading, text, tone: 'good' }] };
  }
  const explanation = await context.explain(game, move);
  if (!isAsGood(deal.puzzle, explanation)) {
    const { text, line } = faultOf(explanation, rest[0]);
    return wrongTry('Not that one', text, 'Try again.', line);
  }
  const line = worthShowing(game, explanation.line);
  const text = `${explanation.text} The puzzle's own line was ${lineInWords(game.position, rest)}.`;
  const messages = [{ heading: 'Solved another way', text, tone: 'good' } as const];
  return { next: ended(deal, game, line, 'solved'), messages, marks: explanation.squares, line };
}

export function puzzleExercise(deal: Deal, game = deal.puzzle.game): Exercise {
  const { puzzle, title, theme, rating, past, count, news } = deal;
  const [you, ply] = [puzzle.game.position.turn, plyOf(game)];
  const heading = `Puzzle ${past.length + 1}${count ? ` of ${count}` : ''}`;
  const task = theme?.includes('mate') ? 'Find the mate' : 'Find the best move';
  const text = `${colorName(opposite(you))} played ${moveLabel(game, 0)}. ${task} for ${colorName(you)}.`;
  const movesTag = theme && themeTitle(theme);
  return {
    id: puzzle.id,
    game,
    you,
    news,
    labels: {
      title,
      heading,
      tag: tallyOf(past),
      opponent: 'Opponent',
      detail: rating ? `rated ${rating}` : undefined,
      movesTag,
    },
    intro: [{ heading, text }],
    prompt: ply === 0 ? [{ text }] : [],
    judge: (move, context) => judge(deal, game, move, context),
    hints: () => hintsToward(game.position, puzzle.solution[ply], ideaAt(puzzle, ply, game.position)),
    answer: (context) => ownSolution(deal, game, 'failed', context),
    // The coach's search may be too short to see the point of a move in the solution.
    async why(shown, context) {
      const played = shown.moves.slice(1);
      if (played.length % 2 === 0 || played.some((move, at) => move !== puzzle.solution[at])) return;
      const { verdict } = await context.explain(shown.upTo(played.length), shown.lastMove);
      return isError(verdict) ? meritOf(puzzle, context) : undefined;
    },
    save: (recall, services) => save(deal, recall, services),
    footer: savedFooter,
    choices: () => [nextChoice(past.length + 1 === count ? 'Done' : 'Next puzzle')],
  };
}
