import { colorOf, EMPTY, opposite, PAWN, pieceOf } from '../rules/piece.ts';
import { type Position, squaresBetween } from '../rules/position.ts';
import { fileOf, forward, relativeRank, type Square, squareName } from '../rules/square.ts';
import { type Obstacle, obstacle, piecesOn } from './obstacle.ts';

/** Why no pawn could ever go from one square to the other, if that is so. */
export function pawnShapeFault(position: Position, from: Square, to: Square): string | undefined {
  const rank = relativeRank(position.turn, from);
  const steps = relativeRank(position.turn, to) - rank;
  const files = Math.abs(fileOf(to) - fileOf(from));
  if (steps <= 0) return `pawns never move ${steps < 0 ? 'backward' : 'sideways'}`;
  if (files > 0) return files === 1 && steps === 1 ? undefined : 'a pawn captures one square diagonally forward';
  if (rank === 1) return steps > 2 ? "a pawn's first move is one or two squares" : undefined;
  return steps > 1 ? 'after its first move a pawn goes one square at a time' : undefined;
}

function whyNoPush(position: Position, from: Square, to: Square): Obstacle | undefined {
  const blocker = [from + forward(position.turn), to].find((square) => position.pieceAt(square) !== EMPTY);
  if (blocker === undefined) return undefined;
  const blocked = `${piecesOn(position, from)} is blocked by ${piecesOn(position, blocker)}`;
  const isTaking = blocker === to && colorOf(position.pieceAt(to)) !== position.turn;
  return obstacle(isTaking ? `${blocked}, and pawns capture only diagonally` : blocked, from, blocker);
}

function whyNoEnPassant(position: Position, from: Square, to: Square, earlier: readonly Position[]): Obstacle {
  const victim = to - forward(position.turn);
  if (earlier.at(-3)?.epSquare === to) return obstacle('en passant was only possible on the move before', from, victim);
  const king = position.kingOf(position.turn);
  const attackers = position
    .attackersOf(king, opposite(position.turn), [from, victim])
    .filter((attacker) => !squaresBetween(king, attacker).includes(to));
  if (attackers.length > 0) {
    const reason = `taking en passant would leave your king in check from ${piecesOn(position, ...attackers)}`;
    return obstacle(reason, king, ...attackers);
  }
  return obstacle('en passant is only possible on the move right after a pawn advances two squares', from, victim);
}

/** What stands in the way of a pawn's move of the right shape, its king's safety aside. */
export function pawnObstacle(
  position: Position,
  from: Square,
  to: Square,
  earlier: readonly Position[],
): Obstacle | undefined {
  const us = position.turn;
  if (fileOf(from) === fileOf(to)) return whyNoPush(position, from, to);
  if (position.pieceAt(to) !== EMPTY) return undefined;
  const isBeside = relativeRank(us, to) === 5 && position.pieceAt(to - forward(us)) === pieceOf(opposite(us), PAWN);
  if (isBeside) return whyNoEnPassant(position, from, to, earlier);
  return obstacle(`a pawn moves diagonally only to capture, and there is nothing on ${squareName(to)}`, from, to);
}
