import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { sideIn, type Venue } from '../../board/venue/venue.ts';
import { matchActivity } from './match.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    /** A game against a person who is elsewhere, or one to watch. */
    match: { readonly venue: Venue; readonly id: string };
  }
}

export async function open({ venue, id }: Requests['match'], { isPiped }: Services): Promise<Opener> {
  const match = await venue.match(id);
  return matchActivity({ venue, match, side: sideIn(match, venue.lobby().you), takesPremoves: !isPiped });
}
