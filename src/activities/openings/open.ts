import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import { openOpenings } from './openings.ts';
import { openDue } from './trainer.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    openings: {
      /** Goes straight to so many of the lines that are due. */
      readonly due?: number;
    };
  }
}

export const open = ({ due }: Requests['openings']): Opener => (due ? openDue(due) : openOpenings);
