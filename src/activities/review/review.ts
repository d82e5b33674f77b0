/** A kept game, opened: its summary, and the board to step through it on. */

import { ACTIONS } from '../../app/actions.ts';
import type { Activity, Input, Task } from '../../app/activity.ts';
import { type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { notice, refusal, say } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import type { Command } from '../../app/view.ts';
import { isAtLineEnd, leaveShownLine } from '../../board/navigator.ts';
import { STOP_ASKING } from '../../board/questions.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import { type Color, colorName } from '../../chess/rules/piece.ts';
import { counted, printable } from '../../chess/text.ts';
import type { Kind } from '../../coach/kinds.ts';
import { lessonKindOf } from '../../coach/review/lesson.ts';
import { learnFrom, mistakesOf } from '../../records/findings.ts';
import type { ImportedGame } from '../../records/games.ts';
import { playerName } from '../../records/listing.ts';
import { withDeparture } from '../../records/repertoire-check.ts';
import { Reviewer } from '../../records/reviewer.ts';
import type { Settings } from '../../records/settings.ts';
import { type Subject, subjectOf } from '../../records/subject.ts';
import { setSide } from '../../records/upkeep.ts';
import { QUESTIONS, tryTyped } from './questions.ts';
import { plyInGame, type ReviewEvent, type ReviewState, shownGame, type Turn } from './state.ts';
import { moveTo, STEPPING } from './stepping.ts';
import { summaryBlocks } from './summary.ts';
import { boardMessages, reviewView } from './view.ts';

const SIDES: ReadonlyMap<string, Color | undefined> = new Map([
  ['white', 0],
  ['black', 1],
  ['none', undefined],
]);
/** Line mode hears of the analysis this many times on the way. */
const MILESTONES = 4;

function analyse(state: ReviewState, isFresh = false): Turn {
  const { subject } = state;
  const task: Task<ReviewEvent> = {
    type: 'task',
    id: 'analysis',
    async run(services, signal, report): Promise<ReviewEvent> {
      const onProgress = (done: number): void => report({ type: 'progress', done });
      return {
        type: 'reviewed',
        review: await Reviewer.run(services, (reviewer) => reviewer.study(subject, { signal, onProgress, isFresh })),
      };
    },
    failed: (message) => ({ type: 'stopped', message: `The analysis failed: ${message}` }),
  };
  const effects = [say({ text: `Analysing ${counted(Math.ceil(subject.game.moves.length / 2), 'move')}...` }), task];
  return { state: { ...state, page: 'summary', review: undefined, progress: 0 }, effects };
}

function advanced(state: ReviewState, done: number): Turn {
  const milestone = (plies: number): number => Math.floor((MILESTONES * plies) / state.subject.game.moves.length);
  const isNews = milestone(done) > milestone(state.progress ?? 0) && milestone(done) < MILESTONES;
  return {
    state: { ...state, progress: done },
    effects: isNews ? [say({ text: `${(100 * milestone(done)) / MILESTONES}%` })] : [],
  };
}

function summarised(state: ReviewState): Turn {
  const { subject, review } = state;
  if (!review) return state.progress === undefined ? analyse(state) : { state: { ...state, page: 'summary' } };
  const blocks = summaryBlocks(subject, review);
  return {
    state: { ...state, page: 'summary', at: leaveShownLine(state.at), aside: undefined },
    effects: [STOP_ASKING, { type: 'say', blocks }],
  };
}

function stopped(state: ReviewState, message: string): Turn {
  return {
    state: { ...state, page: 'board', progress: undefined },
    effects: [{ type: 'cancel', id: 'analysis' }, notice(message)],
  };
}

function goBack(state: ReviewState): Turn {
  if (state.aside) return moveTo(state, state.at);
  return state.page === 'board' && state.review ? summarised(state) : { state, effects: [{ type: 'close' }] };
}

function retry(state: ReviewState): Turn {
  const { subject, review } = state;
  const all = review ? mistakesOf(subject, review) : [];
  if (all.length === 0)
    return { state, effects: [notice('There is no mistake to retry: none was made while the game was still open.')] };
  const here = all.filter(({ game }) => state.page === 'board' && game.moves.length === plyInGame(state) - 1);
  const mistakes = here.length > 0 ? here : all;
  return {
    state,
    effects: [{ type: 'open', activity: { to: 'drill', mistakes, areOwn: subject.side !== undefined } }],
  };
}

function sideInWords({ side, tags }: Subject): string {
  if (side === undefined) return 'Neither side is yours, so this game is left out of your drills and progress.';
  const name = playerName(tags, side);
  return `You played ${colorName(side)}.${name ? ` Other games of ${printable(name)} count as yours too.` : ''}`;
}

function chooseSide(state: ReviewState, text: string): Turn {
  if (!SIDES.has(text.toLowerCase()))
    return { state, effects: [refusal('Type `side white`, `side black` or `side none`.')] };
  const run = async ({ store, date }: Services): Promise<ReviewEvent> => {
    const kept = await setSide(store, state.subject.kept as ImportedGame, SIDES.get(text.toLowerCase()));
    const subject = await withDeparture(subjectOf(kept, store), store, date());
    if (state.review) learnFrom(store, subject, state.review, date());
    return { type: 'sided', subject, message: sideInWords(subject) };
  };
  return { state, effects: [{ type: 'task', id: 'side', run }] };
}

function sided(state: ReviewState, subject: Subject, message: string): Turn {
  const changed = { ...state, subject };
  // A review that says "you" to the other side has to be worded anew.
  const isMisaddressed = state.review?.you !== undefined && state.review.you !== subject.side;
  const { state: next, effects = [] } = isMisaddressed ? analyse(changed) : { state: changed };
  return { state: next, effects: [notice(message), ...effects] };
}

function play(state: ReviewState): Turn {
  const game = shownGame(state);
  return {
    state,
    effects: [
      outcomeOf(game)
        ? refusal('The game is over in this position.')
        : { type: 'restart', activity: { to: 'play', from: game, side: state.subject.side } },
    ],
  };
}

const lessonKind = ({ review, subject }: ReviewState): Kind | undefined => review && lessonKindOf(review, subject.side);
const isAnalysing = ({ progress }: ReviewState): boolean => progress !== undefined;
const isReviewed = ({ review }: ReviewState): boolean => review !== undefined;

const COMMANDS: CommandTable<ReviewState, Turn> = [
  {
    name: 'cancel',
    summary: 'Stop the analysis',
    label: 'cancel',
    when: isAnalysing,
    run: (state) => stopped(state, 'The analysis was cancelled.'),
  },
  ...STEPPING,
  { name: 'retry', summary: 'Look for better moves than your mistakes', label: 'retry', when: isReviewed, run: retry },
  { name: 'review', aliases: ['summary'], summary: 'Accuracy, the key moments and the lesson', run: summarised },
  {
    ...ACTIONS.lesson,
    label: undefined,
    summary: 'The lesson on what cost most in this game',
    when: (state) => lessonKind(state) !== undefined,
    run: (state) => ({ state, effects: [{ type: 'open', activity: { to: 'learn', lesson: lessonKind(state) } }] }),
  },
  ...QUESTIONS,
  {
    name: 'side',
    argument: 'COLOR',
    summary: 'Say which side was yours: white, black or none',
    when: (state) => state.subject.kept.kind === 'imported' && !isAnalysing(state),
    run: chooseSide,
  },
  { name: 'reanalyse', summary: 'Analyse the game afresh', when: isReviewed, run: (state) => analyse(state, true) },
  { ...ACTIONS.playFromHere, when: ({ page }) => page === 'board', run: play },
  { ...ACTIONS.back, summary: 'Leave the board or the review', run: goBack },
];

function update(state: ReviewState, event: ReviewEvent | Input, now: number, settings: Settings): Turn {
  switch (event.type) {
    case 'line':
      return runCommand(COMMANDS, state, event.text, now, settings) ?? tryTyped(state, event.text);
    case 'progress':
      return advanced(state, event.done);
    case 'reviewed': {
      const reviewed = { ...state, review: event.review, progress: undefined };
      return state.page === 'summary' ? summarised(reviewed) : { state: reviewed };
    }
    case 'stopped':
      return stopped(state, event.message);
    case 'sided':
      return sided(state, event.subject, event.message);
    case 'answered': {
      const answered = { ...state, aside: event.aside };
      const hasLineAhead = state.at.returnTo && !isAtLineEnd(state.at);
      return { state: answered, effects: [say(...(hasLineAhead ? boardMessages(answered) : [event.aside]))] };
    }
    default:
      return { state };
  }
}

/** On the summary the board's commands still work, but its keys scroll the page. */
function commandsOf(state: ReviewState): Command[] {
  const isKeyless = (command: Command): boolean => state.page === 'summary' && command.key !== undefined;
  return offered(COMMANDS, state).map((command) =>
    isKeyless(command) ? { ...command, key: undefined, otherKey: undefined, label: undefined } : command,
  );
}

export function reviewActivity(first: ReviewState): Activity<ReviewState, ReviewEvent> {
  return {
    start: () => (first.page === 'summary' && !first.review ? analyse(first) : { state: first }),
    update,
    view: (state) => ({ ...reviewView(state), commands: commandsOf(state) }),
  };
}
