import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { NextTopic } from '../../board/exercise/exercise.ts';
import type { Drill } from '../../syllabus/endgames.ts';
import { openEndgame } from './exercise.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    endgame: { readonly drill: Drill; readonly nextTopic?: NextTopic };
  }
}

export const open = ({ drill, nextTopic }: Requests['endgame']): Opener => openEndgame(drill, nextTopic);
