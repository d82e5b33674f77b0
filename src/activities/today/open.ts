import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { InputError } from '../../chess/errors.ts';
import { MINUTES_FORM, parseMinutes } from '../../records/training.ts';
import { planFor } from './plan.ts';
import { todayActivity } from './today.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    today: {
      /** How many minutes, for this once. */
      readonly words?: string;
    };
  }
}

export async function open({ words }: Requests['today'], { store, date }: Services): Promise<Opener> {
  const minutes = words ? parseMinutes(words) : undefined;
  if (words && !minutes) throw new InputError(`\`today\` takes ${MINUTES_FORM}.`);
  return todayActivity(await planFor(store, date(), minutes));
}
