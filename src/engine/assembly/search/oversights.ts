/** Which moves a level below Master fails to think of. */
import { between, distance } from '../../../chess/assembly/attacks';
import { Board } from '../../../chess/assembly/board';
import { exchangeGains } from '../../../chess/assembly/exchange';
import { fromSquare, isCastling, isPromotion, Move, NO_MOVE, toSquare } from '../../../chess/assembly/move';
import { EMPTY, KING, KNIGHT, opposite, PAWN, pointsOf, QUEEN, roleOf } from '../../../chess/assembly/piece';
import { relativeRank } from '../../../chess/assembly/square';
import { has } from '../../../chess/assembly/square-set';
import { scramble } from '../../../chess/assembly/zobrist';
import { givesDirectCheck } from './direct-check';

/* Points of obscurity. */
const FORCING = 1;
const QUIET_MOVE = 3;
const KNIGHT_JUMP = 1;
const LONG = 3;
const BACKWARD = 3;
const DISCOVERED = 5;
const SACRIFICE = 6;

const LONG_FROM_SQUARES = 4;
const FREE_PIECE_CP = 200;
/** In 1024ths: no move is sure to be missed. */
const MOST_LIKELY = 900;

/* This turn's blind spots: see `BlindSpots` in `search/searcher.ts`. */
let hasBlindSpots = false;
let salt = 0;
let sight = 0;
let lapses = 0;
let horizon = 0;

export function setBlindSpots(isOn: bool, newSalt: i32, newSight: i32, newLapses: i32, newHorizon: i32): void {
  hasBlindSpots = isOn;
  salt = newSalt;
  sight = newSight;
  lapses = newLapses;
  horizon = newHorizon;
}

export function isFallible(): bool {
  return hasBlindSpots;
}

/** Whether the move runs through the square that `earlier` left empty. */
function isUncoveredBy(move: Move, earlier: Move): bool {
  return earlier !== NO_MOVE && has(between(fromSquare(move), toSquare(move)), fromSquare(earlier));
}

/** Whether the move takes a piece to safety from a cheaper attacker, or from any if it has no defender. */
function isRescue(board: Board, move: Move): bool {
  const from = fromSquare(move);
  const role = roleOf(board.pieceAt(from));
  const them = opposite(board.turn);
  const attackers = board.attackers(from, them, board.occupied);
  if (role === PAWN || !attackers) return false;
  let cheapest = PAWN;
  while (!(attackers & board.army(them).of(cheapest))) cheapest++;
  const isOutranked = cheapest !== KING && pointsOf(cheapest) < pointsOf(role);
  return (isOutranked || !board.isAttacked(from, board.turn, board.occupied)) && exchangeGains(board, move, 0);
}

/**
 * Castling, promoting, moving an attacked piece away, taking back, a pawn taking the queen, and winning the queen
 * or a piece that has just moved, unless it is one's own.
 */
function isObvious(board: Board, move: Move, ply: i32): bool {
  if (isCastling(move) || isPromotion(move)) return true;
  const victim = board.victim(move);
  if (victim === EMPTY) return isRescue(board, move);
  const takesLastMoved = toSquare(board.lastMove) === toSquare(move);
  if (takesLastMoved && (board.lastVictim !== EMPTY || isPromotion(board.lastMove))) return true;
  if (roleOf(board.pieceAt(fromSquare(move))) === PAWN && roleOf(victim) === QUEEN) return true;
  // A position that was set up is looked at afresh.
  const catchesEye = takesLastMoved || board.lastMove === NO_MOVE || roleOf(victim) === QUEEN;
  return ply !== 1 && catchesEye && exchangeGains(board, move, FREE_PIECE_CP);
}

/**
 * How many times a capture's obscurity is halved. People keep an eye on the queens and on what pawns can take. Before
 * they move they look at the square that they go to, and at what the piece that has just moved could take.
 */
function watchfulness(board: Board, move: Move, ply: i32): i32 {
  if (board.victim(move) === EMPTY) return 0;
  const victim = roleOf(board.victim(move));
  const from = fromSquare(move);
  const isByPawn = victim !== PAWN && roleOf(board.pieceAt(from)) === PAWN;
  const isFresh = toSquare(board.lastMove) === toSquare(move) || toSquare(board.before(1).lastMove) === from;
  return i32(victim === QUEEN) + i32(isByPawn) + i32(ply === 1 && victim !== PAWN && isFresh);
}

/** How hard a move is to think of, `ply` plies ahead. Nobody misses a move of 0. */
export function obscurity(board: Board, move: Move, ply: i32): i32 {
  if (isObvious(board, move, ply)) return 0;
  const from = fromSquare(move);
  const to = toSquare(move);
  const isCheck = givesDirectCheck(board, move);
  // One's own quiet moves are weighed by habit, and are not hard to think of as such.
  let points = board.victim(move) !== EMPTY || isCheck ? FORCING : ply === 0 ? 0 : QUIET_MOVE;
  if (roleOf(board.pieceAt(from)) === KNIGHT) points += KNIGHT_JUMP;
  if (distance(from, to) >= LONG_FROM_SQUARES) points += LONG;
  if (distance(from, to) > 1 && relativeRank(board.turn, to) < relativeRank(board.turn, from)) points += BACKWARD;
  if (isUncoveredBy(move, board.lastMove) || isUncoveredBy(move, board.before(1).lastMove)) points += DISCOVERED;
  if (!exchangeGains(board, move, 0)) points += SACRIFICE;
  // One's own move is the easiest to see, then the reply, then the later moves of a combination.
  const byPly = ply === 0 ? 4 : ply === 1 ? 6 : 14;
  return (points * byPly) >> (i32(isCheck) + watchfulness(board, move, ply));
}

/** A move's luck is drawn once for the whole search, so what is missed as a reply is not stumbled on two plies later. */
function isMissed(board: Board, move: Move, ply: i32): bool {
  if (ply >= horizon) return obscurity(board, move, ply) > 0;
  const luck = i32(scramble(salt ^ move) & 1023);
  return luck < MOST_LIKELY && luck < lapses * (obscurity(board, move, ply) - sight);
}

/** Never asked in check. */
export function overlooks(board: Board, move: Move, ply: i32): bool {
  return hasBlindSpots && isMissed(board, move, ply);
}
