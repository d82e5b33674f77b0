/** One lesson: its text, then its exercises in turn. */

import type { Loader } from '../../../app/activity.ts';
import type { Shape } from '../../../app/view.ts';
import { openSeries } from '../../../board/exercise/activity.ts';
import { hintsToward, wrongTry } from '../../../board/exercise/advice.ts';
import {
  type Context,
  DONE,
  type Exercise,
  type NextTopic,
  nextChoice,
  type Result,
  type Ruling,
} from '../../../board/exercise/exercise.ts';
import { arrowFor } from '../../../board/shapes.ts';
import { InputError } from '../../../chess/errors.ts';
import { lineInWords, moveLabel } from '../../../chess/notation/numbered.ts';
import { makeSan } from '../../../chess/notation/san.ts';
import { moveInWords } from '../../../chess/notation/spoken-move.ts';
import { fromSquare, type Move, toSquare } from '../../../chess/rules/move.ts';
import { colorName, ROLES, roleName } from '../../../chess/rules/piece.ts';
import { type Position, squaresBetween } from '../../../chess/rules/position.ts';
import { counted } from '../../../chess/text.ts';
import { isError } from '../../../coach/judge.ts';
import { gameOf, type Lesson, type Problem, shownGameOf } from '../../../syllabus/lesson.ts';
import { judgeByCoach } from './judge.ts';
import { expectedMove, firstStage, judgeByRules, marksOf, restOf, type Stage } from './rules.ts';
import { playOutChoices, playOutCommands, textOf } from './structure.ts';

interface Place {
  readonly lesson: Lesson;
  readonly index: number;
  /** Whether all the others are solved. */
  readonly isLast: boolean;
  /** Without one, the lesson ends by going back to where it was opened from. */
  readonly nextTopic?: NextTopic;
}

async function judge(place: Place, stage: Stage, move: Move, context: Context, typed: string): Promise<Ruling> {
  const verdict = judgeByRules(stage, move, typed) ?? judgeByCoach(stage, await context.explain(stage.game, move));
  if (verdict.kind === 'wrong')
    return { ...wrongTry('Not yet', verdict.text, verdict.advice, verdict.line), marks: verdict.squares };
  const isSolved = verdict.kind === 'solved';
  if (isSolved && place.isLast) context.services.store.finished.add(place.lesson.id);
  const heading = `${isSolved ? 'Right' : 'Yes'}, ${makeSan(stage.game.position, move)}`;
  return {
    next: exerciseAt(place, verdict.stage, isSolved ? 'solved' : undefined),
    messages: [{ heading, text: verdict.text, tone: 'good' }],
  };
}

function answer(place: Place, stage: Stage): Ruling {
  const { problem, game, walker } = stage;
  const rest = restOf(stage);
  const line = walker === undefined ? rest : rest.slice(0, 1);
  const text = walker === undefined ? `${lineInWords(game.position, line)}. ${problem.done}` : `${problem.line}.`;
  return {
    next: exerciseAt(place, { ...stage, game: game.play(line[0]) }, 'failed'),
    messages: [{ heading: 'The answer', text, tone: 'good' }],
    line,
  };
}

/** In the lesson on a piece: an arrow for each way that it can go, as far as it can. */
function waysOf({ id }: Lesson, position: Position): Shape[] {
  const role = ROLES.find((one) => roleName(one) === id);
  const [from] = role ? position.squaresOf(position.turn, role) : [];
  const moves = position.legalMoves().filter((move) => fromSquare(move) === from);
  const isPassed = (move: Move): boolean =>
    moves.some((other) => squaresBetween(from, toSquare(other)).includes(toSquare(move)));
  return moves.filter((move) => !isPassed(move)).map((move) => arrowFor(move, 'key'));
}

/** A line for each move, such as "White: bishop takes f7, check." */
function unseenInWords(problem: Problem): string {
  const { moves, positions } = gameOf(problem);
  const told = moves.map((move, ply) => `${colorName(positions[ply].turn)}: ${moveInWords(positions[ply], move)}.`);
  return `Picture these moves.\n${told.slice(shownGameOf(problem).moves.length).join('\n')}\n`;
}

