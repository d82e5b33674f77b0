/** `chess-coach online`. */
import { seekCommand } from '../../activities/online/seek.ts';
import { attend } from '../../board/venue/attend.ts';
import { asSentence } from '../../board/venue/errand.ts';
import { InputError } from '../../chess/errors.ts';
import { LichessApi } from '../../net/lichess/api.ts';
import { Lichess } from '../../net/lichess/lichess.ts';
import { Site } from '../../net/site.ts';
import { type LaunchFlags, launchWith } from '../launch.ts';
import { ROUTES } from '../routes.ts';
import { siteOf } from '../sites.ts';
import { keptToken, logIn } from './login.ts';

export async function playOnline(flags: LaunchFlags): Promise<number> {
  const kept = keptToken();
  if (!kept && !process.stdin.isTTY)
    throw new InputError('you are not logged in to Lichess. Run chess-coach online login');
  const token = kept ?? (await logIn());
  const ending = new AbortController();
  let lichess: Lichess | undefined;
  try {
    return await launchWith(flags, async (services, forThisRun) => {
      function pause(milliseconds: number, why: string): Promise<void> {
        if (lichess) lichess.tell({ type: 'message', text: asSentence(why) });
        else console.error(`chess-coach: ${why}`);
        return services.wait(milliseconds, ending.signal);
      }
      const api = new LichessApi(new Site({ ...siteOf('lichess'), pause }), token, ending.signal);
      const venue = await Lichess.connect(api, services.store, services);
      lichess = venue;
      const opener = venue.urgent ? ({ to: 'match', venue, id: venue.urgent } as const) : venue.entrance;
      return attend(venue, services, { routes: ROUTES, commands: [seekCommand(venue)], opener, forThisRun });
    });
  } finally {
    if (lichess?.urgent) console.error('Your game goes on, and its clock runs. chess-coach online returns to it.');
    lichess?.close();
    ending.abort();
  }
}
