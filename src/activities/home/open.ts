import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { agendaOf } from './agenda.ts';
import { homeActivity } from './home.ts';
import { welcomeActivity } from './welcome.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    home: {
      /** Asks how much chess the player knows, before anything else. */
      readonly isFirstRun?: boolean;
    };
  }
}

export async function open({ isFirstRun }: Requests['home'], services: Services): Promise<Opener> {
  return isFirstRun ? welcomeActivity() : homeActivity(await agendaOf(services), services.places);
}
