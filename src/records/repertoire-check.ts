/** The player's games against their repertoires. A repertoire is looked up by position, so any move order counts. */
import { bookMoves } from '../book/book.ts';
import { lineInWords } from '../chess/notation/numbered.ts';
import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import type { Color } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { listInWords } from '../chess/text.ts';
import type { Coach } from '../coach/coach.ts';
import { isSerious } from '../coach/judge.ts';
import { listGames, pairingOf } from './listing.ts';
import { lineIdOf, type OpeningLine, type Repertoire } from './repertoires.ts';
import type { Store } from './store.ts';
import { type Subject, subjectOf } from './subject.ts';

/** A move of a repertoire: the one at `ply` of the first line that plays it. */
interface Branch {
  readonly line: OpeningLine;
  readonly ply: number;
}

const moveOf = ({ line, ply }: Branch): Move => line.game.moves[ply];

/** The move with which a game left the repertoire for good. */
export interface Departure {
  readonly game: Game;
  /** From 0. */
  readonly ply: number;
  readonly by: 'you' | 'opponent';
  readonly expected: readonly Move[];
}

/** An opponent's move that has no answer yet. */
export interface Gap {
  /** Up to and including that move. */
  readonly game: Game;
  readonly side: Color;
  /** How many of the player's games had it. With none, it is a move of the book. */
  readonly games: number;
}

/** All that the player has prepared for one side. */
export class Preparation {
  private readonly branches = new Map<number, Branch[]>();

  constructor(
    repertoires: readonly Repertoire[],
    readonly side: Color,
  ) {
    for (const line of repertoires.filter((one) => one.side === side).flatMap(({ lines }) => lines)) {
      for (const [ply, move] of line.game.moves.entries()) {
        const { key } = line.game.positions[ply];
        const known = this.branches.get(key) ?? [];
        if (!known.some((branch) => moveOf(branch) === move)) this.branches.set(key, [...known, { line, ply }]);
      }
    }
  }

  get isEmpty(): boolean {
    return this.branches.size === 0;
  }

  movesAt(position: Position): Move[] {
    return (this.branches.get(position.key) ?? []).map(moveOf);
  }

  /** Undefined for a game that was never in it, or that followed a line to its end. */
  departureOf(game: Game): Departure | undefined {
    const ply = game.positions.findLastIndex(({ key }) => this.branches.has(key));
    const expected = ply < 0 ? [] : this.movesAt(game.positions[ply]);
    if (ply < 0 || ply === game.moves.length || expected.includes(game.moves[ply])) return undefined;
    return { game, ply, expected, by: game.positions[ply].turn === this.side ? 'you' : 'opponent' };
  }

  /** Puts the position where the player went wrong on the trainer's schedule, unless it is there already. */
  queue(store: Store, { game, ply, by }: Departure, date: Date): void {
    const [branch] = this.branches.get(game.positions[ply].key) ?? [];
    if (by !== 'you' || !branch) return;
    const content = { ...branch.line, game: branch.line.game.upTo(branch.ply + 1) };
    store.openingCards.add({ id: lineIdOf(content), due: date.getTime(), content });
  }

  /** The commonest in the player's games first, and then the book's main moves. */
  gaps(departures: readonly Departure[]): Gap[] {
    const gaps = new Map<number, Gap & { weight: number }>();
    const note = (game: Game, games: number, weight: number): void => {
      const known = gaps.get(game.position.key);
      if (this.branches.has(game.position.key)) return;
      gaps.set(game.position.key, { game, side: this.side, weight, ...known, games: games + (known?.games ?? 0) });
    };
    for (const [{ line, ply }] of this.branches.values()) {
      const before = line.game.upTo(ply);
      if (before.position.turn !== this.side)
        for (const { move, weight } of bookMoves(before.position)) note(before.play(move), 0, weight);
    }
    for (const { game, ply, by } of departures) if (by === 'opponent') note(game.upTo(ply + 1), 1, 0);
    return [...gaps.values()].sort((a, b) => b.games - a.games || b.weight - a.weight);
  }

  /** Each of the player's own moves once, as the game up to it. */
  ownMoves(): Game[] {
    const all = [...this.branches.values()].flat().map(({ line, ply }) => line.game.upTo(ply + 1));
    return all.filter(({ position }) => position.turn !== this.side);
  }
}

/** "You played 3... Qd8; your line is 3... Qa5." */
export function departureInWords({ game, ply, by, expected }: Departure): string {
  const label = (move: Move): string => lineInWords(game.positions[ply], [move]);
  const [played, known] = [label(game.moves[ply]), listInWords(expected.map(label), by === 'you' ? 'or' : 'and')];
  return by === 'you'
    ? `You played ${played}; your line is ${known}.`
    : `Your opponent played ${played}, which your repertoire has no answer to yet. It has ${known}.`;
}

/** Checks one game of the player's, and queues the position if they left their line. */
export async function checkGame(
  store: Store,
  game: Game,
  side: Color | undefined,
  date: Date,
): Promise<Departure | undefined> {
  if (side === undefined) return undefined;
  const preparation = new Preparation(await store.repertoires.list(), side);
  const departure = preparation.departureOf(game);
  if (departure) preparation.queue(store, departure, date);
  return departure;
}

export async function withDeparture(subject: Subject, store: Store, date: Date): Promise<Subject> {
  const departure = await checkGame(store, subject.game, subject.side, date);
  return { ...subject, departure: departure && { ply: departure.ply, text: departureInWords(departure) } };
}

export interface Check {
  /** How many games are the player's, with a side that has a repertoire. */
  readonly checked: number;
  /** In the order that the games were added. */
  readonly departures: readonly (Departure & { readonly id: string; readonly pairing: string })[];
  readonly gaps: readonly Gap[];
}

/** As `checkGame`, for all of the player's games. */
export async function checkGames(store: Store, date: Date): Promise<Check> {
  const repertoires = await store.repertoires.list();
  const sides = ([0, 1] as const).map((side) => new Preparation(repertoires, side));
  let checked = 0;
  const departures = (await listGames(store)).flatMap(({ id, side, tags }) => {
    const preparation = side === undefined || sides[side].isEmpty ? undefined : sides[side];
    const kept = preparation && store.games.get(id);
    if (kept) checked++;
    const departure = kept && preparation.departureOf(subjectOf(kept, store).game);
    if (departure) preparation.queue(store, departure, date);
    return departure ? [{ ...departure, id, side, pairing: pairingOf(tags) }] : [];
  });
  const gaps = sides.flatMap((one) => one.gaps(departures.filter(({ side }) => side === one.side)));
  return { checked, departures, gaps: gaps.sort((a, b) => b.games - a.games) };
}

/** The coach's words on each of these games whose last move it calls a mistake or worse. */
export async function warningsOn(games: readonly Game[], coach: Coach, signal?: AbortSignal): Promise<string[]> {
  const warnings: string[] = [];
  for (const game of games) {
    const { verdict, text } = await coach.explain(game.upTo(game.moves.length - 1), game.lastMove, { signal });
    if (isSerious(verdict)) warnings.push(`${lineInWords(game.start, game.moves)} is a ${verdict}. ${text}`);
  }
  return warnings;
}
