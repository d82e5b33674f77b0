/** The club's commands that work everywhere. */
import type { Effect } from '../../app/activity.ts';
import { textBlock } from '../../app/effects.ts';
import type { CommonCommand, Reply } from '../../app/shell/page.ts';
import type { Block } from '../../app/view.ts';
import { findEntrant } from '../../board/tournament/entrants.ts';
import { goToMatch } from '../../board/venue/attend.ts';
import { errandCommand } from '../../board/venue/challenges.ts';
import { InputError } from '../../chess/errors.ts';
import type { Club, Presence } from './club.ts';

export function doingOf({ id, game, isAway }: Presence, you: string): string {
  if (game) return `playing ${game.opponent}${isAway ? ', not connected' : ''}`;
  return id === you ? 'you' : 'free';
}

const pageOf = (title: string, block: Block): Reply => ({
  page: () => ({ title, blocks: [block], isBesideBoard: true }),
});

function who(club: Club): Reply {
  const { you } = club.lobby();
  const rows = club.present().map((one) => [one.name, String(one.rating), doingOf(one, you.id)]);
  return pageOf('Who is here', { kind: 'table', columns: ['Member', 'Rating', 'Doing'], rows });
}

function ratings(club: Club): Reply {
  const rows = club.ratings().map(({ name, rating, games }, place) => [place + 1, name, rating, games].map(String));
  if (rows.length === 0) return pageOf('Club ratings', textBlock({ text: 'No rated game has been played yet.' }));
  return pageOf('Club ratings', { kind: 'table', columns: ['#', 'Member', 'Rating', 'Games'], rows });
}

function watch(club: Club, name: string): Reply {
  const present = club.present();
  const member = name ? present[findEntrant(present, name)] : present.find(({ game }) => game);
  if (!member?.game) throw new InputError(member ? `${member.name} is not playing a club game.` : 'Nobody is playing.');
  const [own] = club.lobby().games;
  if (own && own.id !== member.game.id) throw new InputError('Finish your own game first.');
  return { effects: [goToMatch(club, member.game.id)] };
}

/** Opens the tournament's page, and types there. */
function atTournament(club: Club, line: string): Reply {
  const typed: Effect<never>[] = line ? [{ type: 'lines', texts: [line] }] : [];
  return { effects: [{ type: 'restart', activity: { to: 'club', club, page: 'tournament' } }, ...typed] };
}

export const clubCommands = (club: Club): CommonCommand[] => [
  errandCommand({ name: 'who', summary: 'Who is in the club' }, async () => who(club)),
  errandCommand({ name: 'watch', argument: '[NAME]', summary: "Follow a member's game" }, async (name) =>
    watch(club, name),
  ),
  errandCommand({ name: 'ratings', summary: "The club's rating list" }, async () => ratings(club)),
  {
    name: 'tournament',
    argument: '[WORDS]',
    group: 'people',
    summary: "The club's round robin or Swiss",
    run: (_view, words) => atTournament(club, words),
  },
  { name: 'join', group: 'people', summary: "Enter the club's tournament", run: () => atTournament(club, 'join') },
  {
    name: 'ready',
    group: 'people',
    summary: 'Start your next tournament game',
    run: () => atTournament(club, 'ready'),
  },
];
