/** The page of the player's progress, and the ways from it to practice. */

import type { Activity, AnyActivity, Input, Step, Task } from '../../app/activity.ts';
import { type CommandEntry, type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { notice, refusal, say } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import type { Choice, View } from '../../app/view.ts';
import { counted } from '../../chess/text.ts';
import { titleOf } from '../../coach/kinds.ts';
import { Reviewer } from '../../records/reviewer.ts';
import type { Settings } from '../../records/settings.ts';
import { keptGame, subjectOf } from '../../records/subject.ts';
import type { Weakness } from '../../records/weaknesses.ts';
import { type Report, reportOn } from './report.ts';
import { reportBlocks, THEMES_SHOWN, themeBlock } from './report-blocks.ts';
import { WAYS, type Way } from './ways.ts';

const GAMES_A_BATCH = 10;

interface State {
  readonly report: Report;
  /** The theme whose page is open. */
  readonly theme?: Weakness;
  /** While games are being reviewed: how many are done, fractions included. */
  readonly batch?: { readonly done: number; readonly total: number };
}

type Event =
  | { readonly type: 'failed'; readonly message: string }
  | { readonly type: 'reported'; readonly report: Report }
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
      return { type: 'reported', report: await reportOn(store, services.date()) };
    },
    failed: (message) => ({ type: 'failed', message }),
  };
}

function reviewBatch(state: State, count: string): Turn {
  if (!/^([1-9]\d*|all)?$/i.test(count))
    return { state, effects: [refusal('Say how many games, as in `review 20` or `review all`.')] };
  const ids = state.report.unreviewed.slice(0, count === '' ? GAMES_A_BATCH : Number(count) || undefined);
  return { state: { report: state.report, batch: { done: 0, total: ids.length } }, effects: [reportTask(ids)] };
}

const hasThemes = ({ report, batch }: State): boolean => !batch && report.themes.length > 0;

/** A command on the theme with the number given, or else on the one whose page is open. */
function themeCommand(
  name: string,
  summary: string,
  run: (state: State, theme: Weakness) => Turn,
): CommandEntry<State, Turn> {
  return {
    name,
    argument: '[N]',
    summary,
    when: hasThemes,
    run(state, number) {
      const themes = state.report.themes.slice(0, THEMES_SHOWN);
      const theme = number === '' ? (state.theme ?? themes[0]) : themes[Number(number) - 1];
      if (theme) return run(state, theme);
      return { state, effects: [refusal(`Give the number of a theme, from 1 to ${themes.length}.`)] };
    },
  };
}

function wayCommand({ name, aliases, summary, open }: Way): CommandEntry<State, Turn> {
  const command = themeCommand(name, summary, (state, theme) => {
    const activity = open(theme);
    const none = `There are no ${name} on "${titleOf(theme.kind).toLowerCase()}". Try its \`lesson\`.`;
    return { state, effects: [activity ? { type: 'open', activity } : refusal(none)] };
  });
  return { ...command, aliases };
}

function goBack(state: State): Turn {
  if (state.theme) return { state: { report: state.report } };
  return { state, effects: [state.batch ? reportTask() : { type: 'close' }] };
}

const COMMANDS: CommandTable<State, Turn> = [
  themeCommand('work on', 'The ways to practise a theme', (state, theme) => ({ state: { ...state, theme } })),
  ...WAYS.map(wayCommand),
  {
    name: 'review',
    argument: '[N]',
    summary: 'Review your latest games that have no review',
    when: ({ report, batch }) => !batch && report.unreviewed.length > 0,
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

function choicesOf({ themes, unreviewed, drills }: Report): Choice[] {
  const batch = Math.min(GAMES_A_BATCH, unreviewed.length);
  const rest =
    unreviewed.length > batch ? `the latest of ${unreviewed.length} that have no review` : 'not yet reviewed';
  return [
    ...(batch > 0 ? [{ label: `Review ${counted(batch, 'game')}`, detail: rest, command: 'review' }] : []),
    ...themes.slice(0, THEMES_SHOWN).map(({ kind, errors, games }, index) => ({
      label: `Work on "${titleOf(kind).toLowerCase()}"`,
      detail: `${counted(errors, 'error')} in ${counted(games, 'game')}`,
      command: `work on ${index + 1}`,
    })),
    ...(drills.due > 0 ? [{ label: 'Drill', detail: `${counted(drills.due, 'position')} due`, command: 'drill' }] : []),
  ];
}

function view(state: State): View {
  const { report, batch, theme } = state;
  const page = { title: 'Progress', commands: offered(COMMANDS, state) };
  if (theme) {
    const rows = WAYS.filter(({ open }) => open(theme)).map(({ label, name }) => ({ label, command: name }));
    return { ...page, panel: { title: 'Progress', blocks: [themeBlock(theme)] }, menu: { rows } };
  }
  if (!batch) {
    const rows = choicesOf(report);
    return {
      ...page,
      panel: { title: 'Progress', blocks: reportBlocks(report) },
      menu: rows.length > 0 ? { rows } : undefined,
    };
  }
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
        state: { report: event.report, theme: state.theme },
        effects: state.batch ? [{ type: 'say', blocks: reportBlocks(event.report) }] : [],
      };
    case 'reviewing': {
      const { done, total } = event;
      return {
        state: { ...state, batch: { done, total } },
        effects: Number.isInteger(done) ? [say({ text: `Reviewed ${done} of ${total}.` })] : [],
      };
    }
    case 'failed':
      return { state: { report: state.report }, effects: [notice(event.message, 'bad')] };
    default:
      return { state, effects: event.type === 'resume' && !state.batch ? [reportTask()] : [] };
  }
}

export async function openProgress({ store, date }: Services): Promise<AnyActivity> {
  const report = await reportOn(store, date());
  const activity: Activity<State, Event> = { start: () => ({ state: { report } }), update, view };
  return activity;
}
