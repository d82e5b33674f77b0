import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Kind } from '../../coach/kinds.ts';
import type { Mistake } from '../../records/learning.ts';
import { openDrill, openPractice } from './drill.ts';
import { retryActivity } from './retry.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    drill: /** The positions that are due or, with a `kind`, all on that motif or principle. */
      | { readonly kind?: Kind }
      /** A review's mistakes, to retry. */
      | { readonly mistakes: readonly Mistake[]; readonly areOwn: boolean };
  }
}

export function open(request: Requests['drill']): Opener {
  if (!('mistakes' in request)) return request.kind ? openPractice(request.kind) : openDrill;
  const closing = request.areOwn
    ? 'These positions will come back in your drills.'
    : 'Those were the mistakes of both sides.';
  return retryActivity({ title: 'Retry', mistakes: request.mistakes, isRetry: true, closing });
}
