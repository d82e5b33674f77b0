import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Sequel } from '../../board/teaching.ts';
import type { Drill } from '../../syllabus/endgames.ts';
import { openEndgame } from './activity.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    endgame: { readonly drill: Drill; readonly sequel?: Sequel };
  }
}

export const open = ({ drill, sequel }: Requests['endgame']): Opener => openEndgame(drill, sequel);
