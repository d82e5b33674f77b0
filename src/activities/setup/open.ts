import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { rememberedTerms, type Terms } from '../../board/terms.ts';
import { setupActivity } from './setup.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    setup: {
      /** The answers to start from. Through a pipe nobody can change them, so the game starts at once. */
      readonly terms?: Terms;
    };
  }
}

export function open({ terms }: Requests['setup'], { store, places, isPiped }: Services): Opener {
  if (terms && isPiped) return { to: 'play', terms };
  return setupActivity({
    terms: terms ?? rememberedTerms(store.settings.read()),
    places,
    drillsDue: 0,
    results: store.games.results(),
    unfinished: store.games.unfinished(),
  });
}
