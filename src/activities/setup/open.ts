import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { rememberedTerms, type Terms } from '../../board/terms.ts';
import { levelAdvice, playerRating } from '../../records/rating.ts';
import { setupActivity } from './setup.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    setup: {
      /** The answers to start from. Through a pipe nobody can change them, so the game starts at once. */
      readonly terms?: Terms;
      /** Then `back` leads home, and not to the unfinished game. */
      readonly isFromHome?: boolean;
    };
  }
}

export function open({ terms, isFromHome }: Requests['setup'], { store, isPiped }: Services): Opener {
  if (terms && isPiped) return { to: 'play', terms };
  return setupActivity({
    terms: terms ?? rememberedTerms(store.settings.read()),
    rating: playerRating(store),
    advice: levelAdvice(store.games.results())?.text,
    unfinished: isFromHome ? undefined : store.games.unfinished(),
  });
}
