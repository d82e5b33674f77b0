import type { Opener } from '../../app/activity.ts';
import { openProgress } from './progress.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    progress: object;
  }
}

export const open = (): Opener => openProgress;
