/** The player's reviewed games, read from the store for a diagnosis. Nothing is written. */
import { type Color, opposite } from '../../chess/rules/piece.ts';
import type { GameSummary } from '../games.ts';
import type { Findings } from '../learning.ts';
import { byDatePlayed, dateOf, listGames, ratingOf, shownName } from '../listing.ts';
import { playerRating, playerRatings } from '../rating.ts';
import { Preparation } from '../repertoire-check.ts';
import { keptReview } from '../reviewer.ts';
import type { Store } from '../store.ts';
import { type Subject, subjectOf } from '../subject.ts';
import { FEWEST_GAMES } from '../weaknesses.ts';
import { conductIn } from './conduct.ts';
import { withLeaving } from './departures.ts';
import type { GameConduct } from './diagnosis.ts';
import type { Conduct } from './habits.ts';

/** Habits change, so they are judged by this many of the latest reviewed games. */
export const RECENT_GAMES = 50;
/** A side's play over fewer moves than this is chance. */
const FEWEST_MOVES = 5;

export type OwnGame = GameSummary & { readonly side: Color };

export interface Reviewed {
  readonly game: OwnGame;
  readonly findings: Findings;
}

export interface History {
  /** All of these are the oldest first. */
  readonly own: readonly OwnGame[];
  readonly reviewed: readonly Reviewed[];
  /** Finished, and long enough to count. */
  readonly unreviewed: readonly OwnGame[];
  /** In the latest reviewed games. */
  readonly conducts: readonly GameConduct[];
  /** Undefined while it is only a guess. */
  readonly rating?: number;
}

function subjectIn(store: Store, id: string): Subject | undefined {
  const kept = store.games.get(id);
  return kept && subjectOf(kept, store);
}

/** Findings from before there were habits have none, but the review that they came from tells. */
export function conductOf(store: Store, { gameId, conduct }: Findings): Conduct | undefined {
  if (conduct) return conduct;
  const subject = subjectIn(store, gameId);
  if (subject?.side === undefined) return undefined;
  const review = keptReview(store, subject.game, subject.side);
  return review && conductIn(review, { ...subject, side: subject.side });
}

async function conductsIn(store: Store, reviewed: readonly Reviewed[]): Promise<GameConduct[]> {
  const repertoires = await store.repertoires.list();
  const preparations = ([0, 1] as const).map((side) => new Preparation(repertoires, side));
  return reviewed.flatMap(({ game: { id, side, tags }, findings }) => {
    const conduct = conductOf(store, findings);
    if (!conduct) return [];
    const subject = preparations[side].isEmpty ? undefined : subjectIn(store, id);
    const source = [`against ${shownName(tags, opposite(side))}`, dateOf(tags)].filter(Boolean).join(', ');
    const whole = subject ? withLeaving(conduct, subject, findings.slips, preparations[side]) : conduct;
    return { ...whole, gameId: id, source };
  });
}

/** The middle one of the ratings that these games were played at, if most have one, or else the player's rating here. */
function ratingIn(store: Store, games: readonly OwnGame[]): number | undefined {
  const ratings = games.flatMap(({ tags, side }) => ratingOf(tags, side) ?? []).sort((a, b) => a - b);
  if (2 * ratings.length > games.length) return ratings[ratings.length >> 1];
  const isSettled = store.settings.read().statedRating > 0 || playerRatings(store).length >= FEWEST_GAMES;
  return isSettled ? playerRating(store) : undefined;
}

export async function historyOf(store: Store): Promise<History> {
  const own = byDatePlayed((await listGames(store)).filter((game): game is OwnGame => game.side !== undefined));
  const all = new Map((await store.findings.list()).map((findings) => [findings.gameId, findings]));
  const counted = own.filter(({ plies }) => plies >= 2 * FEWEST_MOVES);
  const reviewed = counted.flatMap((game) => {
    const findings = all.get(game.id);
    return findings ? { game, findings } : [];
  });
  const recent = reviewed.slice(-RECENT_GAMES);
  return {
    own,
    reviewed,
    unreviewed: counted.filter(({ id, result }) => result !== '*' && !all.has(id)),
    conducts: await conductsIn(store, recent),
    rating: ratingIn(store, recent.length > 0 ? recent.map(({ game }) => game) : own.slice(-RECENT_GAMES)),
  };
}
