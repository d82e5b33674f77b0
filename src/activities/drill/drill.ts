import type { AnyActivity } from '../../app/activity.ts';
import type { Services } from '../../app/services.ts';
import { counted } from '../../chess/text.ts';
import { type Kind, titleOf } from '../../coach/kinds.ts';
import type { Card, Mistake } from '../../records/learning.ts';
import { dueInWords } from '../../records/schedule.ts';
import type { Deck } from '../../records/store.ts';
import { retryActivity } from './retry.ts';

const POSITIONS_A_SITTING = 20;
const NONE_YET =
  'There are no drills yet. Review one of your games, and its mistakes come back here until you know them.';

function cardsOf(deck: Deck<Mistake>, ids: readonly { id: string }[], kind?: Kind): Card<Mistake>[] {
  const cards: Card<Mistake>[] = [];
  for (const { id } of ids) {
    const card = cards.length < POSITIONS_A_SITTING ? deck.get(id) : undefined;
    if (card && (!kind || card.content.kind === kind)) cards.push(card);
  }
  return cards;
}

/** The positions that are due, the longest waiting first. */
export async function openDrill({ store, date }: Services): Promise<AnyActivity> {
  const schedules = await store.cards.schedules();
  const due = schedules.filter((schedule) => schedule.due <= date().getTime());
  const mistakes = cardsOf(store.cards, due).map(({ content }) => content);
  const closing = (): string => {
    if (due.length > POSITIONS_A_SITTING)
      return `Still due: ${counted(due.length - POSITIONS_A_SITTING, 'more position')}.`;
    if (mistakes.length > 0)
      return 'Each comes back before you would forget it: soon if you missed it, later if you knew it.';
    const next = schedules[due.length];
    return next ? `No drill is due. The next comes ${dueInWords(next.due, date())}.` : NONE_YET;
  };
  return retryActivity({ title: 'Drill', mistakes, isRetry: false, closing: closing() });
}

/** The player's own positions on one motif or principle, due or not. */
export const openPractice =
  (kind: Kind) =>
  async ({ store }: Services): Promise<AnyActivity> => {
    const mistakes = cardsOf(store.cards, await store.cards.schedules(), kind).map(({ content }) => content);
    const theme = `"${titleOf(kind).toLowerCase()}"`;
    const closing =
      mistakes.length > 0 ? `Those were your own positions on ${theme}.` : `You have no position to retry on ${theme}.`;
    return retryActivity({ title: 'Practice', mistakes, isRetry: false, closing });
  };
