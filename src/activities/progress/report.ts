/** The figures of the player's progress. This is also the form of `progress --json`. */

import { type Color, sideWord } from '../../chess/rules/piece.ts';
import { sum } from '../../coach/review/accuracy.ts';
import { toTenths } from '../../coach/review/json.ts';
import type { Phase } from '../../engine/eval/principles.ts';
import { LEVEL_IDS, type LevelId } from '../../engine/levels/levels.ts';
import type { GameSummary } from '../../records/games.ts';
import type { Findings } from '../../records/learning.ts';
import { byDatePlayed, dateOf, familyOf, listGames, ratingOf, scoreOf } from '../../records/listing.ts';
import { playerRatings } from '../../records/rating.ts';
import type { Store } from '../../records/store.ts';
import { type Weakness, weaknessesIn } from '../../records/weaknesses.ts';
import { TOPICS } from '../../syllabus/topics.ts';

/** Habits change, so phases and themes are judged by this many of the latest reviewed games. */
const RECENT_GAMES = 50;
/** A side's accuracy over fewer moves than this is chance. */
const FEWEST_MOVES = 5;
const PHASES: readonly Phase[] = ['opening', 'middlegame', 'endgame'];

export interface Tally {
  readonly games: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface Report {
  /** The player's own, finished games. */
  readonly results: Tally;
  /** The estimate after each rated game here, oldest first. */
  readonly rating: readonly number[];
  /** The ratings in imported games, for the site and speed that has most of them. */
  readonly siteRating?: { readonly pool: string; readonly ratings: readonly number[] };
  /** In each reviewed game, oldest first. */
  readonly accuracy: readonly { readonly gameId: string; readonly date: string; readonly accuracy: number }[];
  readonly phases: readonly {
    readonly phase: Phase;
    readonly games: number;
    readonly moves: number;
    readonly accuracy: number;
  }[];
  readonly levels: readonly (Tally & { readonly level: LevelId })[];
  /** By family and side, the most played first. */
  readonly openings: readonly (Tally & { readonly opening: string; readonly side: string })[];
  /** The costliest first. */
  readonly themes: readonly Weakness[];
  /** The ids of the player's finished games that have no review, the latest first. */
  readonly unreviewed: readonly string[];
  readonly drills: { readonly total: number; readonly due: number };
  readonly lessons: { readonly finished: number; readonly total: number };
  readonly puzzlesSolved: number;
  /** Once a puzzle has been rated. */
  readonly puzzles?: { readonly rating: number; readonly rated: number };
}

type OwnGame = GameSummary & { readonly side: Color };

function tallyOf(games: readonly GameSummary[]): Tally {
  const count = (score: number): number => games.filter((game) => scoreOf(game) === score).length;
  return { games: games.length, won: count(1), drawn: count(0.5), lost: count(0) };
}

/** The largest group first. */
function grouped<T>(items: readonly T[], keyOf: (item: T) => string | undefined): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined) (groups.get(key) ?? groups.set(key, []).get(key))?.push(item);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

const SITES = ['Lichess', 'Chess.com'];

/** Ratings from different sites or speeds don't belong on one line. */
function poolOf({ tags }: OwnGame): string {
  const site = SITES.find((name) => tags.Site?.toLowerCase().includes(name.toLowerCase()));
  const speed = /bullet|blitz|rapid|classical|correspondence/i.exec(tags.Event ?? '')?.[0].toLowerCase();
  return (
    [site, speed ?? (site && /^[\d+/]{1,12}$/.exec(tags.TimeControl ?? '')?.[0])].filter(Boolean).join(' ') ||
    'imported games'
  );
}

function siteRatingOf(games: readonly OwnGame[]): Report['siteRating'] {
  const [most] = grouped(
    games.filter((game) => game.kind === 'imported' && ratingOf(game.tags, game.side)),
    poolOf,
  );
  return most && { pool: poolOf(most[0]), ratings: most.flatMap(({ tags, side }) => ratingOf(tags, side) ?? []) };
}

function phasesOf(findings: readonly Findings[]): Report['phases'] {
  return PHASES.flatMap((phase) => {
    const parts = findings.flatMap(({ phases }) => phases[phase] ?? []);
    const moves = sum(parts.map((part) => part.moves));
    return moves === 0
      ? []
      : {
          phase,
          games: parts.length,
          moves,
          accuracy: toTenths(sum(parts.map((part) => part.accuracy * part.moves)) / moves),
        };
  });
}

export async function reportOn(store: Store, date: Date): Promise<Report> {
  const own = byDatePlayed((await listGames(store)).filter((game): game is OwnGame => game.side !== undefined));
  const finished = own.filter(({ result }) => result !== '*');
  const all = new Map((await store.findings.list()).map((findings) => [findings.gameId, findings]));
  const reviewed = own.flatMap((game) => {
    const findings = all.get(game.id);
    return findings && game.plies >= 2 * FEWEST_MOVES ? { ...findings, date: dateOf(game.tags) } : [];
  });
  const recent = reviewed.slice(-RECENT_GAMES);
  const schedules = await store.cards.schedules();
  const finishedTopics = store.finished.list();
  const puzzles = store.puzzles.read();
  return {
    results: tallyOf(finished),
    rating: playerRatings(store),
    siteRating: siteRatingOf(own),
    accuracy: reviewed.map(({ gameId, date: played, accuracy }) => ({ gameId, date: played, accuracy })),
    phases: phasesOf(recent),
    levels: LEVEL_IDS.map((level) => ({ level, ...tallyOf(finished.filter((game) => game.level === level)) })).filter(
      ({ games }) => games > 0,
    ),
    openings: grouped(finished, (game) => familyOf(game) && `${familyOf(game)} ${game.side}`).map((games) => ({
      opening: familyOf(games[0]) ?? '',
      side: sideWord(games[0].side),
      ...tallyOf(games),
    })),
    themes: weaknessesIn(recent).map((theme) => ({ ...theme, cost: toTenths(theme.cost) })),
    unreviewed: finished
      .filter(({ id, plies }) => !all.has(id) && plies >= 2 * FEWEST_MOVES)
      .map(({ id }) => id)
      .reverse(),
    drills: { total: schedules.length, due: schedules.filter(({ due }) => due <= date.getTime()).length },
    lessons: { finished: TOPICS.filter(({ id }) => finishedTopics.includes(id)).length, total: TOPICS.length },
    puzzlesSolved: puzzles?.solved.length ?? 0,
    puzzles: puzzles?.rated ? { rating: Math.round(puzzles.rating), rated: puzzles.rated } : undefined,
  };
}