function exerciseAt(place: Place, stage: Stage, end?: Exercise['end']): Exercise {
  const { lesson, index, isLast } = place;
  const { problem, game, played, walker } = stage;
  const start = gameOf(problem);
  const you = start.position.turn;
  const count = `${index + 1} of ${lesson.exercises.length}`;
  const unseen = end ? 0 : start.moves.length - shownGameOf(problem).moves.length;
  const ask = problem.unseen ? unseenInWords(problem) + problem.ask : problem.ask;
  const last = start.moves.length > 0 ? `, after ${moveLabel(start, start.moves.length - 1)}` : '';
  const turn = problem.unseen ? `you are ${colorName(you)}` : `${colorName(you)} to move${last}`;
  const isFinished = isLast && end === 'solved';
  const nextTopic = isFinished ? place.nextTopic : undefined;
  const closing = `Lesson finished: all ${counted(lesson.exercises.length, 'exercise')} solved.`;
  return {
    id: String(index),
    game,
    you,
    end,
    unseen,
    nextTopic,
    labels: {
      title: `Lesson: ${lesson.title}`,
      heading: lesson.title,
      opponent: 'Coach',
      hidesMoves: problem.isRoute || unseen > 0 || !(problem.after || problem.line.includes(' ')),
    },
    intro: ['board', { heading: `Exercise ${count}, ${turn}`, text: ask }],
    prompt: end ? [] : [{ heading: `${count}: you are ${colorName(you)}`, text: ask }],
    marks: end ? [] : marksOf(stage),
    shapes: index === 0 && played === 0 && !end ? waysOf(lesson, game.position) : [],
    judge: (move, context, typed) => judge(place, stage, move, context, typed),
    // The lesson's hint is about the first move of a line, so later ones start from the piece.
    hints: () =>
      hintsToward(game.position, expectedMove(stage), played === 0 || walker !== undefined ? problem.hint : undefined),
    answer: () => answer(place, stage),
    // A move that only shows a rule has no better reason, and the coach may not see as far as a combination.
    async why({ moves }, { explain }) {
      const ply = moves.length - 1;
      if (moves[ply] !== game.moves[ply] || game.positions[ply].turn !== you || ply < start.moves.length) return;
      const isOwn = problem.rule || problem.isRoute || isError((await explain(game.upTo(ply), moves[ply])).verdict);
      return isOwn ? { text: problem.done, squares: [] } : undefined;
    },
    footer: () => (isFinished ? { text: closing, tone: 'quiet' } : undefined),
    choices() {
      if (isFinished)
        return [...playOutChoices(lesson), ...(nextTopic ? [nextChoice(`Next: ${nextTopic.title}`)] : []), DONE];
      const retry = end === 'failed' ? [{ label: 'Play it yourself', command: 'retry' }] : [];
      return isLast ? retry : [...retry, nextChoice('Next exercise')];
    },
  };
}

/** The next exercise that is not solved, coming round to those that were skipped. */
function nextExercise(lesson: Lesson, past: readonly Result[], nextTopic?: NextTopic): Exercise {
  const solved = past.filter(({ isSolved }) => isSolved).map(({ exercise }) => Number(exercise.id));
  const open = [...lesson.exercises.keys()].filter((index) => !solved.includes(index));
  const last = past.at(-1)?.exercise;
  const current = Number(last?.id ?? -1);
  const index = open.find((each) => each > current) ?? open[0];
  if (open.length === 0) throw new InputError('This lesson is finished. Type `done` to leave.');
  if (index === current && !last?.end) throw new InputError('This is the last one left. `hint` leads to its answer.');
  return exerciseAt({ lesson, index, isLast: open.length === 1, nextTopic }, firstStage(lesson.exercises[index]));
}

export const openLesson = (lesson: Lesson, nextTopic?: NextTopic): Loader =>
  openSeries(
    {
      text: { heading: lesson.title, text: textOf(lesson) },
      next: (past) => nextExercise(lesson, past, nextTopic),
    },
    { commands: playOutCommands(lesson) },
  );
