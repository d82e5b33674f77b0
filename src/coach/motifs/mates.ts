import { KNIGHT, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { rankOf, relativeRank, type Square } from '../../chess/rules/square.ts';
import { kingOf, manAt, type Step } from '../step.ts';
import { type Finding, MATE_PRIZE } from './motif.ts';

export function matePattern([{ after, them }]: readonly Step[]): Finding | undefined {
  if (!after.isCheckmate()) return undefined;
  const king = kingOf(after, them);
  const around = after.attacksFrom(king.square);
  const isWall = (square: Square): boolean => after.squaresOf(them).includes(square);
  const checkers = after.checkers().map((square) => manAt(after, square));
  if (checkers.some(({ role }) => role === KNIGHT) && around.every(isWall)) {
    return { kind: 'smothered-mate', king, prize: MATE_PRIZE };
  }
  const isAlongRank = checkers.some(
    ({ role, square }) => (role === ROOK || role === QUEEN) && rankOf(square) === rankOf(king.square),
  );
  const ahead = around.filter((square) => relativeRank(them, square) === 1);
  const isShutIn =
    relativeRank(them, king.square) === 0 && ahead.filter(isWall).length >= Math.max(2, ahead.length - 1);
  return isAlongRank && isShutIn ? { kind: 'back-rank-mate', king, prize: MATE_PRIZE } : undefined;
}
