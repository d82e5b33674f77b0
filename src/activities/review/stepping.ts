/** Moving about in a reviewed game and its lines. */

import { ACTIONS } from '../../app/actions.ts';
import type { CommandTable } from '../../app/commands.ts';
import { say } from '../../app/effects.ts';
import { goTo, leaveShownLine, type Navigator, showLine, step, worthShowing } from '../../board/navigator.ts';
import { STOP_ASKING, THINKING } from '../../board/questions.ts';
import { placeInWords, steppingCommands } from '../../board/stepping.ts';
import { makeSan } from '../../chess/notation/san.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { isInVariation } from '../../chess/tree/path.ts';
import type { Explanation } from '../../coach/explanation.ts';
import { isError } from '../../coach/judge.ts';
import { keyMoments } from '../../coach/review/moments.ts';
import type { Review } from '../../coach/review/review.ts';
import { storyOf } from '../../coach/review/story.ts';
import { ask, plyInGame, type ReviewState, type Turn } from './state.ts';
import { boardMessages } from './view.ts';

/** Shows a new place on the board, and drops any answer on its way about the old one. */
const shown = (state: ReviewState): Turn => ({ state, effects: [STOP_ASKING, say(...boardMessages(state))] });

/** The words that came with a shown line stay for as long as the board is in it. */
export function moveTo(state: ReviewState, at: Navigator): Turn {
  if (!at.returnTo) return shown({ ...state, page: 'board', at, aside: undefined });
  const aside =
    state.aside && state.aside !== THINKING
      ? { ...state.aside, squares: [], advises: undefined, warnsOf: undefined }
      : undefined;
  return { state: { ...state, at, aside }, effects: [STOP_ASKING, say({ text: placeInWords(at) })] };
}

const LESSON = 'Lesson';

const momentsOf = ({ review }: ReviewState): number[] => (review ? keyMoments(review) : []);

/** After the last moment comes the lesson, and then the first again. */
function nextMoment(state: ReviewState): Turn {
  const moments = momentsOf(state);
  const from = state.page === 'summary' ? 0 : plyInGame(state);
  const next = moments.find((ply) => ply >= from);
  if (next !== undefined || state.aside?.heading === LESSON)
    return moveTo(state, goTo(state.at, [(next ?? moments[0]) + 1]));
  const text = storyOf(state.review as Review, state.subject).lesson;
  return shown({ ...state, at: leaveShownLine(state.at), aside: { heading: LESSON, text, tone: 'hint', squares: [] } });
}

/** The coach on the game's move that led to the board, or to the line that is shown on it. */
function explanationAt(state: ReviewState): Explanation | undefined {
  const isOnGameMove = state.page === 'board' && !isInVariation(leaveShownLine(state.at).path);
  return isOnGameMove ? state.review?.moves[plyInGame(state) - 1] : undefined;
}

const gameBefore = (state: ReviewState): Game => state.subject.game.upTo(plyInGame(state) - 1);

/** Shows a line in place of the game's move. */
const instead = (state: ReviewState, line: readonly Move[]): Navigator =>
  showLine(state.at, worthShowing(gameBefore(state), line), plyInGame(state) - 1);

function playOut(state: ReviewState, heading: string, text: string, line: readonly Move[], plies: number): Turn {
  return shown({
    ...state,
    at: step(instead(state, line), plies),
    aside: { heading, text, squares: [], tone: 'hint' },
  });
}

function showPunishment(state: ReviewState): Turn {
  const { line, reasons } = explanationAt(state) as Explanation;
  const reason = reasons.find(({ about }) => about === 'reply');
  const text = reason?.text ?? 'The best play that the coach sees.';
  return playOut(state, 'The punishment', text, reason && reason.line.length > 1 ? reason.line : line, 1);
}

/** Where the review has no words for the better move, the coach is asked for them. */
function showBetter(state: ReviewState): Turn {
  const { position, move, best, reasons } = explanationAt(state) as Explanation;
  const heading = `Instead of ${makeSan(position, move)}`;
  const reason = reasons.find(({ about }) => about === 'better');
  if (reason) return playOut(state, heading, reason.text, reason.line.length > 1 ? reason.line : best.moves, 0);
  const before = gameBefore(state);
  return ask({ ...state, at: instead(state, best.moves) }, async (coach, asking) => {
    const { text, squares, verdict } = await coach.explain(before, best.moves[0], asking);
    // This look is deeper than the review's, and may overturn it.
    return { heading, text, squares, tone: isError(verdict) ? 'warning' : 'hint' };
  });
}

function hasBetter(state: ReviewState): boolean {
  const explanation = explanationAt(state);
  return explanation !== undefined && explanation.verdict !== 'book' && explanation.best.moves[0] !== explanation.move;
}

function canBePunished(state: ReviewState): boolean {
  const explanation = explanationAt(state);
  return explanation !== undefined && isError(explanation.verdict) && explanation.line.length > 1;
}

const OWN_ALIASES: Readonly<Record<string, readonly string[]>> = { previous: ['p', 'undo'], next: ['n'] };

export const STEPPING: CommandTable<ReviewState, Turn> = [
  ...steppingCommands({ navigatorOf: ({ at }: ReviewState) => at, moveTo, sideOf: ({ subject }) => subject.side }).map(
    (command) => ({ ...command, aliases: [...(command.aliases ?? []), ...(OWN_ALIASES[command.name] ?? [])] }),
  ),
  { ...ACTIONS.moment, when: (state) => momentsOf(state).length > 0, run: nextMoment },
  {
    name: 'better',
    summary: 'Play out the better line',
    label: 'better',
    when: hasBetter,
    run: showBetter,
  },
  {
    name: 'punish',
    aliases: ['show'],
    summary: 'Play out the punishing line',
    label: 'punish',
    when: canBePunished,
    run: showPunishment,
  },
];
