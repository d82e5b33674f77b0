/** The page of the player's progress, and the ways from it to practice. */

import type { Activity, AnyActivity, Input, Step, Task } from '../../app/activity.ts';
import { type CommandEntry, type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { notice, refusal, say } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import type { Choice, Menu, View } from '../../app/view.ts';
import { counted } from '../../chess/text.ts';
import type { Habit } from '../../records/habits/diagnosis.ts';
import type { HabitId } from '../../records/habits/habits.ts';
import { Reviewer } from '../../records/reviewer.ts';
import type { Settings } from '../../records/settings.ts';
import { keptGame, subjectOf } from '../../records/subject.ts';
import { habitBlocks, habitRow } from './habit-blocks.ts';
import { type Progress, progressOf, type Report } from './report.ts';
import { reportBlocks } from './report-blocks.ts';
import { WAYS, type Way } from './ways.ts';

const GAMES_A_BATCH = 10;

interface State {
  readonly progress: Progress;
  /** The habit whose page is open. */
  readonly habit?: HabitId;
  /** While games are being reviewed: how many are done, fractions included. */
  readonly batch?: { readonly done: number; readonly total: number };
}

type Event =
  | { readonly type: 'failed'; readonly message: string }
  | { readonly type: 'reported'; readonly progress: Progress }
  | ({ readonly type: 'reviewing' } & NonNullable<State['batch']>);
type Turn = Step<State, Event>;

/** Reviews these games, and then reads the figures anew. */
function reportTask(ids: readonly string[] = []): Task<Event> {
  return {
    type: 'task',
    id: 'report',
    async run(services, signal, tell): Promise<Event> {
      const { store } = services;
      await Reviewer.run(services, async (reviewer) => {
        for (const [index, id] of ids.entries()) {
          const onProgress = (done: number, plies: number): void =>
            tell({ type: 'reviewing', done: index + done / plies, total: ids.length });
          await reviewer.study(subjectOf(keptGame(store, id), store), { signal, onProgress });
        }
      });
      return { type: 'reported', progress: await progressOf(store, services.date()) };
    },
    failed: (message) => ({ type: 'failed', message }),
  };
}

function reviewBatch(state: State, count: string): Turn {
  if (!/^([1-9]\d*|all)?$/i.test(count))
    return { state, effects: [refusal('Say how many games, as in `review 20` or `review all`.')] };
  const ids = state.progress.report.unreviewed.slice(0, count === '' ? GAMES_A_BATCH : Number(count) || undefined);
  return { state: { progress: state.progress, batch: { done: 0, total: ids.length } }, effects: [reportTask(ids)] };
}

const habitOn = ({ progress, habit }: State): Habit | undefined =>
  progress.report.diagnosis.habits.find(({ id }) => id === habit);

const hasHabits = ({ progress, batch }: State): boolean => !batch && progress.report.diagnosis.habits.length > 0;

/** A command on the habit with the number given, or else on the one whose page is open. */
function habitCommand(
  name: string,
  summary: string,
  run: (state: State, habit: Habit) => Turn,
): CommandEntry<State, Turn> {
  return {
    name,
    argument: '[N]',
    summary,
    when: hasHabits,
    run(state, number) {
      const { habits } = state.progress.report.diagnosis;
      const habit = number === '' ? (habitOn(state) ?? habits[0]) : habits[Number(number) - 1];
      if (habit) return run(state, habit);
      return { state, effects: [refusal(`Give the number of a habit, from 1 to ${habits.length}.`)] };
    },
  };
}

function wayCommand({ name, aliases, summary, to }: Way): CommandEntry<State, Turn> {
  const command = habitCommand(name, summary, (state, habit) => ({
    state,
    effects: [{ type: 'open', activity: to(habit, state.progress).activity }],
  }));
  return { ...command, aliases };
}

function goBack(state: State): Turn {
  if (state.habit) return { state: { progress: state.progress } };
  return { state, effects: [state.batch ? reportTask() : { type: 'close' }] };
}

const COMMANDS: CommandTable<State, Turn> = [
  habitCommand('work on', 'All about a habit, and the ways to work on it', (state, { id }) => ({
    state: { ...state, habit: id },
  })),
  ...WAYS.map(wayCommand),
  {
    name: 'review',
    argument: '[N]',
    summary: 'Review your latest games that have no review',
    when: ({ progress, batch }) => !batch && progress.report.unreviewed.length > 0,
    run: reviewBatch,
  },
  {
    name: 'drill',
    summary: 'The positions that are due',
    when: ({ batch }) => !batch,
    run: (state) => ({ state, effects: [{ type: 'open', activity: { to: 'drill' } }] }),
  },
  {
    name: 'back',
    aliases: ['cancel'],
    summary: 'Go back',
    label: 'back',
    run: goBack,
  },
];

/** The habits come first, so that their numbers in the menu are those that the commands take. */
function menuOf({ diagnosis: { habits }, unreviewed, drills }: Report): Menu | undefined {
  const batch = Math.min(GAMES_A_BATCH, unreviewed.length);
  const rest = unreviewed.length > batch ? `of ${unreviewed.length} left` : 'not yet reviewed';
  const rows: Choice[] = [
    ...habits.map(habitRow),
    ...(batch > 0 ? [{ label: `Review ${counted(batch, 'game')}`, detail: rest, command: 'review' }] : []),
    ...(habits.length > 0 ? [{ label: "Today's training", command: 'today' }] : []),
    ...(drills.due > 0 ? [{ label: 'Drill', detail: `${drills.due} due`, command: 'drill' }] : []),
  ];
  return rows.length > 0 ? { rows } : undefined;
}

function view(state: State): View {
  const [{ progress, batch }, habit] = [state, habitOn(state)];
  const { report } = progress;
  const page = { title: 'Progress', commands: offered(COMMANDS, state) };
  if (habit) {
    const rows = WAYS.map(({ name, to }) => ({ label: to(habit, progress).label, command: name }));
    return { ...page, panel: { title: 'Progress', blocks: habitBlocks(habit, report.diagnosis) }, menu: { rows } };
  }
  if (!batch) return { ...page, panel: { title: 'Progress', blocks: reportBlocks(report) }, menu: menuOf(report) };
  const heading = `Reviewing game ${Math.min(batch.total, Math.floor(batch.done) + 1)} of ${batch.total}`;
  return {
    ...page,
    panel: { title: 'Progress', blocks: [{ kind: 'progress', heading, ...batch }] },
    menu: { rows: [{ label: 'Cancel', command: 'back' }] },
  };
}

function update(state: State, event: Event | Input, now: number, settings: Settings): Turn {
  switch (event.type) {
    case 'line':
      return (
        runCommand(COMMANDS, state, event.text, now, settings) ?? {
          state,
          effects: [refusal('Pick from the list, or type `help`.')],
        }
      );
    case 'reported':
      return {
        state: { progress: event.progress, habit: state.habit },
        effects: state.batch ? [{ type: 'say', blocks: reportBlocks(event.progress.report) }] : [],
      };
    case 'reviewing': {
      const { done, total } = event;
      return {
        state: { ...state, batch: { done, total } },
        effects: Number.isInteger(done) ? [say({ text: `Reviewed ${done} of ${total}.` })] : [],
      };
    }
    case 'failed':
      return { state: { progress: state.progress }, effects: [notice(event.message, 'bad')] };
    default:
      return { state, effects: event.type === 'resume' && !state.batch ? [reportTask()] : [] };
  }
}

export async function openProgress({ store, date }: Services): Promise<AnyActivity> {
  const progress = await progressOf(store, date());
  const activity: Activity<State, Event> = { start: () => ({ state: { progress } }), update, view };
  return activity;
}
