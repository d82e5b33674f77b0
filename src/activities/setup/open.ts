import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { NO_CLOCK, rememberedTerms, SIDES, type Terms, withAnswers } from '../../board/terms.ts';
import type { Game } from '../../chess/rules/game.ts';
import { levelAdvice, playerRating } from '../../records/rating.ts';
import { setupActivity } from './setup.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    setup: {
      /** The answers to start from. Through a pipe nobody can change them, so the game starts at once. */
      readonly terms?: Terms;
      /** Play starts at its end, with the side that is to move. `words` are terms as typed, and start it at once. */
      readonly game?: Game;
      readonly words?: string;
      /** Then `back` leads home, and not to the unfinished game. */
      readonly isFromHome?: boolean;
    };
  }
}

export function open({ terms, isFromHome, game, words }: Requests['setup'], { store, isPiped }: Services): Opener {
  if (game) {
    const usual = rememberedTerms(store.settings.read());
    const from = withAnswers(
      { ...usual, opponent: 'computer', color: SIDES[game.position.turn], time: NO_CLOCK, variant: 'standard' },
      words ?? '',
    );
    return words || isPiped
      ? { to: 'play', terms: from, game }
      : setupActivity({ terms: from, game, rating: playerRating(store) });
  }
  if (terms && isPiped) return { to: 'play', terms };
  return setupActivity({
    terms: terms ?? rememberedTerms(store.settings.read()),
    rating: playerRating(store),
    advice: levelAdvice(store.games.results())?.text,
    unfinished: isFromHome ? undefined : store.games.unfinished(),
  });
}
