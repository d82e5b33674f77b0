/** A line of moves that leaves the game, shown on the board a move at a time. */

import { lineInWords, moveLabel } from '../chess/notation/numbered.ts';
import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import { PLIES_OF_A_LINE } from '../coach/review/review.ts';

export interface Branch {
  /** The game up to the fork, and then the whole line. */
  readonly game: Game;
  /** Plies before the fork. */
  readonly fork: number;
  /** Plies played on the board. */
  readonly at: number;
}

/** A line that ends in mate is shown whole. */
export function branchOf(trunk: Game, line: readonly Move[]): Branch {
  const fork = trunk.moves.length;
  const whole = line.reduce((game, move) => game.play(move), trunk);
  return { game: whole.position.isCheckmate() ? whole : whole.upTo(fork + PLIES_OF_A_LINE), fork, at: fork + 1 };
}

export function stepped(branch: Branch, plies: number): Branch {
  return { ...branch, at: Math.max(branch.fork, Math.min(branch.game.moves.length, branch.at + plies)) };
}

export const branchInWords = ({ game, fork }: Branch): string =>
  lineInWords(game.positions[fork], game.moves.slice(fork));

/** Where a branch stands, for a player who can't see the board. */
export function placeInWords({ game, fork, at }: Branch): string {
  if (at === fork) return 'The start of the line.';
  return `${moveLabel(game, at - 1)}${at === game.moves.length ? ', the end of the line.' : ''}`;
}
