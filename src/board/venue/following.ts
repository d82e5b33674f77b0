import { once } from 'node:events';
import type { Task } from '../../app/activity.ts';
import type { News, Venue } from './venue.ts';

/**
 * Reports what `eventOf` makes of each piece of news, for as long as the activity is open. `catchUp` is for what has
 * happened since the activity was made.
 */
export function following<Event>(
  venue: Venue,
  eventOf: (news: News) => Event | undefined,
  catchUp: () => Promise<Event> | Event,
): Task<Event> {
  return {
    type: 'task',
    id: 'following',
    isBackground: true,
    async run(_services, signal, report) {
      const stop = venue.listen((news) => {
        const event = eventOf(news);
        if (event !== undefined) report(event);
      });
      try {
        await Promise.all([once(signal, 'abort'), Promise.resolve(catchUp()).then(report)]);
        return undefined;
      } finally {
        stop();
      }
    },
  };
}
