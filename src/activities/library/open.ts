import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { openLibrary } from './library.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    games: {
      /** The ids of the games to list, in order. Without them, all. */
      readonly only?: readonly string[];
    };
  }
}

export const open = ({ only }: Requests['games'], services: Services): Promise<Opener> => openLibrary(services, only);
