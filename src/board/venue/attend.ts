/** What changes in the whole program at a venue: its commands work everywhere, its news is told, and help may be off. */
import { ACTIONS } from '../../app/actions.ts';
import type { AnyActivity, Effect, Loader, Opener } from '../../app/activity.ts';
import { notice, refusal } from '../../app/effects.ts';
import { activityOf, type RouteTable } from '../../app/router.ts';
import type { Route } from '../../app/routes.ts';
import { Runtime } from '../../app/runtime.ts';
import type { Services } from '../../app/services.ts';
import type { CommonCommand } from '../../app/shell/page.ts';
import type { Settings } from '../../records/settings.ts';
import { rememberedTerms, withAnswers } from '../terms.ts';
import { isSameName } from '../tournament/entrants.ts';
import { challengeCommands, offerInWords, rematchCommand } from './challenges.ts';
import { type News, nameAndRating, type Venue } from './venue.ts';

export const goToLobby = (venue: Venue): Effect<never> => ({ type: 'restart', activity: venue.entrance });

export const goToMatch = (venue: Venue, id: string): Effect<never> => ({
  type: 'restart',
  activity: { to: 'match', venue, id },
});

/**
 * The start of a game closes every other activity, and this keeps them closed until it ends, so no search can start.
 * Games by correspondence last for weeks, so beside those a game that has just ended may still be reviewed.
 */
function forbids(venue: Venue, route: Route): string | undefined {
  const [game] = venue.lobby().games;
  if (!game || route.to === 'match' || route.to === venue.entrance.to) return undefined;
  if (game.isSlow && route.to === 'review' && route.isAfterMatch) return undefined;
  return `Help is off until your game against ${game.opponent.name} ends. The rest of the program waits for it.`;
}

const resumeCommand = (venue: Venue): CommonCommand => ({
  name: 'resume',
  argument: '[NAME]',
  group: 'people',
  summary: 'Go to a game of yours that is under way',
  run(_view, name) {
    const game = venue
      .lobby()
      .games.find(({ id, opponent }) => !name || id === name || isSameName(opponent.name, name));
    return { effects: [game ? goToMatch(venue, game.id) : refusal('You have no such game under way.')] };
  },
});

/** For where there is no game against the computer, which has its own. */
const NEW_GAME: CommonCommand = {
  name: ACTIONS.new.name,
  argument: '[TERMS]',
  group: 'go',
  summary: 'Play the computer; terms are like club black 5+3',
  run(_view, words) {
    const activity: Loader = ({ store }) => {
      const terms = withAnswers(rememberedTerms(store.settings.read()), words);
      return words ? { to: 'play', terms } : { to: 'setup', terms, isFromHome: true };
    };
    return { effects: [{ type: 'open', activity }] };
  },
};

function effectsOf(news: News, venue: Venue): Effect<never>[] {
  if (news.type === 'message') return [notice(news.text)];
  if (news.type === 'started') return [{ type: 'bell' }, news.id ? goToMatch(venue, news.id) : goToLobby(venue)];
  if (news.type !== 'challenged') return [];
  const { challenge } = news;
  const offer = offerInWords(challenge, challenge.to);
  const text = `${nameAndRating(challenge.from)} challenges you: ${offer}. Type \`accept\` or \`decline\`.`;
  return [notice(text, 'hint'), { type: 'bell' }];
}

export interface Attendance {
  readonly routes: RouteTable;
  /** The venue's own. One may take the name of a place. */
  readonly commands: readonly CommonCommand[];
  /** Where the player starts. */
  readonly opener: Opener;
  readonly forThisRun?: Partial<Settings>;
}

/** A runtime that hears the venue's news, and the activity to open it with. */
export async function attend(
  venue: Venue,
  usual: Services,
  { routes, commands, opener, forThisRun }: Attendance,
): Promise<{ runtime: Runtime; first: AnyActivity }> {
  const places = [
    { name: 'lobby', title: 'Lobby', summary: 'Play people', route: venue.entrance },
    ...usual.places.filter((place) => !commands.some(({ name }) => name === place.name)),
  ];
  const services: Services = { ...usual, places, forbids: (route) => forbids(venue, route) };
  const everywhere = [...challengeCommands(venue), rematchCommand(venue), resumeCommand(venue), NEW_GAME, ...commands];
  const runtime = new Runtime(services, routes, forThisRun, venue.entrance, everywhere);
  venue.listen((news) => {
    const effects = effectsOf(news, venue);
    if (effects.length > 0) runtime.hear(effects);
  });
  return { runtime, first: await activityOf(opener, routes, services) };
}
