/** The front page of `learn`: the courses, and the topics of each. */

import type { Activity, Input, Loader, Step, Task } from '../../app/activity.ts';
import { type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import type { Choice, Preview, View } from '../../app/view.ts';
import { stillBoard } from '../../board/board-view.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { counted } from '../../chess/text.ts';
import type { Settings } from '../../records/settings.ts';
import { parseDiagram } from '../../syllabus/diagram.ts';
import { shownGameOf } from '../../syllabus/lesson.ts';
import { COURSES, type Course, type Topic, topicToTake } from '../../syllabus/topics.ts';

interface Progress {
  readonly finished: readonly string[];
  readonly linesDue: number;
  readonly next?: Topic;
}

interface State extends Progress {
  /** Undefined on the front page. */
  readonly course?: Course;
}

type Event = { readonly type: 'read'; readonly progress: Progress };
type Turn = Step<State, Event>;

async function progressOf({ store, date }: Services): Promise<Progress> {
  const finished = store.finished.list();
  return {
    finished,
    next: topicToTake(finished, store.settings.read().experience),
    linesDue: await store.openingCards.dueCount(date()),
  };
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

const rowOf = (label: string, detail: string, id: string, preview: () => Preview): Choice => ({
  label,
  detail,
  command: `learn ${id}`,
  preview,
});

function topicPreview(topic: Topic): Preview {
  const at = 'starts' in topic ? topic.starts[0].at : undefined;
  const position = 'exercises' in topic ? shownGameOf(topic.exercises[0]).position : at && parseDiagram(at);
  return { board: position ? stillBoard(position) : undefined, blocks: [textBlock({ text: topic.text })] };
}

function coursePreview({ topics }: Course, finished: readonly string[]): Preview {
  const rows = topics.map(({ id, title }) => [title, finished.includes(id) ? '✓' : '']);
  const done = rows.filter(([, tick]) => tick).length;
  return {
    blocks: [
      { kind: 'progress', heading: 'Finished', done, total: topics.length },
      { kind: 'table', rows },
    ],
  };
}

const TRAINER = "Play the lines of an opening, the book's or your own. Those that you miss come back sooner.";

function frontPage({ finished, linesDue, next }: State): Omit<View, 'commands'> {
  const isDone = ({ id }: Topic): boolean => finished.includes(id);
  const rows = [
    ...(next
      ? [rowOf(finished.length === 0 ? 'Start' : 'Continue', next.title, next.id, () => topicPreview(next))]
      : []),
    ...COURSES.map((course) =>
      rowOf(course.title, `${course.topics.filter(isDone).length} of ${course.topics.length} finished`, course.id, () =>
        coursePreview(course, finished),
      ),
    ),
    rowOf(
      'Opening trainer',
      linesDue > 0 ? `${counted(linesDue, 'line')} due` : 'Book lines, or your own',
      'openings',
      () => ({
        board: stillBoard(startPosition()),
        blocks: [textBlock({ text: TRAINER })],
      }),
    ),
  ];
  const text =
    'Each lesson is a few sentences, and then things to do on the board. Pick a course, or type a topic such as `fork`.';
  return { title: 'Learn', panel: { title: 'Learn', blocks: [textBlock({ text })] }, menu: { rows } };
}

function coursePage({ finished }: State, { title, topics }: Course): Omit<View, 'commands'> {
  const done = topics.map(({ id }) => finished.includes(id));
  const rows = topics.map(({ id, title }, index) =>
    rowOf(title, done[index] ? 'finished' : '', id, () => topicPreview(topics[index])),
  );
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
