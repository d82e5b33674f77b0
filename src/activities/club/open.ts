import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import type { Club } from './club.ts';
import { competitionPage } from './competition.ts';
import { lobbyPage } from './lobby.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    club: { readonly club: Club; readonly page?: 'tournament' };
  }
}

export const open = ({ club, page }: Requests['club'], { isPiped }: Services): Opener =>
  page ? competitionPage(club) : lobbyPage(club, isPiped);
