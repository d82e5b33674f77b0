/** The page of the day's training. Each item opens on top of it, and Enter then goes on to the next. */
import type { Activity, Loader, Step, Task } from '../../app/activity.ts';
import { type CommandTable, offered, runOrRefuse } from '../../app/commands.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import type { Choice, View } from '../../app/view.ts';
import { stillBoard } from '../../board/board-view.ts';
import { counted } from '../../chess/text.ts';
import { sum } from '../../coach/review/accuracy.ts';
import { MINUTES_FORM, parseMinutes } from '../../records/training.ts';
import { begin, type Item, isDone, type Plan, planFor } from './plan.ts';

interface State {
  readonly plan: Plan;
  /** The items that were skipped, or opened and left, since this page was opened. */
  readonly passed: readonly Item['kind'][];
}

type Event = { readonly type: 'planned'; readonly plan: Plan };
type Turn = Step<State, Event>;

const replan = (minutes: number): Task<Event> => ({
  type: 'task',
  id: 'plan',
  run: async ({ store, date }) => ({ type: 'planned', plan: await planFor(store, date(), minutes) }),
});

const nextItem = ({ plan, passed }: State): Item | undefined =>
  plan.items.find((item) => !isDone(item) && !passed.includes(item.kind));

const passing = (state: State, item?: Item): State =>
  item ? { ...state, passed: [...state.passed, item.kind] } : state;

function start(state: State, number: string): Turn {
  const { plan } = state;
  const item = number === '' ? nextItem(state) : plan.items[Number(number) - 1];
  if (!item) return { state, effects: [refusal(`Give the number of an item, from 1 to ${plan.items.length}.`)] };
  const activity: Loader = ({ store, date }) => {
    begin(store, date(), plan);
    return item.route;
  };
  return { state: passing(state, item), effects: [{ type: 'open', activity }] };
}

function setMinutes(state: State, text: string): Turn {
  const minutes = parseMinutes(text);
  if (!minutes) return { state, effects: [refusal(`Give ${MINUTES_FORM}, as in \`minutes 20\`.`)] };
  return { state, effects: [{ type: 'settings', change: { minutes } }, replan(minutes)] };
}

const COMMANDS: CommandTable<State, Turn> = [
  {
    name: 'start',
    aliases: ['next', 'continue'],
    argument: '[N]',
    summary: 'The next item, or the one with this number',
    run: start,
  },
  {
    name: 'skip',
    summary: 'Pass over the next item',
    label: 'skip',
    when: (state) => nextItem(state) !== undefined,
    run: (state) => ({ state: passing(state, nextItem(state)) }),
  },
  { name: 'minutes', argument: 'N', summary: 'How long to train each day', label: 'minutes', run: setMinutes },
  { name: 'done', summary: 'Leave', run: (state) => ({ state, effects: [{ type: 'close' }] }) },
];

function statusOf(item: Item, { passed }: State): string {
  if (isDone(item)) return 'done';
  if (item.done > 0) return `${item.done} of ${item.count}`;
  return passed.includes(item.kind) ? 'skipped' : `${item.minutes} min`;
}

function standingOf(state: State): string {
  const [{ items, minutes }, next] = [state.plan, nextItem(state)];
  const left = sum(items.map((item) => (item.minutes * (item.count - item.done)) / item.count));
  if (left === 0) return 'That is all for today. Play a game and review it, and tomorrow follows from that.';
  if (!next)
    return `That is the end of the list, with ${counted(left, 'minute')} of it left. Pick an item to go back to it.`;
  if (left === minutes && state.passed.length === 0)
    return `${minutes} minutes of training. \`minutes N\` changes that.`;
  return `About ${counted(left, 'minute')} left.`;
}

function view(state: State): View {
  const [{ items, unreviewed }, next] = [state.plan, nextItem(state)];
  const rows = items.map((item, index): Choice => {
    const { text, why, game } = item;
    return {
      label: text,
      detail: `${statusOf(item, state)}\t${why}`,
      command: `start ${index + 1}`,
      preview: () => ({
        board: game && stillBoard(game.position, undefined, game.lastMove),
        blocks: [textBlock({ heading: 'Why', text: why })],
      }),
    };
  });
  const waiting = `${counted(unreviewed, 'game')} of yours ${unreviewed === 1 ? 'has' : 'have'} no review yet: see \`progress\`.`;
  const blocks = [{ text: standingOf(state) }, ...(unreviewed > 0 ? [{ text: waiting, tone: 'quiet' } as const] : [])];
  return {
    title: 'Today',
    panel: { title: 'Today', blocks: blocks.map(textBlock) },
    menu: {
      // Another heading makes it another menu, so that the focus moves on with the training.
      heading: next && `Next: ${next.text}`,
      rows: next ? rows : [...rows, { label: 'Done', command: 'done' }],
      initial: next ? items.indexOf(next) : items.length,
    },
    commands: offered(COMMANDS, state),
  };
}

export function todayActivity(plan: Plan): Activity<State, Event> {
  return {
    start: () => ({ state: { plan, passed: [] } }),
    update(state, event, now, settings) {
      if (event.type === 'planned') return { state: { ...state, plan: event.plan } };
      if (event.type !== 'line') return { state, effects: event.type === 'resume' ? [replan(state.plan.minutes)] : [] };
      const unknown = refusal('Pick an item, or type `start`, `skip` or `minutes N`.');
      return runOrRefuse(COMMANDS, state, event.text, now, settings) ?? { state, effects: [unknown] };
    },
    view,
  };
}
