import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import { openList, openTournament } from './list.ts';
import { openSetup } from './setup.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    tournament: {
      /** A tournament's name. */
      readonly words?: string;
      readonly page?: 'list' | 'new';
    };
  }
}

export function open({ words, page }: Requests['tournament']): Opener {
  return page ? { list: openList, new: openSetup }[page] : openTournament(words);
}
