/** One puzzle on the board. Until it is over, nothing shows its theme, rating or later moves. */

import type { Services } from '../../app/services.ts';
import { hintsToward, savedFooter, wrongTry } from '../../board/exercise/advice.ts';
import {
  type Context,
  type Exercise,
  type Labels,
  nextChoice,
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
import { type PuzzleTheme, themeTitle, widerTheme } from '../../records/puzzle-themes.ts';
import type { Recall } from '../../records/schedule.ts';
import { faultOf, ideaAt, isAsGood, meritOf } from './feedback.ts';
import type { Puzzle } from './puzzle.ts';
import { tacticOf } from './tactic.ts';

/** In milliseconds, so that the player sees their own move land. */
const REPLY_PAUSE = 450;
const THEMES_NAMED = 3;

/** A puzzle, and how it came to be set. */
export interface Deal {
  readonly puzzle: Puzzle;
  readonly labels: Pick<Labels, 'title' | 'heading' | 'tag' | 'detail'>;
  /** The theme that the player chose. */
  readonly theme?: PuzzleTheme;
  /** The weakness that it was chosen for. */
  readonly weakness?: PuzzleTheme;
  /** Said before the task. */
  readonly preface?: string;
  readonly news?: string;
  save(recall: Recall, services: Services): Saved;
  /** What going on is called, after this outcome. */
  nextLabel(recall: Recall): string;
}

export const lowerTitle = (theme: PuzzleTheme): string => themeTitle(theme).toLowerCase();

/** How many of the solution's plies are on the board. */
export const plyOf = (game: Game): number => game.moves.length - 1;

/** The puzzle with the first move of `line` as its last, and what can now be told of it. */
function ended(deal: Deal, game: Game, line: readonly Move[], end: Exercise['end']): Exercise {
  const { puzzle, weakness } = deal;
  // A theme goes without saying beside a narrower one.
  const themes = puzzle.themes.filter((theme) => !puzzle.themes.some((other) => widerTheme(other) === theme));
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

/** A right move that is not the last. `exerciseAt` sets the next turn up. */
export async function replied(
  game: Game,
  move: Move,
  reply: Move,
  context: Context,
  exerciseAt: (game: Game) => Exercise,
): Promise<Ruling> {
  await context.services.pause(REPLY_PAUSE, context.signal);
  const after = game.play(move);
  const text = `${colorName(after.position.turn)} answers ${makeSan(after.position, reply)}. Keep going.`;
  const heading = `${makeSan(game.position, move)} is right`;
  return { next: exerciseAt(after.play(reply)), messages: [{ heading, text, tone: 'good' }] };
}

async function judge(deal: Deal, game: Game, move: Move, context: Context): Promise<Ruling> {
  const rest = deal.puzzle.solution.slice(plyOf(game));
  if (move === rest[0]) {
    if (rest.length === 1) return ownSolution(deal, game, 'solved', context);
    return replied(game, move, rest[1], context, (next) => puzzleExercise(deal, next));
  }
  const explanation = await context.explain(game, move);
  if (!isAsGood(deal.puzzle, explanation)) {
    const { text, line } = faultOf(explanation, rest[0], deal.puzzle.danger !== undefined);
    return wrongTry('Not that one', text, 'Try again.', line);
  }
  const line = worthShowing(game, explanation.line);
  const text = `${explanation.text} The puzzle's own line was ${lineInWords(game.position, rest)}.`;
  const messages = [{ heading: 'Solved another way', text, tone: 'good' } as const];
  return { next: ended(deal, game, line, 'solved'), messages, marks: explanation.squares, line };
}

/** It tells no more than the theme that the player chose. */
function taskOf({ theme, puzzle }: Deal): string {
  if (theme === 'threat') return 'What is the threat? Find the defence';
  if (theme === 'defence' && puzzle.danger) return 'Find the only defence';
  return theme?.includes('mate') ? 'Find the mate' : 'Find the best move';
}

export function puzzleExercise(deal: Deal, game = deal.puzzle.game): Exercise {
  const { puzzle, labels, theme, preface, news } = deal;
  const [you, ply] = [puzzle.game.position.turn, plyOf(game)];
  const task = taskOf(deal);
  const text = `${colorName(opposite(you))} played ${moveLabel(game, 0)}. ${task} for ${colorName(you)}.`;
  const before = preface ? [{ text: preface, tone: 'quiet' } as const] : [];
  return {
    id: puzzle.id,
    game,
    you,
    news,
    labels: { ...labels, opponent: 'Opponent', movesTag: theme && themeTitle(theme) },
    intro: [...before, { heading: labels.heading, text }],
    prompt: ply === 0 ? [...before, { text }] : [],
    judge: (move, context) => judge(deal, game, move, context),
    hints: (context) => hintsToward(game.position, puzzle.solution[ply], ideaAt(puzzle, ply, game.position, context)),
    answer: (context) => ownSolution(deal, game, 'failed', context),
    // The coach's search may be too short to see the point of a move in the solution.
    async why(shown, context) {
      const played = shown.moves.slice(1);
      if (played.length % 2 === 0 || played.some((move, at) => move !== puzzle.solution[at])) return;
      const { verdict } = await context.explain(shown.upTo(played.length), shown.lastMove);
      return isError(verdict) ? meritOf(puzzle, context) : undefined;
    },
    save: deal.save,
    footer: savedFooter,
    choices: (recall) => [nextChoice(deal.nextLabel(recall))],
  };
}
