/** Why a move that was understood can't be played. */
import { isKingside } from '../rules/move.ts';
import {
  colorName,
  colorOf,
  EMPTY,
  KING,
  KNIGHT,
  opposite,
  PAWN,
  type Role,
  roleName,
  roleOf,
} from '../rules/piece.ts';
import { type Position, squaresBetween } from '../rules/position.ts';
import { distance, fileName, relativeRank, type Square, squareAt, squareName } from '../rules/square.ts';
import { movesMatching, spellsCastling } from './match-move.ts';
import { type MovePattern, type PiecePattern, startsOn } from './move-pattern.ts';
import { type Obstacle, obstacle, piecesOn, roleOn } from './obstacle.ts';
import { castlingAttempt, whyNoCastling } from './why-no-castling.ts';
import { pawnObstacle, pawnShapeFault } from './why-no-pawn-move.ts';

const HOW_IT_MOVES = [
  'a knight moves in an L, two squares one way and one across',
  'a bishop moves along diagonals',
  'a rook moves along ranks and files',
  'a queen moves along ranks, files and diagonals',
  'a king moves one square',
];

/** Why the piece on `from` could not go to `to` even on an empty board, if that is so. */
function shapeFault(position: Position, from: Square, to: Square): string | undefined {
  const role = roleOf(position.pieceAt(from));
  if (role === PAWN) return pawnShapeFault(position, from, to);
  const reaches = position.attackersOf(to, position.turn, squaresBetween(from, to)).includes(from);
  return reaches ? undefined : HOW_IT_MOVES[role - KNIGHT];
}

function pathObstacle(
  position: Position,
  from: Square,
  to: Square,
  earlier: readonly Position[],
): Obstacle | undefined {
  if (position.pieceAt(to) !== EMPTY && colorOf(position.pieceAt(to)) === position.turn) {
    return obstacle(`your own ${roleOn(position, to)} is on ${squareName(to)}`, to);
  }
  if (roleOf(position.pieceAt(from)) === PAWN) return pawnObstacle(position, from, to, earlier);
  const blockers = squaresBetween(from, to).filter((square) => position.pieceAt(square) !== EMPTY);
  const blocker = blockers.at(to > from ? 0 : -1);
  if (blocker === undefined) return undefined;
  return obstacle(`${piecesOn(position, from)} is blocked by ${piecesOn(position, blocker)}`, from, blocker);
}

function kingObstacle(position: Position, from: Square, to: Square): Obstacle {
  const them = opposite(position.turn);
  const attackers = position.attackersOf(to, them, [from]);
  const by = piecesOn(position, ...attackers);
  if (position.pieceAt(to) !== EMPTY) {
    return obstacle(`your king can't take ${piecesOn(position, to)}, which is defended by ${by}`, to, ...attackers);
  }
  if (attackers.includes(position.kingOf(them))) {
    return obstacle(`your king can't stand next to ${piecesOn(position, position.kingOf(them))}`, to, ...attackers);
  }
  return obstacle(`on ${squareName(to)} your king would be in check from ${by}`, to, ...attackers);
}

/** For a move whose only fault is that it leaves the king in check. */
function safetyObstacle(position: Position, from: Square, to: Square): Obstacle {
  const king = position.kingOf(position.turn);
  if (from === king) return kingObstacle(position, from, to);
  const checkers = position.checkers();
  const by = piecesOn(position, ...checkers);
  if (checkers.length > 1) return obstacle(`your king is in double check from ${by}, and must move`, king, ...checkers);
  if (checkers.some((checker) => checker !== to && !squaresBetween(king, checker).includes(to))) {
    return obstacle(`your king is in check from ${by}, and this move does not stop it`, king, ...checkers);
  }
  const pinner = position.pinnerOf(from) as Square;
  const reason = `${piecesOn(position, from)} is pinned to your king by ${piecesOn(position, pinner)}`;
  return obstacle(reason, from, king, pinner);
}

function missingPiece(position: Position, { role, fromFile, fromRank }: PiecePattern): Obstacle {
  if (fromFile === undefined || fromRank === undefined) {
    const file = fromFile === undefined ? '' : ` on the ${fileName(fromFile)}-file`;
    const rank = fromRank === undefined ? '' : ` on rank ${fromRank + 1}`;
    return obstacle(`you have no ${roleName(role as Role)}${file}${rank}`);
  }
  const from = squareAt(fromFile, fromRank);
  const piece = position.pieceAt(from);
  if (piece === EMPTY) return obstacle(`there is no piece on ${squareName(from)}`, from);
  if (colorOf(piece) !== position.turn) {
    const owner = `${colorName(colorOf(piece))}'s, and it is ${colorName(position.turn)}'s move`;
    return obstacle(`${piecesOn(position, from)} is ${owner}`, from);
  }
  return obstacle(`${squareName(from)} holds a ${roleOn(position, from)}, not a ${roleName(role as Role)}`, from);
}

