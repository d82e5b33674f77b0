/** Moving about in a reviewed game and its lines. */

import type { CommandTable } from '../../app/commands.ts';
import { notice, refusal, say } from '../../app/effects.ts';
import { branchOf, placeInWords, stepped } from '../../board/branch.ts';
import { plyOf } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import type { Move } from '../../chess/rules/move.ts';
import { opposite } from '../../chess/rules/piece.ts';
import type { Explanation } from '../../coach/explanation.ts';
import { isError } from '../../coach/judge.ts';
import { keyMoments } from '../../coach/review/moments.ts';
import type { Review } from '../../coach/review/review.ts';
import { storyOf } from '../../coach/review/story.ts';
import { ask, THINKING } from './ask.ts';
import type { ReviewState, Turn } from './state.ts';
import { boardMessages } from './view.ts';

/** Shows a new place on the board, and drops any answer on its way about the old one. */
export function shown(state: ReviewState): Turn {
  return { state, effects: [{ type: 'cancel', id: 'coach' }, say(...boardMessages(state))] };
}

export function goTo(state: ReviewState, ply: number): Turn {
  return shown({ ...state, page: 'board', ply, branch: undefined, aside: undefined });
}

function step(state: ReviewState, plies: number): Turn {
  if (state.branch) {
    const branch = stepped(state.branch, plies);
    const aside = state.aside && state.aside !== THINKING ? { ...state.aside, squares: [] } : undefined;
    return {
      state: { ...state, branch, aside },
      effects: [{ type: 'cancel', id: 'coach' }, say({ text: placeInWords(branch) })],
    };
  }
  const ply = state.ply + plies;
  if (ply >= 0 && ply <= state.subject.game.moves.length) return goTo(state, ply);
  return {
    state: { ...state, page: 'board' },
    effects: [notice(`This is the ${ply < 0 ? 'start' : 'end'} of the game.`)],
  };
}

/** `12` is the player's twelfth move, or White's; `12...` and `12 black` are Black's. */
function goToMove(state: ReviewState, text: string): Turn {
  const { game, side = 0 } = state.subject;
  const [, number, mark] = /^(\d+) ?(\.*|w|white|b|black)$/i.exec(text) ?? [];
  const color = mark ? Number(/^(b|\.\.)/i.test(mark)) : side;
  const plies = [color, opposite(side)].map((each) => 2 * (Number(number) - 1) + each - plyOf(game.start) + 1);
  const ply = plies.slice(0, mark ? 1 : 2).find((each) => each >= 1 && each <= game.moves.length);
  if (ply !== undefined) return goTo(state, ply);
  const last = game.positions[Math.max(0, game.moves.length - 1)].fullmoves;
  return {
    state,
    effects: [
      refusal(`The moves run from ${game.start.fullmoves} to ${last}: type \`go ${last}\`, or \`go ${last} black\`.`),
    ],
  };
}

function goToPly(state: ReviewState, text: string): Turn {
  const { branch, subject } = state;
  if (!/^\d+$/.test(text)) return { state, effects: [refusal('Say how many half-moves, as in `ply 20`.')] };
  const ply = Number(text);
  return branch && ply > branch.fork
    ? step(state, ply - branch.at)
    : goTo(state, Math.min(ply, subject.game.moves.length));
}

const LESSON = 'Lesson';

const momentsOf = ({ review }: ReviewState): number[] => (review ? keyMoments(review) : []);

/** After the last moment comes the lesson, and then the first again. */
function nextMoment(state: ReviewState): Turn {
  const moments = momentsOf(state);
  const from = state.page === 'summary' ? 0 : state.ply;
  const next = moments.find((ply) => ply >= from);
  if (next !== undefined || state.aside?.heading === LESSON) return goTo(state, (next ?? moments[0]) + 1);
  const text = storyOf(state.review as Review, state.subject).lesson;
  return shown({ ...state, branch: undefined, aside: { heading: LESSON, text, tone: 'hint', squares: [] } });
}

/** The coach on the game's move that led to the board, or to the branch on it. */
function explanationAt({ review, page, ply }: ReviewState): Explanation | undefined {
  return page === 'board' ? review?.moves[ply - 1] : undefined;
}

function playOut(state: ReviewState, heading: string, text: string, line: readonly Move[], plies: number): Turn {
  const branch = stepped(branchOf(state.subject.game.upTo(state.ply - 1), line), plies);
  return shown({ ...state, branch, aside: { heading, text, squares: [], tone: 'hint' } });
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
  const before = state.subject.game.upTo(state.ply - 1);
  const branch = branchOf(before, best.moves);
  return ask({ ...state, branch }, async (coach, asking) => {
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

export const STEPPING: CommandTable<ReviewState, Turn> = [
  {
    name: 'previous',
    aliases: ['prev', 'p', 'undo'],
    summary: 'The move before',
    key: 'left',
    label: 'previous',
    run: (state) => step(state, -1),
  },
  {
    name: 'next',
    aliases: ['n'],
    summary: 'The next move',
    key: 'right',
    label: 'next',
    run: (state) => step(state, 1),
  },
  { name: 'first', aliases: ['start'], summary: 'The start of the game', key: 'home', run: (state) => goTo(state, 0) },
  {
    name: 'latest',
    aliases: ['end'],
    summary: 'The end of the game',
    key: 'end',
    run: (state) => goTo(state, state.subject.game.moves.length),
  },
  { name: 'go', argument: 'MOVE-NUMBER', summary: 'Go to a move: `go 12`, `go 12 black`', run: goToMove },
  { name: 'ply', argument: 'N', summary: 'Go to the position after N half-moves', run: goToPly },
  {
    name: 'moment',
    summary: 'The next key moment',
    key: 'pagedown',
    label: 'moment',
    when: (state) => momentsOf(state).length > 0,
    run: nextMoment,
  },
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
