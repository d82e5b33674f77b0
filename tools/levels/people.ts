import { readFileSync } from 'node:fs';
import { InputError } from '../../src/chess/errors.ts';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { mainLine } from '../../src/chess/tree/tree.ts';
import { aimOf, type Strength } from '../../src/engine/levels/strength.ts';
import type { Player } from './players.ts';

export const LAST_COUNTED_MOVE = 40;
/** The sample has few people outside these. */
const RATINGS = { least: 800, most: 2400 };
/** How near to a rating people must be: for their errors, and for their single turns. */
const MARGINS = { games: 100, turns: 120 };
const ELO_TAGS = ['WhiteElo', 'BlackElo'];

/** The rating of the people that a level is compared with. */
export const ratingFor = (strength: Strength): number => Math.max(RATINGS.least, aimOf(strength) ?? RATINGS.most);

export interface Turn {
  /** Up to the move. */
  readonly game: Game;
  readonly move: Move;
}

export interface RatedTurn extends Turn {
  readonly rating: number;
}

/** The turns of a game, for White and Black as `sides` says. */
export function turnsOf(game: Game, sides: readonly boolean[] = [true, true]): Turn[] {
  return game.moves.flatMap((move, ply) => (sides[game.positions[ply].turn] ? [{ game: game.upTo(ply), move }] : []));
}

export const isCounted = ({ game: { position } }: Turn): boolean =>
  position.fullmoves >= 5 && position.fullmoves <= LAST_COUNTED_MOVE;
/** Plies 11 to 80. */
export const isPastFirstMoves = ({ game }: Turn): boolean => game.moves.length >= 10 && game.moves.length < 80;

/** Rated games. Those with odd numbers are for development, and those with even numbers for the reported figures. */
export class People {
  private readonly games;
  private readonly half;

  constructor(file: string | undefined, isDevelopment: boolean) {
    if (file === undefined) throw new InputError('a PGN file of rated games is needed');
    this.games = parsePgn(readFileSync(file, 'utf8')).flatMap((entry) => (entry.kind === 'game' ? [entry] : []));
    this.half = this.games.filter(({ number }) => number % 2 === Number(isDevelopment));
  }

  /** The turns of people of about this rating, a game at a time. */
  *gamesNear(rating: number, margin = MARGINS.games, games = this.games): Generator<Turn[]> {
    for (const { game } of games) {
      const sides = ELO_TAGS.map((tag) => Math.abs(Number(game.tags.get(tag)) - rating) <= margin);
      if (sides.includes(true)) yield turnsOf(mainLine(game), sides);
    }
  }

  /** Every turn of this half of the games. */
  *allTurns(): Generator<RatedTurn> {
    for (const { game } of this.half) {
      const ratings = ELO_TAGS.map((tag) => Number(game.tags.get(tag)));
      if (!ratings.every((rating) => rating > 0)) continue;
      for (const turn of turnsOf(mainLine(game))) yield { ...turn, rating: ratings[turn.game.position.turn] };
    }
  }

  /** Up to `count` turns that pass `test`, spread evenly over this half of the games, which may be sorted by rating. */
  turns(rating: number, count: number, test: (turn: Turn) => boolean): Turn[] {
    const turns = [...this.gamesNear(rating, MARGINS.turns, this.half)].flatMap((game) => game.filter(test));
    const taken = Math.min(count, turns.length);
    return Array.from({ length: taken }, (_, index) => turns[Math.floor((index * turns.length) / taken)]);
  }
}

/** The same turns, with the moves that the player makes there. */
export async function replayedBy(player: Player, turns: readonly Turn[]): Promise<Turn[]> {
  const replayed: Turn[] = [];
  for (const [seed, { game }] of turns.entries()) replayed.push({ game, move: await player.move(game, seed) });
  return replayed;
}

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

/** How often the player picks the move that the person did. */
export async function agreement(player: Player, turns: readonly Turn[]): Promise<string> {
  const same = (await replayedBy(player, turns)).filter(({ move }, index) => move === turns[index].move);
  return `${player.name} ${percent(same.length, turns.length)}`;
}
