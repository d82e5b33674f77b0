import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Instance } from '../../records/habits/diagnosis.ts';
import type { Mistake } from '../../records/learning.ts';
import { openCards, openDrill, openMistakes } from './drill.ts';
import { openRetryInGame } from './in-game.ts';
import { openReplay } from './replay.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    drill: /** The positions that are due or, with `cards`, those that have these ids. */
      | { readonly cards?: readonly string[] }
      /** A won game to play out again, from where it was spoiled. */
      | { readonly spoiled: Instance }
      /** A review's mistakes, to retry. */
      | { readonly mistakes: readonly Mistake[]; readonly areOwn: boolean }
      /** The last mistake of the game underneath, which has been taken back. */
      | { readonly takenBack: Mistake };
  }
}

export function open(request: Requests['drill']): Opener {
  if ('takenBack' in request) return openRetryInGame(request.takenBack);
  if ('spoiled' in request) return openReplay(request.spoiled);
  if (!('mistakes' in request)) return request.cards ? openCards(request.cards) : openDrill;
  const closing = request.areOwn
    ? 'These positions will come back in your drills.'
    : 'Those were the mistakes of both sides.';
  return openMistakes({ title: 'Retry', mistakes: request.mistakes, isRetry: true, closing });
}
