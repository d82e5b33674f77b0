import type { Opener } from '../../app/activity.ts';
import { openOpenings } from './openings.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    openings: object;
  }
}

export const open = (): Opener => openOpenings;
