import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { lobbyPage } from './lobby.ts';
import type { Online } from './online.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    online: { readonly online: Online };
  }
}

export const open = ({ online }: Requests['online'], { isPiped }: Services): Opener => lobbyPage(online, isPiped);