function outOfReach(position: Position, pattern: PiecePattern, pieces: readonly Square[], to: Square): Obstacle {
  if (pieces.includes(to)) return obstacle(`your ${roleOn(position, to)} is already on ${squareName(to)}`, to);
  const nearest = pieces.reduce((a, b) => (distance(b, to) < distance(a, to) ? b : a));
  const who =
    pieces.length === 1 ? `${piecesOn(position, nearest)} can't` : `none of your ${roleOn(position, nearest)}s can`;
  const passed = position.pass();
  const why =
    passed && movesMatching(passed.toBoard(), pattern).length > 0
      ? `${colorName(passed.turn)}'s can, but it is ${colorName(position.turn)}'s move`
      : shapeFault(position, nearest, to);
  return obstacle(`${who} reach ${squareName(to)} (${why})`, ...pieces, to);
}

/** The obstacles of the pieces that came closest to making the move. */
function obstacleOf(position: Position, pieces: readonly Square[], to: Square, earlier: readonly Position[]): Obstacle {
  const blocked = pieces.map((from) => pathObstacle(position, from, to, earlier));
  const unsafe = pieces.filter((_, index) => !blocked[index]).map((from) => safetyObstacle(position, from, to));
  const obstacles = unsafe.length > 0 ? unsafe : (blocked as Obstacle[]);
  const reasons = new Set(obstacles.map(({ reason }) => reason));
  return obstacle([...reasons].slice(0, 2).join(', and '), ...new Set(obstacles.flatMap(({ squares }) => squares)));
}

function whyNoPromotion(position: Position, pattern: PiecePattern): Obstacle | undefined {
  if (!pattern.promotion || movesMatching(position.toBoard(), { ...pattern, promotion: undefined }).length === 0)
    return undefined;
  if (pattern.promotion === KING || pattern.promotion === PAWN) {
    return obstacle('a pawn promotes to a queen, rook, bishop or knight');
  }
  return obstacle('only a pawn that reaches the last rank promotes');
}

function piecesMeant(position: Position, pattern: PiecePattern): Square[] {
  return position.squaresOf(position.turn, pattern.role).filter((from) => startsOn(pattern, from));
}

/** Whether a piece that the pattern names has a move of that shape, legal or not. */
export function isWithinReach(position: Position, pattern: MovePattern): boolean {
  if (pattern.kind === 'castling' || pattern.toRank === undefined) return false;
  const to = squareAt(pattern.toFile, pattern.toRank);
  return piecesMeant(position, pattern).some((from) => !shapeFault(position, from, to));
}

/** No legal move may match `pattern`. `earlier` is the game's positions so far, or none if they are unknown. */
export function whyIllegal(position: Position, pattern: MovePattern, earlier: readonly Position[]): Obstacle {
  if (position.legalMoves().length === 0) return obstacle(`it is ${position.isCheck() ? 'checkmate' : 'stalemate'}`);
  if (pattern.kind === 'castling') return whyNoCastling(position, pattern.isKingside ?? true, earlier);
  const pieces = piecesMeant(position, pattern);
  if (pieces.length === 0) return missingPiece(position, pattern);
  const promotion = whyNoPromotion(position, pattern);
  if (promotion) return promotion;
  if (pattern.toRank === undefined)
    return obstacle(`no pawn there can capture on the ${fileName(pattern.toFile)}-file`);
  const to = squareAt(pattern.toFile, pattern.toRank);
  const able = pieces.filter((from) => !shapeFault(position, from, to));
  const castling = [true, false]
    .map((side) => castlingAttempt(position, side))
    .find((move) => spellsCastling(pattern, move));
  const king = position.kingOf(position.turn);
  const couldCastle = king === squareAt(4, 7 * position.turn) || position.castlingRooks(position.turn).length > 0;
  if (castling && couldCastle && relativeRank(position.turn, to) === 0) {
    return whyNoCastling(position, isKingside(castling), earlier);
  }
  return able.length > 0 ? obstacleOf(position, able, to, earlier) : outOfReach(position, pattern, pieces, to);
}
