import { readFileSync } from 'node:fs';
import { parsePgn } from '../../src/engine/notation/pgn/read.ts';
import { mainLine } from '../../src/engine/notation/pgn/tree.ts';
import type { Game } from '../../src/engine/rules/game.ts';
import type { Move } from '../../src/engine/rules/move.ts';
import { WHITE } from '../../src/engine/rules/piece.ts';
import type { Position } from '../../src/engine/rules/position.ts';
import type { Player } from './players.ts';

export const LAST_COUNTED_MOVE = 40;
const RATING_MARGIN = 100;
/** One turn in so many is taken, so that a sample spans many games. */
const STRIDE = 3;

export const isCounted = ({ fullmoves }: Position): boolean => fullmoves >= 5 && fullmoves <= LAST_COUNTED_MOVE;

export interface Turn {
  /** Up to the move. */
  readonly game: Game;
  readonly move: Move;
}

/** The games with odd numbers are for development, and those with even numbers for the figures that are reported. */
export class People {
  private readonly games;

  constructor(file: string, isDevelopment: boolean) {
    this.games = parsePgn(readFileSync(file, 'utf8')).flatMap((entry) =>
      entry.kind === 'game' && entry.number % 2 === Number(isDevelopment) ? [entry.game] : [],
    );
  }

  /** The first `count` turns of people of about this rating. */
  turns(rating: number, count: number): Turn[] {
    const turns: Turn[] = [];
    const isNear = (elo?: string): boolean => Math.abs(Number(elo) - rating) <= RATING_MARGIN;
    for (const pgn of this.games) {
      const [white, black] = ['WhiteElo', 'BlackElo'].map((tag) => isNear(pgn.tags.get(tag)));
      if (turns.length >= count || !(white || black)) continue;
      const game = mainLine(pgn);
      game.moves.forEach((move, ply) => {
        const position = game.positions[ply];
        const isWanted = ply % STRIDE === 0 && isCounted(position) && (position.turn === WHITE ? white : black);
        if (isWanted) turns.push({ game: game.upTo(ply), move });
      });
    }
    return turns.slice(0, count);
  }
}

/** How often, in percent, the player picks the move that the person did. */
export async function agreement(player: Player, turns: readonly Turn[]): Promise<string> {
  let same = 0;
  for (const [seed, { game, move }] of turns.entries()) if ((await player.move(game, seed)) === move) same++;
  player.quit?.();
  return `${player.name} ${((100 * same) / turns.length).toFixed(1)}%`;
}
