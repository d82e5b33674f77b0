/** Which moves a player fails to think of. The search asks for every move, so this works on the fast board. */
import { scramble } from '../../chess/random.ts';
import { BETWEEN, HI } from '../../chess/rules/attacks.ts';
import { hasSquare } from '../../chess/rules/bitboard.ts';
import type { Board } from '../../chess/rules/board.ts';
import { exchangeGains } from '../../chess/rules/exchange.ts';
import { fromSquare, isCastling, isPromotion, type Move, NO_MOVE, toSquare } from '../../chess/rules/move.ts';
import { EMPTY, KING, KNIGHT, opposite, PAWN, POINTS, QUEEN, roleOf } from '../../chess/rules/piece.ts';
import { distance, relativeRank } from '../../chess/rules/square.ts';
import { givesDirectCheck } from '../search/direct-check.ts';
import type { Oversight } from '../search/tree.ts';
import type { Style } from './styles.ts';

/* Points of obscurity. */
const FORCING = 1;
const QUIET = 3;
const KNIGHT_JUMP = 1;
const LONG = 3;
const BACKWARD = 3;
const DISCOVERED = 5;
const SACRIFICE = 6;

const LONG_FROM_SQUARES = 4;
const FREE_PIECE_CP = 200;
/** One's own move is the easiest to see, then the reply, then the later moves of a combination. */
const BY_PLY = [4, 6, 14];
/** In 1024ths: no move is sure to be missed. */
const MOST_LIKELY = 900;

/** Whether the move runs through the square that the move `back` plies ago left empty. */
function isUncoveredBy(board: Board, move: Move, back: number): boolean {
  const earlier = board.pastMove(back);
  const path = 128 * fromSquare(move) + 2 * toSquare(move);
  return earlier !== NO_MOVE && hasSquare(BETWEEN[path], BETWEEN[path + 1], fromSquare(earlier));
}

/** Whether the move takes a piece to safety from a cheaper attacker, or from any if it has no defender. */
function isRescue(board: Board, move: Move): boolean {
  const { sets, turn } = board;
  const from = fromSquare(move);
  const role = roleOf(board.squares[from]);
  if (role === PAWN) return false;
  const them = opposite(turn);
  const lo = board.attackers(from, them, board.occupiedLo(), board.occupiedHi());
  const hi = HI[0];
  if ((lo | hi) === 0) return false;
  let cheapest = PAWN;
  while (((lo & sets[16 * them + 2 * cheapest]) | (hi & sets[16 * them + 2 * cheapest + 1])) === 0) cheapest++;
  const isOutranked = cheapest !== KING && POINTS[cheapest] < POINTS[role];
  const isLoose = !board.isAttacked(from, turn, board.occupiedLo(), board.occupiedHi());
  return (isOutranked || isLoose) && exchangeGains(board, move, 0);
}

/**
 * Castling, promoting, moving an attacked piece away, taking back, a pawn taking the queen, and winning the queen
 * or a piece that has just moved, unless it is one's own.
 */
function isObvious(board: Board, move: Move, ply: number): boolean {
  if (isCastling(move) || isPromotion(move)) return true;
  const victim = board.victim(move);
  if (victim === EMPTY) return isRescue(board, move);
  const takesLastMoved = toSquare(board.pastMove(1)) === toSquare(move);
  if (takesLastMoved && (board.pastVictim(1) !== EMPTY || isPromotion(board.pastMove(1)))) return true;
  if (roleOf(board.squares[fromSquare(move)]) === PAWN && roleOf(victim) === QUEEN) return true;
  // A position that was set up is looked at afresh.
  const catchesEye = takesLastMoved || board.pastMove(1) === NO_MOVE || roleOf(victim) === QUEEN;
  return ply !== 1 && catchesEye && exchangeGains(board, move, FREE_PIECE_CP);
}

/**
 * How many times a capture's obscurity is halved. People keep an eye on the queens and on what pawns can take. Before
 * they move they look at the square that they go to, and at what the piece that has just moved could take.
 */
function watchfulness(board: Board, move: Move, ply: number): number {
  if (board.victim(move) === EMPTY) return 0;
  const victim = roleOf(board.victim(move));
  const from = fromSquare(move);
  const isByPawn = victim !== PAWN && roleOf(board.squares[from]) === PAWN;
  const isFresh = toSquare(board.pastMove(1)) === toSquare(move) || toSquare(board.pastMove(2)) === from;
  return Number(victim === QUEEN) + Number(isByPawn) + Number(ply === 1 && victim !== PAWN && isFresh);
}

/** How hard a move is to think of, `ply` plies ahead. Nobody misses a move of 0. */
export function obscurity(board: Board, move: Move, ply: number): number {
  if (isObvious(board, move, ply)) return 0;
  const from = fromSquare(move);
  const to = toSquare(move);
  const victim = board.victim(move);
  const reach = distance(from, to);
  const isCheck = givesDirectCheck(board, move);
  // One's own quiet moves are weighed by habit, and are not hard to think of as such.
  let points = victim !== EMPTY || isCheck ? FORCING : ply === 0 ? 0 : QUIET;
  if (roleOf(board.squares[from]) === KNIGHT) points += KNIGHT_JUMP;
  if (reach >= LONG_FROM_SQUARES) points += LONG;
  if (reach > 1 && relativeRank(board.turn, to) < relativeRank(board.turn, from)) points += BACKWARD;
  if (isUncoveredBy(board, move, 1) || isUncoveredBy(board, move, 2)) points += DISCOVERED;
  if (!exchangeGains(board, move, 0)) points += SACRIFICE;
  return (points * BY_PLY[Math.min(ply, BY_PLY.length - 1)]) >> (Number(isCheck) + watchfulness(board, move, ply));
}

/**
 * One turn's blind spots. A move's luck is drawn once for the whole search, so what is missed as a reply is
 * not stumbled on two plies later.
 */
export function blindSpots(salt: number, { sight, lapses, horizon = Infinity }: Style): Oversight {
  return (board, move, ply) => {
    if (ply >= horizon) return obscurity(board, move, ply) > 0;
    const luck = scramble(salt ^ move) & 1023;
    return luck < MOST_LIKELY && luck < lapses * (obscurity(board, move, ply) - sight);
  };
}
