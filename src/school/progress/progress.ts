/** The page of the player's progress, and the ways from it to practice. */
import { titleOf } from '../../coach/kinds.ts';
import { counted } from '../../engine/text.ts';
import type { Activity, AnyActivity, Input, Opener, Step, Task } from '../../session/activity.ts';
import { type CommandTable, offered, runCommand } from '../../session/commands.ts';
import { notice, refusal, say } from '../../session/effects.ts';
import { keptGame, subjectOf } from '../../session/library/subject.ts';
import { Reviewer } from '../../session/review/analysis.ts';
import { openReview } from '../../session/review/review.ts';
import type { Services } from '../../session/services.ts';
import type { Settings } from '../../session/settings.ts';
import type { Choice, View } from '../../session/view.ts';
import { openDrill, openPractice } from '../drills/drill.ts';
import { type Report, reportOn } from './report.ts';
import { reportBlocks, THEMES_SHOWN } from './report-blocks.ts';
import type { Theme } from './themes.ts';

const GAMES_A_BATCH = 10;

interface State {
  readonly report: Report;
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
  return { state: { ...state, batch: { done: 0, total: ids.length } }, effects: [reportTask(ids)] };
}

function withTheme(open: (theme: Theme) => Opener): (state: State, number: string) => Turn {
  return (state, number) => {
    const { themes } = state.report;
    const theme = themes.slice(0, THEMES_SHOWN)[Number(number || 1) - 1];
    return {
      state,
      effects: [
        theme
          ? { type: 'open', activity: open(theme) }
          : refusal(`Give the number of a theme, from 1 to ${Math.min(THEMES_SHOWN, themes.length)}.`),
      ],
    };
  };
}

const openExample =
  ({ example }: Theme): Opener =>
  (services) =>
    openReview(keptGame(services.store, example.gameId), 'board', example.ply + 1)(services);
const hasThemes = ({ report, batch }: State): boolean => !batch && report.themes.length > 0;

const COMMANDS: CommandTable<State, Turn> = [
  {
    name: 'practise',
    aliases: ['practice'],
    argument: 'N',
    summary: 'Retry your own positions on a theme',
    label: 'practise',
    when: hasThemes,
    run: withTheme(({ kind }) => openPractice(kind)),
  },
  {
    name: 'example',
    argument: 'N',
    summary: "See a theme's example on the board",
    label: 'example',
    when: hasThemes,
    run: withTheme(openExample),
  },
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
    run: (state) => ({ state, effects: [{ type: 'open', activity: openDrill }] }),
  },
  {
    name: 'back',
    aliases: ['cancel'],
    summary: 'Go back',
    label: 'back',
    run: (state) => ({ state, effects: [state.batch ? reportTask() : { type: 'close' }] }),
  },
];

function choicesOf({ themes, unreviewed, drills }: Report): Choice[] {
  const batch = Math.min(GAMES_A_BATCH, unreviewed.length);
  const rest =
    unreviewed.length > batch ? `the latest of ${unreviewed.length} that have no review` : 'not yet reviewed';
  return [
    ...(batch > 0 ? [{ label: `Review ${counted(batch, 'game')}`, detail: rest, command: 'review' }] : []),
    ...themes.slice(0, THEMES_SHOWN).map(({ kind }, index) => ({
      label: `Practise ${titleOf(kind).toLowerCase()}`,
      detail: 'in positions from your games',
      command: `practise ${index + 1}`,
    })),
    ...(drills.due > 0 ? [{ label: 'Drill', detail: `${counted(drills.due, 'position')} due`, command: 'drill' }] : []),
  ];
}

function view(state: State): View {
  const { report, batch } = state;
  const page = { title: 'Progress', commands: offered(COMMANDS, state) };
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
        state: { report: event.report },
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
