import type { Loader } from '../../app/activity.ts';
import { textBlock } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import { openSeries } from '../../board/exercise/activity.ts';
import { DONE, type Page, type Result } from '../../board/exercise/exercise.ts';
import { counted } from '../../chess/text.ts';
import type { Mistake } from '../../records/learning.ts';
import { dueInWords } from '../../records/schedule.ts';
import type { Deck } from '../../records/store.ts';
import { type Mistakes, mistakeExercise } from './exercise.ts';

const MOST_POSITIONS = 20;
const NONE_YET =
  'There are no drills yet. Review one of your games, and its mistakes come back here until you know them.';

function scorePage({ title, closing }: Mistakes, past: readonly Result[]): Page | undefined {
  if (closing === undefined) return undefined;
  const known = past.filter(({ recall }) => recall === 'known').length;
  const score = past.length > 0 ? [`You solved ${known} of ${past.length} at the first try, without help.`] : [];
  return {
    title,
    panel: { title, blocks: [...score, closing].map((text) => textBlock({ text })) },
    menu: { rows: [DONE], submit: DONE.command },
    refusal: 'There is no position to solve. Type `done` to leave.',
  };
}

export const openMistakes = (set: Mistakes): Loader =>
  openSeries({
    next: (past) => (past.length < set.mistakes.length ? mistakeExercise(set, past.length) : scorePage(set, past)),
  });

const mistakesIn = (deck: Deck<Mistake>, ids: readonly string[]): Mistake[] =>
  ids.flatMap((id) => deck.get(id)?.content ?? []);

/** The positions that are due, the longest waiting first. */
export async function openDrill({ store, date }: Services): Promise<Loader> {
  const schedules = await store.cards.schedules();
  const due = schedules.filter((schedule) => schedule.due <= date().getTime());
  const mistakes = mistakesIn(
    store.cards,
    due.slice(0, MOST_POSITIONS).map(({ id }) => id),
  );
  const closing = (): string => {
    if (due.length > MOST_POSITIONS) return `Still due: ${counted(due.length - MOST_POSITIONS, 'more position')}.`;
    if (mistakes.length > 0)
      return 'Each comes back before you would forget it: soon if you missed it, later if you knew it.';
    const next = schedules[due.length];
    return next ? `No drill is due. The next comes ${dueInWords(next.due, date())}.` : NONE_YET;
  };
  return openMistakes({ title: 'Drill', mistakes, isRetry: false, closing: closing() });
}

/** These cards, due or not. */
export const openCards =
  (ids: readonly string[]): Loader =>
  ({ store }) => {
    const mistakes = mistakesIn(store.cards, ids);
    const closing = mistakes.length > 0 ? undefined : 'There is no position to retry here.';
    return openMistakes({ title: 'Practice', mistakes, isRetry: false, closing });
  };
