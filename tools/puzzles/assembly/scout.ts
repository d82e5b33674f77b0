/**
 * A hopeful search for combinations, which counts material and knows nothing else. The attacker plays only checks,
 * captures and plain threats, so it sees a sacrifice in a hundredth of the time that an engine takes.
 */
import {
  bishopAttacks,
  fillAttackTables,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  pieceAttacks,
  rookAttacks,
} from '../../../src/chess/assembly/attacks';
import { BOARD_BYTES, Board } from '../../../src/chess/assembly/board';
import { exchangeGains } from '../../../src/chess/assembly/exchange';
import { fromSquare, isPromotion, Move, NO_MOVE, promotionRole, toSquare } from '../../../src/chess/assembly/move';
import { ALL_MOVES, generateMoves, MAX_MOVES, MoveList, NOISY } from '../../../src/chess/assembly/movegen';
import { opposite, PAWN, pointsOf, QUEEN, roleOf } from '../../../src/chess/assembly/piece';
import { relativeRank } from '../../../src/chess/assembly/square';
import { first, has, NO_SQUARES, rest } from '../../../src/chess/assembly/square-set';
import { fillKeys } from '../../../src/chess/assembly/zobrist';
import { fillCheckingSquares, givesDirectCheck } from '../../../src/engine/assembly/search/direct-check';

const MAX_PLY = 48;
const EXCHANGE_PLIES = 6;
/** Stands for a move where the gain has been made already. */
const DONE = 1;
/** With more points than this to win, only a mate will do. */
const MOST_POINTS = 11;

const root = changetype<Board>(memory.data(BOARD_BYTES * (MAX_PLY + 2 * EXCHANGE_PLIES), 16));
const lists = changetype<MoveList>(memory.data(4 * MAX_MOVES * (MAX_PLY + 2 * EXCHANGE_PLIES)));
/** By ply, the reply that last held. */
const killers = changetype<MoveList>(memory.data(4 * MAX_PLY));
let nodesLeft = 0;
/** Whether a line ended for want of depth, so that a deeper search could find more. */
let isCutShort = false;

export const BOARD = changetype<usize>(root);
/** How many moves came before the mate or the winning capture, in the combination last found. */
export let foundDepth = 0;

fillAttackTables();
fillKeys();
fillCheckingSquares();

function plyOf(board: Board): i32 {
  return i32(changetype<usize>(board) - BOARD) / BOARD_BYTES;
}

function listOf(board: Board): MoveList {
  return lists.from(MAX_MOVES * plyOf(board));
}

function prizeOf(board: Board, move: Move): i32 {
  return pointsOf(roleOf(board.victim(move))) + (promotionRole(move) === QUEEN ? 8 : 0);
}

/** A move with which the side to move comes out of the captures `need` points up. */
function collect(board: Board, need: i32, plies: i32): Move {
  if (need <= 0 && (!board.inCheck || plies === 0)) return DONE;
  if (plies === 0) return NO_MOVE;
  const list = listOf(board);
  const length = generateMoves(board, board.inCheck ? ALL_MOVES : NOISY, list);
  for (let at = 0; at < length; at++) {
    const move = list[at];
    const spare = prizeOf(board, move) - need;
    if (spare < 0 || !(board.inCheck || exchangeGains(board, move, 100 * need))) continue;
    if (collect(board.play(move), spare + 1, plies - 1) === NO_MOVE) return move;
  }
  return NO_MOVE;
}

/** Whether a piece can give check, on a square that only the king or pinned men guard. Without that, a mate in one is rare. */
function mayMate(board: Board): bool {
  const ours = board.army(board.turn);
  const theirs = board.army(opposite(board.turn));
  const occupied = board.occupied;
  const straight = rookAttacks(theirs.king, occupied);
  const diagonal = bishopAttacks(theirs.king, occupied);
  let squares = NO_SQUARES;
  for (let men = ours.rooks | ours.queens; men; men = rest(men)) {
    squares |= rookAttacks(first(men), occupied) & (has(ours.queens, first(men)) ? straight | diagonal : straight);
  }
  for (let men = ours.bishops | ours.queens; men; men = rest(men)) {
    squares |= bishopAttacks(first(men), occupied) & (has(ours.queens, first(men)) ? straight | diagonal : diagonal);
  }
  for (let men = ours.knights; men; men = rest(men))
    squares |= KNIGHT_ATTACKS[first(men)] & KNIGHT_ATTACKS[theirs.king];
  for (squares &= ~ours.all; squares; squares = rest(squares)) {
    const guards = board.attackers(first(squares), opposite(board.turn), occupied) & ~theirs.kings;
    if (!guards || !(guards & ~board.loneBlockers(theirs.king, board.turn))) return true;
  }
  return false;
}

