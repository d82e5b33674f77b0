/** Accuracy as Lichess publishes it, so that the figures compare. */
import { type Color, WHITE } from '../../chess/rules/piece.ts';

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

function deviation(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

/** For a move that lost so many points of winning chances. */
export function moveAccuracy(loss: number): number {
  return clamp(103.16681 * Math.exp(-0.04354415 * Math.max(0, loss)) - 3.16692 + 1, 0, 100);
}

export interface WeighedMove {
  readonly ply: number;
  readonly mover: Color;
  readonly accuracy: number;
  /** How much the game was swinging around this move. */
  readonly weight: number;
}

/** `chances` are White's, from 0 to 100: before the first move, and after each. */
export function weighMoves(chances: readonly number[], first: Color): WeighedMove[] {
  const plies = chances.length - 1;
  const size = clamp(Math.floor(plies / 10), 2, 8);
  return Array.from({ length: plies }, (_, ply) => {
    const mover = ((first + ply) % 2) as Color;
    const gain = chances[ply + 1] - chances[ply];
    const from = Math.max(0, ply + 2 - size);
    const weight = clamp(deviation(chances.slice(from, from + size)), 0.5, 12);
    return { ply, mover, accuracy: moveAccuracy(mover === WHITE ? -gain : gain), weight };
  });
}

/** The mean of the weighted and the harmonic mean. Undefined without a move. */
export function accuracyOf(moves: readonly WeighedMove[]): number | undefined {
  if (moves.length === 0) return undefined;
  const weighted = sum(moves.map((move) => move.accuracy * move.weight)) / sum(moves.map((move) => move.weight));
  const harmonic = 1 / mean(moves.map((move) => 1 / Math.max(1, move.accuracy)));
  return (weighted + harmonic) / 2;
}

export function gameAccuracy(chances: readonly number[], first: Color, color: Color): number | undefined {
  return accuracyOf(weighMoves(chances, first).filter(({ mover }) => mover === color));
}
