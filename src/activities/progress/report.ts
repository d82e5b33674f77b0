/** The figures of the player's progress. This is also the form of `progress --json`. */

import { levelOf } from '../../board/remedies.ts';
import { sideWord } from '../../chess/rules/piece.ts';
import { sum } from '../../coach/review/accuracy.ts';
import { toTenths } from '../../coach/review/json.ts';
import type { Phase } from '../../engine/eval/principles.ts';
import { LEVEL_IDS, type LevelId } from '../../engine/levels/levels.ts';
import type { GameSummary } from '../../records/games.ts';
import { type Diagnosis, diagnose, type GameConduct } from '../../records/habits/diagnosis.ts';
import { type History, historyOf, type OwnGame, RECENT_GAMES, type Reviewed } from '../../records/habits/history.ts';
import type { Findings } from '../../records/learning.ts';
import { dateOf, familyOf, ratingOf, scoreOf } from '../../records/listing.ts';
import { playerRatings } from '../../records/rating.ts';
import type { Store } from '../../records/store.ts';
import { type Weakness, weaknessesIn } from '../../records/weaknesses.ts';
import { TOPICS } from '../../syllabus/topics.ts';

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
  /** The same in a few large groups, which have enough games sooner. `accuracy` is that of the opening phase. */
  readonly firstMoves: readonly (Report['openings'][number] & { readonly accuracy?: number })[];
  /** The motifs and principles that the coach blamed, the costliest first. */
  readonly themes: readonly Weakness[];
  readonly diagnosis: Diagnosis;
  /** The ids of the player's finished games that have no review, the latest first. */
  readonly unreviewed: readonly string[];
  readonly drills: { readonly total: number; readonly due: number };
  readonly lessons: { readonly finished: number; readonly total: number };
  readonly puzzlesSolved: number;
  /** Once a puzzle has been rated. */
  readonly puzzles?: { readonly rating: number; readonly rated: number };
}

/** The report, and what else it takes to lead from a habit to practice. */
export interface Progress {
  readonly report: Report;
  readonly conducts: readonly GameConduct[];
  /** The rating that material is chosen by. */
  readonly level: number;
  readonly finished: readonly string[];
}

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

/** By the opening's ECO code, so that other move orders count too. */
function firstMoveOf({ opening }: OwnGame): string | undefined {
  if (!opening?.eco) return undefined;
  if (opening.eco < 'A40') return 'Flank openings';
  return /^[BC]/.test(opening.eco) ? '1. e4' : '1. d4';
}

function firstMovesOf(finished: readonly OwnGame[], reviewed: readonly Reviewed[]): Report['firstMoves'] {
  return grouped(finished, (game) => firstMoveOf(game) && `${firstMoveOf(game)} ${game.side}`).map((games) => {
    const own = reviewed.filter(({ game }) => games.includes(game)).map(({ findings }) => findings);
    const accuracy = phasesOf(own).find(({ phase }) => phase === 'opening')?.accuracy;
    return { opening: firstMoveOf(games[0]) ?? '', side: sideWord(games[0].side), ...tallyOf(games), accuracy };
  });
}

async function reportFrom(history: History, store: Store, date: Date): Promise<Report> {
  const { own, reviewed, unreviewed, conducts, rating } = history;
  const finished = own.filter(({ result }) => result !== '*');
  const recent = reviewed.slice(-RECENT_GAMES).map(({ findings }) => findings);
  const schedules = await store.cards.schedules();
  const finishedTopics = store.finished.list();
  const puzzles = store.puzzles.read();
  return {
    results: tallyOf(finished),
    rating: playerRatings(store),
    siteRating: siteRatingOf(own),
    accuracy: reviewed.map(({ game, findings: { gameId, accuracy } }) => ({
      gameId,
      date: dateOf(game.tags),
      accuracy,
    })),
    phases: phasesOf(recent),
    levels: LEVEL_IDS.map((level) => ({ level, ...tallyOf(finished.filter((game) => game.level === level)) })).filter(
      ({ games }) => games > 0,
    ),
    openings: grouped(finished, (game) => familyOf(game) && `${familyOf(game)} ${game.side}`).map((games) => ({
      opening: familyOf(games[0]) ?? '',
      side: sideWord(games[0].side),
      ...tallyOf(games),
    })),
    firstMoves: firstMovesOf(finished, reviewed),
    themes: weaknessesIn(recent).map((theme) => ({ ...theme, cost: toTenths(theme.cost) })),
    diagnosis: diagnose(conducts, rating),
    unreviewed: unreviewed.map(({ id }) => id).reverse(),
    drills: { total: schedules.length, due: schedules.filter(({ due }) => due <= date.getTime()).length },
    lessons: { finished: TOPICS.filter(({ id }) => finishedTopics.includes(id)).length, total: TOPICS.length },
    puzzlesSolved: puzzles?.solved.length ?? 0,
    puzzles: puzzles?.rated ? { rating: Math.round(puzzles.rating), rated: puzzles.rated } : undefined,
  };
}

export async function progressOf(store: Store, date: Date): Promise<Progress> {
  const history = await historyOf(store);
  const [{ conducts, rating }, report] = [history, await reportFrom(history, store, date)];
  return { report, conducts, level: levelOf(store, rating), finished: store.finished.list() };
}

export const reportOn = async (store: Store, date: Date): Promise<Report> => (await progressOf(store, date)).report;
