import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Kind } from '../../coach/kinds.ts';
import type { Mistake } from '../../records/learning.ts';
import { openDrill, openMistakes, openPractice } from './drill.ts';
import { openRetryInGame } from './in-game.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    drill: /** The positions that are due or, with a `kind`, all on that motif or principle. */
      | { readonly kind?: Kind }
      /** A review's mistakes, to retry. */
      | { readonly mistakes: readonly Mistake[]; readonly areOwn: boolean }
      /** The last mistake of the game underneath, which has been taken back. */
      | { readonly takenBack: Mistake };
  }
}

export function open(request: Requests['drill']): Opener {
  if ('takenBack' in request) return openRetryInGame(request.takenBack);
  if (!('mistakes' in request)) return request.kind ? openPractice(request.kind) : openDrill;
  const closing = request.areOwn
    ? 'These positions will come back in your drills.'
    : 'Those were the mistakes of both sides.';
  return openMistakes({ title: 'Retry', mistakes: request.mistakes, isRetry: true, closing });
}
