import { CASTLING, castledKingSquare, castledRookSquare, isKingside, type Move, plainMove } from '../rules/move.ts';
import { EMPTY, opposite, pieceOf, ROOK } from '../rules/piece.ts';
import { type Position, squaresBetween } from '../rules/position.ts';
import { relativeRank, relativeSquare, type Square, squareName } from '../rules/square.ts';
import { type Obstacle, obstacle, piecesOn } from './obstacle.ts';

const sideName = (toKingside: boolean): string => (toKingside ? 'kingside' : 'queenside');

/** The squares that a piece crosses and lands on, in the order that it meets them. */
function pathOf(from: Square, to: Square): Square[] {
  const between = squaresBetween(from, to);
  return [...(to < from ? between.reverse() : between), to];
}

/** Castling to one side, legal or not: with the rook that has the right, or else with the corner. */
export function castlingAttempt(position: Position, toKingside: boolean): Move {
  const king = position.kingOf(position.turn);
  const rook = position.castlingRooks(position.turn).find((square) => square > king === toKingside);
  return plainMove(king, rook ?? relativeSquare(position.turn, toKingside ? 7 : 0)) | CASTLING;
}

function lostRight(position: Position, toKingside: boolean, earlier: readonly Position[]): Obstacle {
  const us = position.turn;
  const king = position.kingOf(us);
  const cannot = `you can't castle ${sideName(toKingside)}`;
  if (relativeRank(us, king) !== 0 || earlier.some((before) => before.kingOf(us) !== king)) {
    return obstacle("you can't castle once your king has moved", king);
  }
  const rooks = pathOf(king, relativeSquare(us, toKingside ? 7 : 0)).filter(
    (square) => position.pieceAt(square) === pieceOf(us, ROOK),
  );
  if (rooks.length === 0) return obstacle(`${cannot} without a rook on that side of your king`, king);
  const hadRight = earlier[0]?.castlingRooks(us).some((rook) => rook > king === toKingside);
  const mover = hadRight || position.castlingRooks(us).length > 0 ? 'that rook' : 'your king or that rook';
  return obstacle(`${cannot}, as ${mover} has already moved`, ...rooks);
}

/** Why the side to move can't castle to one side. It must be so. */
export function whyNoCastling(position: Position, toKingside: boolean, earlier: readonly Position[]): Obstacle {
  const king = position.kingOf(position.turn);
  const rook = position.castlingRooks(position.turn).find((square) => square > king === toKingside);
  if (rook === undefined) return lostRight(position, toKingside, earlier);
  const move = castlingAttempt(position, toKingside);
  const kingPath = pathOf(king, castledKingSquare(move));
  const blockers = [...new Set([...kingPath, ...pathOf(rook, castledRookSquare(move))])].filter(
    (square) => square !== king && square !== rook && position.pieceAt(square) !== EMPTY,
  );
  if (blockers.length > 0) {
    const reason = `you can't castle ${sideName(isKingside(move))} with ${piecesOn(position, ...blockers)} in the way`;
    return obstacle(reason, ...blockers);
  }
  if (position.isCheck()) {
    const checkers = position.checkers();
    return obstacle(`you can't castle while in check from ${piecesOn(position, ...checkers)}`, king, ...checkers);
  }
  const attackerOf = (square: Square): Square | undefined =>
    position.attackersOf(square, opposite(position.turn), square === kingPath.at(-1) ? [king, rook] : [king])[0];
  const square = kingPath.find((step) => attackerOf(step) !== undefined) as Square;
  const attacker = attackerOf(square) as Square;
  const where = `${square === kingPath.at(-1) ? 'into check on' : 'through'} ${squareName(square)}`;
  return obstacle(`you can't castle ${where}, which ${piecesOn(position, attacker)} attacks`, square, attacker);
}
