/** A puzzle's turns: tries, replies, hints and the end. */

import type { Task } from '../../app/activity.ts';
import { notice, say } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import type { Message } from '../../app/view.ts';
import { branchOf } from '../../board/branch.ts';
import { lineInWords } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { colorName } from '../../chess/rules/piece.ts';
import type { Asking } from '../../coach/coach.ts';
import type { Explanation, Remark } from '../../coach/explanation.ts';
import { faultOf, HINTS, hintOf, isAsGood, meritOf } from './feedback.ts';
import type { Puzzle } from './puzzle.ts';
import { afterPuzzle, FIRST_RECORD, type Grade } from './rating.ts';
import { amend, attemptOf, type Dealt, followed, type PuzzleEvent, plyOf, type Sitting, type Turn } from './state.ts';
import { tacticOf } from './tactic.ts';
import { closingOf, emptyInWords, questionOf, ratingInWords } from './words.ts';

/** In milliseconds, so that the player sees their own move land. */
const REPLY_PAUSE = 450;

type Work = (services: Services, asking: Asking & { signal: AbortSignal }) => Promise<PuzzleEvent>;

function awaitTask(state: Sitting, awaiting: Sitting['awaiting'], work: Work): Turn {
  const you = attemptOf(state).puzzle.game.position.turn;
  const task: Task<PuzzleEvent> = {
    type: 'task',
    id: 'turn',
    run: (services, signal) => work(services, { you, signal }),
    failed: (message) => ({ type: 'failed', message }),
  };
  return { state: { ...amend(state, { isShowing: false }), awaiting }, effects: [task] };
}

/** Only a puzzle's first outcome counts. It is saved at once, so leaving does not undo it. */
function graded(state: Sitting, grade: Grade): Turn {
  const { puzzle, grade: earlier } = attemptOf(state);
  if (earlier) return { state };
  const save: Task<PuzzleEvent> = {
    type: 'task',
    id: 'save',
    async run({ store }, _signal, report) {
      store.puzzles.update((before = FIRST_RECORD) => {
        const after = afterPuzzle(before, puzzle, grade);
        const change = after.rated > before.rated ? after.rating - before.rating : undefined;
        report({ type: 'rated', rating: after.rating, change });
        return after;
      });
      return undefined;
    },
  };
  return { state: { ...amend(state, { grade }), grades: [...state.grades, grade] }, effects: [save] };
}

function tell(state: Sitting, message: Message): Turn {
  return { state: amend(state, { messages: [message] }), effects: [say(message)] };
}

const solvedGrade = (state: Sitting): Grade => (attemptOf(state).isHelped ? 'helped' : 'solved');

/** The solution, and as much of what follows as it takes to show the gain. */
function wholeLine(puzzle: Puzzle): Game {
  const { game, solution } = puzzle;
  const shown = tacticOf(puzzle)?.steps.map(({ move }) => move) ?? [];
  return Game.from(game.start, [...game.moves, ...(shown.length > solution.length ? shown : solution)]);
}

type Reasoning = (services: Services, asking: Asking) => Promise<Remark>;

function conclude(state: Sitting, heading: string, grade: Grade, reasoning: Reasoning): Turn {
  return followed(graded(amend(state, { isOver: true, messages: [], marks: [] }), grade), (next) =>
    awaitTask(next, 'coach', async (services, asking) => ({
      type: 'explained',
      heading,
      merit: await reasoning(services, asking),
    })),
  );
}

/** Ends the puzzle with the first `plies` of its own solution on the board. */
function playedOut(state: Sitting, plies: number, heading: string, grade: Grade): Turn {
  const { puzzle } = attemptOf(state);
  const line = { game: wholeLine(puzzle), fork: 1, at: 1 + plies };
  const ended = amend(state, { game: line.game.upTo(line.at), line });
  return conclude(ended, heading, grade, ({ coach }, asking) => meritOf(puzzle, coach, asking));
}

export const giveUp = (state: Sitting): Turn => playedOut(state, plyOf(attemptOf(state)) + 1, 'The answer', 'missed');

