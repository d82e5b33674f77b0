/** A long list of games, shown a page at a time. */

import type { Step } from './activity.ts';
import type { CommandTable } from './commands.ts';
import { notice } from './effects.ts';
import type { Choice } from './view.ts';

export interface Paged<Item = unknown> {
  readonly found: readonly Item[];
  /** From 0. */
  readonly page: number;
}

export class Paging {
  constructor(readonly size: number) {}

  lastPage(found: Paged['found']): number {
    return Math.max(0, Math.ceil(found.length / this.size) - 1);
  }

  shown<Item>({ found, page }: Paged<Item>): Item[] {
    return found.slice(page * this.size, (page + 1) * this.size);
  }

  /** The row that ends every page but the last. */
  moreRow({ found, page }: Paged): Choice[] {
    return page < this.lastPage(found) ? [{ label: 'More games', command: 'next' }] : [];
  }

  /** `next` and `previous`, while the list is on show and has several pages. `turned` is what else a turn changes. */
  commands<State extends Paged>(
    isListing: (state: State) => boolean = () => true,
    turned: Partial<State> = {},
  ): CommandTable<State, Step<State, never>> {
    const when = (state: State): boolean => isListing(state) && this.lastPage(state.found) > 0;
    const turn = (by: number) => (state: State) => {
      const page = state.page + by;
      if (page >= 0 && page <= this.lastPage(state.found)) return { state: { ...state, ...turned, page } };
      return { state, effects: [notice(`This is the ${by > 0 ? 'last' : 'first'} page.`)] };
    };
    return [
      { name: 'next', aliases: ['more'], summary: 'The next page', key: 'pagedown', label: 'next', when, run: turn(1) },
      { name: 'previous', aliases: ['prev'], summary: 'The page before', key: 'pageup', when, run: turn(-1) },
    ];
  }
}
