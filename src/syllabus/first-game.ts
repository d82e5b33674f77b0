/** When a newcomer is offered a first game. */

import type { Store } from '../records/store.ts';
import { LAST_OF_FIRST_STEPS } from './topics.ts';

/** New to chess, and yet to win against the computer. */
export const wantsFirstWin = ({ settings, games }: Store): boolean =>
  settings.read().experience === 'new' && !games.results().some(({ score }) => score === 1);

export const isReadyForFirstGame = (store: Store): boolean =>
  wantsFirstWin(store) && store.finished.list().includes(LAST_OF_FIRST_STEPS.id);