/** A mate in one, or a capture that wins `need` points. */
function finish(board: Board, need: i32): Move {
  const capture = collect(board, need, EXCHANGE_PLIES);
  if (capture !== NO_MOVE || !mayMate(board)) return capture;
  const list = listOf(board);
  const length = generateMoves(board, ALL_MOVES, list);
  for (let at = 0; at < length; at++) {
    if (!givesDirectCheck(board, list[at])) continue;
    const next = board.play(list[at]);
    if (generateMoves(next, ALL_MOVES, listOf(next)) === 0) return list[at];
  }
  return NO_MOVE;
}

/** Whether a quiet move is safe, and bears on a piece or on the king's squares, or takes a pawn to the seventh rank. */
function mayThreaten(board: Board, move: Move): bool {
  const piece = board.pieceAt(fromSquare(move));
  const theirs = board.army(opposite(board.turn));
  const targets = (theirs.all & ~theirs.pawns) | KING_ATTACKS[theirs.king];
  const reach = pieceAttacks(piece, toSquare(move), board.occupied);
  const isRunning = roleOf(piece) === PAWN && relativeRank(board.turn, toSquare(move)) === 6;
  return (isRunning || (reach & targets) !== 0) && exchangeGains(board, move, 0);
}

/** From 0, for the replies that are likeliest to hold, to 3. */
function turnOf(board: Board, reply: Move, threat: Move): i32 {
  if (toSquare(reply) === toSquare(board.lastMove)) return 0;
  if (reply === killers[plyOf(board)]) return 1;
  return fromSquare(reply) === toSquare(threat) || prizeOf(board, reply) > 1 ? 2 : 3;
}

/** Whether every reply loses. */
function isLost(board: Board, need: i32, depth: i32, mayBeQuiet: bool, threat: Move): bool {
  const list = listOf(board);
  const length = generateMoves(board, ALL_MOVES, list);
  for (let turn = 0; turn < 4; turn++) {
    for (let at = 0; at < length; at++) {
      const reply = list[at];
      if (turnOf(board, reply, threat) !== turn) continue;
      const prize = prizeOf(board, reply);
      if (prize === 0 && need <= 0) continue;
      const next = board.play(reply);
      // A check that only gives a piece away puts the loss off, and no more.
      if (next.inCheck && prize === 0 && !exchangeGains(board, reply, 0)) continue;
      if (attack(next, need + prize, depth, mayBeQuiet, NO_MOVE) !== NO_MOVE) continue;
      killers[plyOf(board)] = reply;
      return false;
    }
  }
  return length > 0 || board.inCheck;
}

/** A move other than `except` that mates or wins `need` points, after `depth` moves of preparation at most. */
function attack(board: Board, need: i32, depth: i32, mayBeQuiet: bool, except: Move): Move {
  if (--nodesLeft < 0 || plyOf(board) >= MAX_PLY - 4) return NO_MOVE;
  const last = depth === 0 ? finish(board, need) : collect(board, need, EXCHANGE_PLIES);
  if (last !== NO_MOVE && last !== except) return last;
  if (depth === 0) {
    isCutShort = true;
    return NO_MOVE;
  }
  const uncovering = board.loneBlockers(board.army(opposite(board.turn)).king, board.turn);
  const list = listOf(board);
  const length = generateMoves(board, ALL_MOVES, list);
  for (let at = 0; at < length; at++) {
    const move = list[at];
    if (move === except || (isPromotion(move) && promotionRole(move) !== QUEEN)) continue;
    const prize = prizeOf(board, move);
    const isQuiet = prize === 0 && !board.inCheck;
    const mayCheck = givesDirectCheck(board, move) || has(uncovering, fromSquare(move));
    if (!mayCheck && (need > MOST_POINTS || (isQuiet && !(mayBeQuiet && mayThreaten(board, move))))) continue;
    const next = board.play(move);
    let threat = NO_MOVE;
    if (!next.inCheck) {
      if (isQuiet && !mayBeQuiet) continue;
      nodesLeft--;
      threat = finish(next.pass(), need - prize);
      if (threat === NO_MOVE) continue;
    }
    if (isLost(next, need - prize, depth - 1, mayBeQuiet && (next.inCheck || !isQuiet), threat)) return move;
  }
  return NO_MOVE;
}

/**
 * The first move of the shortest combination that wins `need` points after `slip` on `BOARD`, over and above what the
 * slip takes. `NO_MOVE` as the slip is a pass. One of up to `quietDepth` moves may have a quiet one among them.
 */
export function combinationAfter(slip: Move, need: i32, deepest: i32, quietDepth: i32, nodes: i32, except: Move): Move {
  const board = slip === NO_MOVE ? root.pass() : root.play(slip);
  const total = need + (slip === NO_MOVE ? 0 : prizeOf(root, slip));
  nodesLeft = nodes;
  isCutShort = true;
  for (foundDepth = 0; foundDepth <= deepest && nodesLeft > 0 && isCutShort; foundDepth++) {
    isCutShort = false;
    const move = attack(board, total, foundDepth, foundDepth <= quietDepth, except);
    if (move !== NO_MOVE) return move;
  }
  return NO_MOVE;
}