export function tryMove(state: Sitting, move: Move): Turn {
  const attempt = attemptOf(state);
  const { game, puzzle } = attempt;
  const ply = plyOf(attempt);
  if (move !== puzzle.solution[ply]) {
    return awaitTask(state, 'coach', async ({ coach }, asking) => ({
      type: 'judged',
      explanation: await (await coach()).explain(game, move, asking),
    }));
  }
  if (ply + 1 === puzzle.solution.length) return playedOut(state, ply + 1, 'Solved', solvedGrade(state));
  const played = amend(state, { game: game.play(move), hints: 0, messages: [], marks: [], line: undefined });
  return awaitTask(played, 'reply', async ({ pause }, { signal }) => {
    await pause(REPLY_PAUSE, signal);
    return { type: 'replied' };
  });
}

export function askHint(state: Sitting): Turn {
  const attempt = attemptOf(state);
  const hints = Math.min(HINTS, attempt.hints + 1);
  const { text, squares } = hintOf(attempt.puzzle, plyOf(attempt), attempt.game.position, hints);
  const hinted = amend(state, { hints, isHelped: true, marks: squares, line: undefined, isShowing: false });
  const told = tell(hinted, { heading: `Hint ${hints} of ${HINTS}`, text, tone: 'hint' });
  return hints === HINTS ? followed(told, (next) => graded(next, 'missed')) : told;
}

function replied(state: Sitting): Turn {
  const attempt = attemptOf(state);
  const { game, puzzle } = attempt;
  const [own, reply] = puzzle.solution.slice(plyOf(attempt) - 1);
  const opponent = colorName(game.position.turn);
  return tell(amend(state, { game: game.play(reply) }), {
    heading: `${makeSan(game.positions[plyOf(attempt)], own)} is right`,
    text: `${opponent} answers ${makeSan(game.position, reply)}. Keep going.`,
    tone: 'good',
  });
}

function judged(state: Sitting, explanation: Explanation): Turn {
  const attempt = attemptOf(state);
  const { game, puzzle } = attempt;
  const { position, move, squares } = explanation;
  const rest = puzzle.solution.slice(plyOf(attempt));
  if (isAsGood(puzzle, explanation)) {
    const text = `${explanation.text} The puzzle's own line was ${lineInWords(position, rest)}.`;
    const line = branchOf(game, explanation.line);
    const over = amend(state, { game: game.play(move), line });
    return conclude(over, 'Solved another way', solvedGrade(state), async () => ({ text, squares }));
  }
  const { text, line } = faultOf(explanation, rest[0]);
  const wrong = amend(state, { line: branchOf(game, line), marks: [] });
  const told = tell(wrong, { heading: 'Not that one', text: `${text} Try again.`, tone: 'warning' });
  return followed(told, (next) => graded(next, 'missed'));
}

function presented(before: Sitting, { attempt, rating, news }: Dealt): Turn {
  const shown = attempt ? [...before.shown, attempt.puzzle.id] : before.shown;
  const state = { ...before, attempt, rating, shown, news };
  const opening = attempt ? { heading: `Puzzle ${shown.length}`, text: questionOf(state) } : emptyInWords(state);
  return { state, effects: [...(news && news !== before.news ? [notice(news)] : []), say(opening)] };
}

export function hear(before: Sitting, event: PuzzleEvent): Turn {
  if (event.type === 'rated') {
    const state = { ...amend(before, { change: event.change }), rating: event.rating };
    return { state, effects: before.awaiting ? [] : [say({ text: ratingInWords(state) })] };
  }
  const state = { ...before, awaiting: undefined };
  switch (event.type) {
    case 'dealt':
      return presented(state, event);
    case 'judged':
      return judged(state, event.explanation);
    case 'replied':
      return replied(state);
    case 'explained': {
      const { heading, merit } = event;
      const told = tell(amend(state, { marks: merit.squares }), { heading, text: merit.text, tone: 'good' });
      return followed(told, (next) => ({ state: next, effects: [say(closingOf(next))] }));
    }
    case 'failed':
      return { state, effects: [notice(event.message, 'bad')] };
  }
}
