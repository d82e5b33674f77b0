/** Putting the next puzzle on the board. */

import type { Services } from '../../app/services.ts';
import { seededRandom } from '../../chess/random.ts';
import { type PuzzleTheme, themeFor } from '../../records/puzzle-themes.ts';
import { weaknessesIn } from '../../records/weaknesses.ts';
import { choosePuzzle } from './choose.ts';
import { FIRST_RECORD, hasMet } from './rating.ts';
import type { Dealt, Sitting, Turn } from './state.ts';

const WEAKNESSES = 3;

/** What Progress says costs the player most, as far as there are puzzles for it. */
export async function weaknessesOf({ store }: Services): Promise<PuzzleTheme[]> {
  const themes = weaknessesIn(await store.findings.list()).flatMap(({ kind }) => themeFor(kind) ?? []);
  return [...new Set(themes)].slice(0, WEAKNESSES);
}

function dealt({ collection, theme, weaknesses, shown }: Sitting, services: Services): Dealt {
  const record = services.store.puzzles.read() ?? FIRST_RECORD;
  const random = seededRandom(services.seed());
  for (const passed = [...shown]; ; ) {
    const chosen = choosePuzzle(collection.listings(), { record, theme, weaknesses, shown: passed }, random);
    const tactics = chosen?.listing.setUp();
    const event = { type: 'dealt', rating: record.rating, news: collection.news?.() } as const;
    if (!chosen) return event;
    const { id, rating, themes } = chosen.listing;
    passed.push(id);
    if (!tactics) continue;
    const puzzle = { ...tactics, id, rating, themes, isConfirmed: collection.fileName === undefined };
    const fresh = { game: puzzle.game, hints: 0, messages: [], marks: [] };
    return { ...event, attempt: { ...fresh, puzzle, weakness: chosen.weakness, isRepeat: hasMet(record, id) } };
  }
}

export function deal(state: Sitting): Turn {
  return {
    state: { ...state, awaiting: 'puzzle', counts: undefined },
    effects: [
      {
        type: 'task',
        id: 'turn',
        async run(services) {
          const event = dealt(state, services);
          if (event.attempt) return event;
          await state.collection.readOn?.();
          return dealt(state, services);
        },
        failed: (message) => ({ type: 'failed', message }),
      },
    ],
  };
}
