/** The front page of `learn`: the courses, and the topics of each. */

import type { Activity, Input, Loader, Step, Task } from '../../app/activity.ts';
import { type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import type { Choice, View } from '../../app/view.ts';
import { counted } from '../../chess/text.ts';
import type { Settings } from '../../records/settings.ts';
import { COURSES, type Course, TOPICS, type Topic } from '../../syllabus/topics.ts';

interface Progress {
  readonly finished: readonly string[];
  readonly linesDue: number;
}

interface State extends Progress {
  /** Undefined on the front page. */
  readonly course?: Course;
}

type Event = { readonly type: 'read'; readonly progress: Progress };
type Turn = Step<State, Event>;

async function progressOf({ store, date }: Services): Promise<Progress> {
  return { finished: store.finished.list(), linesDue: await store.openingCards.dueCount(date()) };
}

const readProgress: Task<Event> = {
  type: 'task',
  id: 'progress',
  run: async (services) => ({ type: 'read', progress: await progressOf(services) }),
};

export const openLearn =
  (course?: Course): Loader =>
  async (services) =>
    learnActivity({ ...(await progressOf(services)), course });

function choose(state: State, name: string): Turn {
  return {
    state,
    effects: [
      name ? { type: 'open', activity: { to: 'learn', words: name } } : refusal('Name a topic, as in `learn fork`.'),
    ],
  };
}

const COMMANDS: CommandTable<State, Turn> = [
  { name: 'learn', argument: 'TOPIC', summary: 'Open a topic by its name, as in `learn fork`', run: choose },
];

const rowOf = (label: string, detail: string, id: string): Choice => ({ label, detail, command: `learn ${id}` });

function frontPage({ finished, linesDue }: State): Omit<View, 'commands'> {
  const isDone = ({ id }: Topic): boolean => finished.includes(id);
  // After the latest finished topic, so that a player who knows the rules is not sent back to them.
  const latest = TOPICS.findIndex(({ id }) => id === finished.at(-1));
  const next = [...TOPICS.slice(latest + 1), ...TOPICS].find((topic) => !isDone(topic));
  const rows = [
    ...(next ? [rowOf(latest < 0 ? 'Start' : 'Continue', next.title, next.id)] : []),
    ...COURSES.map(({ id, title, topics }) =>
      rowOf(title, `${topics.filter(isDone).length} of ${topics.length} finished`, id),
    ),
    rowOf('Opening trainer', linesDue > 0 ? `${counted(linesDue, 'line')} due` : 'Book lines, or your own', 'openings'),
  ];
  const text =
    'Each lesson is a few sentences, and then things to do on the board. Pick a course, or type a topic such as `fork`.';
  return { title: 'Learn', panel: { title: 'Learn', blocks: [textBlock({ text })] }, menu: { rows } };
}

function coursePage({ finished }: State, { title, topics }: Course): Omit<View, 'commands'> {
  const done = topics.map(({ id }) => finished.includes(id));
  const rows = topics.map(({ id, title }, index) => rowOf(title, done[index] ? 'finished' : '', id));
  return {
    title,
    panel: { title, tag: `${done.filter(Boolean).length} of ${topics.length} finished`, blocks: [] },
    menu: { rows, initial: Math.max(0, done.indexOf(false)) },
  };
}

function update(state: State, event: Event | Input, now: number, settings: Settings): Turn {
  if (event.type === 'line') return runCommand(COMMANDS, state, event.text, now, settings) ?? choose(state, event.text);
  if (event.type === 'read') return { state: { ...state, ...event.progress } };
  return { state, effects: event.type === 'resume' ? [readProgress] : [] };
}

function learnActivity(first: State): Activity<State, Event> {
  return {
    start: () => ({ state: first }),
    update,
    view: (state) => ({
      ...(state.course ? coursePage(state, state.course) : frontPage(state)),
      commands: offered(COMMANDS, state),
    }),
  };
}
