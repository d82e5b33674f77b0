import { readFileSync } from 'node:fs';
import { InputError } from '../../src/chess/errors.ts';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { mainLine } from '../../src/chess/tree/tree.ts';
import { LEVELS, type LevelId } from '../../src/engine/levels/levels.ts';
import type { Player } from './players.ts';

export const LAST_COUNTED_MOVE = 40;
/** The sample has few people outside these. */
const RATINGS = { least: 800, most: 2400 };
const RATING_MARGIN = 100;

/** The rating of the people that a level is compared with. */
export const ratingFor = (level: LevelId): number => Math.max(RATINGS.least, LEVELS[level].aim ?? RATINGS.most);

export interface Turn {
  /** Up to the move. */
  readonly game: Game;
  readonly move: Move;
}

/** The turns of a game, for White and Black as `sides` says. */
export function turnsOf(game: Game, sides: readonly boolean[] = [true, true]): Turn[] {
  return game.moves.flatMap((move, ply) => (sides[game.positions[ply].turn] ? [{ game: game.upTo(ply), move }] : []));
}

export const isCounted = ({ game: { position } }: Turn): boolean =>
  position.fullmoves >= 5 && position.fullmoves <= LAST_COUNTED_MOVE;
/** One turn in three, so that a sample spans many games. */
export const isSampled = ({ game }: Turn): boolean => game.moves.length % 3 === 0;

/** Rated games. Those with odd numbers are for development, and those with even numbers for the reported figures. */
export class People {
  private readonly games;

  constructor(
    file: string | undefined,
    private readonly isDevelopment: boolean,
  ) {
    if (file === undefined) throw new InputError('a PGN file of rated games is needed');
    this.games = parsePgn(readFileSync(file, 'utf8')).flatMap((entry) => (entry.kind === 'game' ? [entry] : []));
  }

  /** The turns of people of about this rating, a game at a time. */
  *gamesNear(rating: number, isWanted: (gameNumber: number) => boolean = () => true): Generator<Turn[]> {
    for (const { game, number } of this.games) {
      const sides = ['WhiteElo', 'BlackElo'].map(
        (tag) => Math.abs(Number(game.tags.get(tag)) - rating) <= RATING_MARGIN,
      );
      if (sides.includes(true) && isWanted(number)) yield turnsOf(mainLine(game), sides);
    }
  }

  /** The first `count` turns that pass `test`, from this half of the games. */
  turns(rating: number, count: number, test = (turn: Turn): boolean => isCounted(turn) && isSampled(turn)): Turn[] {
    const turns: Turn[] = [];
    for (const game of this.gamesNear(rating, (number) => number % 2 === Number(this.isDevelopment))) {
      if (turns.push(...game.filter(test)) >= count) break;
    }
    return turns.slice(0, count);
  }
}

/** The same turns, with the moves that the player makes there. */
export async function replayedBy(player: Player, turns: readonly Turn[]): Promise<Turn[]> {
  const replayed: Turn[] = [];
  for (const [seed, { game }] of turns.entries()) replayed.push({ game, move: await player.move(game, seed) });
  player.quit?.();
  return replayed;
}

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

/** How often the player picks the move that the person did. */
export async function agreement(player: Player, turns: readonly Turn[]): Promise<string> {
  const same = (await replayedBy(player, turns)).filter(({ move }, index) => move === turns[index].move);
  return `${player.name} ${percent(same.length, turns.length)}`;
}
