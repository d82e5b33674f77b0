import { cannotMate, isDead, lacksMatingMaterial } from './dead-position.ts';
import type { Game } from './game.ts';
import { COLORS, type Color, colorName, opposite, WHITE } from './piece.ts';
import type { Position } from './position.ts';

export const CAUSES = [
  'checkmate',
  'stalemate',
  'repetition',
  'fifty-moves',
  'insufficient-material',
  'dead-position',
  'agreement',
  'resignation',
  'time',
] as const;
export type Cause = (typeof CAUSES)[number];

export interface Outcome {
  /** Undefined for a draw. */
  readonly winner?: Color;
  readonly cause: Cause;
}

export type Result = '1-0' | '0-1' | '1/2-1/2';

export function resultOf({ winner }: Outcome): Result {
  if (winner === undefined) return '1/2-1/2';
  return winner === WHITE ? '1-0' : '0-1';
}

/** How the game has ended on the board, if it has. Mate comes before the fifty moves. */
export function outcomeOf(game: Game): Outcome | undefined {
  const { position } = game;
  if (position.isCheckmate()) return { winner: opposite(position.turn), cause: 'checkmate' };
  if (position.isStalemate()) return { cause: 'stalemate' };
  if (COLORS.every((color) => lacksMatingMaterial(position, color))) return { cause: 'insufficient-material' };
  if (position.halfmoves >= 100) return { cause: 'fifty-moves' };
  if (game.repetitions() >= 3) return { cause: 'repetition' };
  if (isDead(position)) return { cause: 'dead-position' };
  return undefined;
}

/** A fallen flag or a resignation loses, unless the other side could never mate (FIDE 6.9 and 5.1.2). */
export function lossOutcome(position: Position, loser: Color, cause: 'time' | 'resignation'): Outcome {
  const other = opposite(loser);
  return cannotMate(position, other) ? { cause } : { winner: other, cause };
}

const DRAWS: Readonly<Partial<Record<Cause, string>>> = {
  repetition: 'threefold repetition',
  'fifty-moves': 'the fifty-move rule',
  'insufficient-material': 'insufficient material',
  'dead-position': 'dead position: neither side can ever mate',
  time: 'timeout against a side that could never mate',
  resignation: 'resignation against a side that could never mate',
};

/** "White wins by checkmate", "Draw by stalemate": a sentence without its full stop. */
export function outcomeInWords({ winner, cause }: Outcome): string {
  if (winner === undefined) return `Draw by ${DRAWS[cause] ?? cause}`;
  return `${colorName(winner)} wins ${cause === 'time' ? 'on' : 'by'} ${cause}`;
}
