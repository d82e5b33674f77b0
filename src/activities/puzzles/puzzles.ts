/** Puzzles, one after another, as an activity. */
import type { Activity, Input, Loader, Task } from '../../app/activity.ts';
import type { PuzzleTheme } from '../../records/puzzle-themes.ts';
import type { Settings } from '../../records/settings.ts';
import { readLine } from './commands.ts';
import { deal, weaknessesOf } from './deal.ts';
import type { Collection } from './puzzle.ts';
import { FIRST_RECORD } from './rating.ts';
import { shippedPuzzles } from './shipped.ts';
import { hear } from './solving.ts';
import { followed, type PuzzleEvent, type Sitting, type Turn } from './state.ts';
import { puzzleView } from './view.ts';

function readQueued(state: Sitting, now: number, settings: Settings): Turn {
  const [text, ...queued] = state.queued;
  if (text === undefined || state.awaiting) return { state };
  return followed(readLine({ ...state, queued }, text, now, settings), (next) => readQueued(next, now, settings));
}

function update(state: Sitting, event: PuzzleEvent | Input, now: number, settings: Settings): Turn {
  if (event.type === 'line') return readQueued({ ...state, queued: [...state.queued, event.text] }, now, settings);
  if (event.type === 'pause' || event.type === 'resume') return { state };
  return followed(hear(state, event), (next) => readQueued(next, now, settings));
}

function puzzleActivity(first: Sitting): Activity<Sitting, PuzzleEvent> {
  const reading: Task<PuzzleEvent> = {
    type: 'task',
    id: 'file',
    isBackground: true,
    run: async (_services, signal) => void (await first.collection.readOn?.(signal)),
  };
  return { start: () => followed({ state: first, effects: [reading] }, deal), update, view: puzzleView };
}

/** On one theme, or mixed; from a file's collection, or from the puzzles that ship. */
export const openPuzzles =
  (theme?: PuzzleTheme, collection?: Collection): Loader =>
  async (services) =>
    puzzleActivity({
      collection: collection ?? (await shippedPuzzles()),
      theme,
      weaknesses: await weaknessesOf(services),
      rating: (services.store.puzzles.read() ?? FIRST_RECORD).rating,
      shown: [],
      grades: [],
      queued: [],
    });
