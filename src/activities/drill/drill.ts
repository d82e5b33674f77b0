import type { Loader } from '../../app/activity.ts';
import { textBlock } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import { openSeries } from '../../board/exercise/activity.ts';
import { DONE, type Page, type Result } from '../../board/exercise/exercise.ts';
import { counted } from '../../chess/text.ts';
import { type Kind, titleOf } from '../../coach/kinds.ts';
import type { Card, Mistake } from '../../records/learning.ts';
import { dueInWords } from '../../records/schedule.ts';
import type { Deck } from '../../records/store.ts';
import { type Mistakes, mistakeExercise } from './exercise.ts';

const MOST_POSITIONS = 20;
const NONE_YET =
  'There are no drills yet. Review one of your games, and its mistakes come back here until you know them.';

function scorePage({ title, closing }: Mistakes, past: readonly Result[]): Page {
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

function cardsOf(deck: Deck<Mistake>, ids: readonly { id: string }[], kind?: Kind): Card<Mistake>[] {
  const cards: Card<Mistake>[] = [];
  for (const { id } of ids) {
    const card = cards.length < MOST_POSITIONS ? deck.get(id) : undefined;
    if (card && (!kind || card.content.kind === kind)) cards.push(card);
  }
  return cards;
}

/** The positions that are due, the longest waiting first. */
export async function openDrill({ store, date }: Services): Promise<Loader> {
  const schedules = await store.cards.schedules();
  const due = schedules.filter((schedule) => schedule.due <= date().getTime());
  const mistakes = cardsOf(store.cards, due).map(({ content }) => content);
  const closing = (): string => {
    if (due.length > MOST_POSITIONS) return `Still due: ${counted(due.length - MOST_POSITIONS, 'more position')}.`;
    if (mistakes.length > 0)
      return 'Each comes back before you would forget it: soon if you missed it, later if you knew it.';
    const next = schedules[due.length];
    return next ? `No drill is due. The next comes ${dueInWords(next.due, date())}.` : NONE_YET;
  };
  return openMistakes({ title: 'Drill', mistakes, isRetry: false, closing: closing() });
}

/** The player's own positions on one motif or principle, due or not. */
export const openPractice =
  (kind: Kind) =>
  async ({ store }: Services): Promise<Loader> => {
    const mistakes = cardsOf(store.cards, await store.cards.schedules(), kind).map(({ content }) => content);
    const theme = `"${titleOf(kind).toLowerCase()}"`;
    const closing =
      mistakes.length > 0 ? `Those were your own positions on ${theme}.` : `You have no position to retry on ${theme}.`;
    return openMistakes({ title: 'Practice', mistakes, isRetry: false, closing });
  };
