/** The first run's one question. Its answer sets the level, the coach's wording and the first puzzle rating. */

import type { Activity, Loader, Step } from '../../app/activity.ts';
import { type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import type { Choice, View } from '../../app/view.ts';
import { MY_LEVEL } from '../../board/terms.ts';
import type { Experience, Settings } from '../../records/settings.ts';
import { TOPICS } from '../../syllabus/topics.ts';
import { passToSetup } from './shortcut.ts';

interface State {
  readonly isAskingRating?: boolean;
}

type WelcomeStep = Step<State, never>;

const STARTS: Readonly<Record<Experience, { level: string; words: boolean; puzzles: number }>> = {
  new: { level: '400', words: true, puzzles: 500 },
  rules: { level: 'beginner', words: false, puzzles: 800 },
  regular: { level: 'club', words: false, puzzles: 1400 },
};

const RATINGS = { least: 100, most: 3000 };
const RATING_FORM = `a number from ${RATINGS.least} to ${RATINGS.most}`;

function answer(state: State, experience: Experience, statedRating = 0): WelcomeStep {
  const { level, words, puzzles } = STARTS[experience];
  const change: Partial<Settings> = { experience, statedRating, words, level: statedRating ? MY_LEVEL : level };
  const next: Loader = ({ store }) => {
    // A rating that puzzles have earned stands.
    store.puzzles.update((record) =>
      record?.rated ? record : { rated: 0, solved: [], missed: [], ...record, rating: statedRating || puzzles },
    );
    return experience === 'new' ? { to: 'learn', words: TOPICS[0].id } : { to: 'home' };
  };
  return {
    state,
    effects: [
      { type: 'settings', change },
      { type: 'restart', activity: next },
    ],
  };
}

function takeRating(state: State, text: string): WelcomeStep {
  if (text === '') return { state: { isAskingRating: true } };
  if (text.toLowerCase() === 'none') return answer(state, 'regular');
  const rating = /^\d+$/.test(text) ? Number(text) : 0;
  if (rating >= RATINGS.least && rating <= RATINGS.most) return answer(state, 'regular', rating);
  return { state, effects: [refusal(`A rating is ${RATING_FORM}, or \`none\`.`)] };
}

const COMMANDS: CommandTable<State, WelcomeStep> = [
  { name: 'newcomer', aliases: ['new to chess'], summary: 'I am new to chess', run: (state) => answer(state, 'new') },
  { name: 'know the rules', aliases: ['know'], summary: 'I know the rules', run: (state) => answer(state, 'rules') },
  { name: 'regular', argument: '[RATING]', summary: 'I play regularly', run: takeRating },
  {
    name: 'back',
    summary: 'Give another answer',
    when: ({ isAskingRating }) => isAskingRating === true,
    run: () => ({ state: {} }),
  },
];

const ANSWERS: readonly Choice[] = [
  { label: 'I am new to chess', detail: 'Learn the moves, then win a game', command: 'newcomer' },
  { label: 'I know the rules', detail: 'Start with a gentle opponent', command: 'know the rules' },
  { label: 'I play regularly', detail: 'Start at your own strength', command: 'regular' },
];

const RATING_ANSWERS: readonly Choice[] = [
  { label: 'I have no rating', detail: 'A few games will find it', command: 'regular none' },
  ...[800, 1200, 1600, 2000].map((rating) => ({ label: `About ${rating}`, command: `regular ${rating}` })),
];

function viewOf(state: State): View {
  const title = state.isAskingRating ? 'Your rating' : 'Welcome';
  const text = state.isAskingRating
    ? 'Type your rating from a club or a site, or pick the nearest.'
    : 'This is chess with a coach that tells you why. How much chess do you know?';
  return {
    title,
    isFrontPage: true,
    panel: { title, tag: 'chess-coach', blocks: [textBlock({ text })] },
    menu: { rows: state.isAskingRating ? RATING_ANSWERS : ANSWERS },
    commands: offered(COMMANDS, state),
  };
}

export function welcomeActivity(): Activity<State, never> {
  return {
    start: () => ({ state: {} }),
    update(state, event, now, settings) {
      if (event.type !== 'line') return { state };
      const step = runCommand(COMMANDS, state, event.text, now, settings);
      if (step) return step;
      if (state.isAskingRating || /^\d{3,4}$/.test(event.text)) return takeRating(state, event.text);
      return { state, effects: passToSetup(event.text, settings) ?? [refusal('Pick one of the three answers.')] };
    },
    view: viewOf,
  };
}
