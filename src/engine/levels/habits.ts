/** The moves that people's hands go to. A habit looks at the move itself, and never judges the position after it. */

import type { Random } from '../../chess/random.ts';
import type { Game } from '../../chess/rules/game.ts';
import { fromSquare, isCastling, isPromotion, type Move, promotionRole, toSquare } from '../../chess/rules/move.ts';
import {
  BISHOP,
  colorOf,
  EMPTY,
  KING,
  KNIGHT,
  opposite,
  PAWN,
  POINTS,
  QUEEN,
  ROOK,
  type Role,
  roleOf,
} from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { centrality, distance, fileFromEdge, fileOf, relativeRank, type Square } from '../../chess/rules/square.ts';
import type PULLS from './pulls.json';
import { pawnGuards } from './structure.ts';

/** In centipawns for each habit. `tools/levels/fit-habits.ts` fits them to the moves of people. */
export type Pulls = (typeof PULLS)['beginner'];
export type Habit = keyof Pulls;

const OPENING_MOVES = 12;
const OPENING_PIECES = 12;
const AIMLESS_CP = 150;
const NEARBY_SQUARES = 2;
const LONG_FROM_SQUARES = 4;
const AIMS: readonly Habit[] = ['castles', 'takes-pawn', 'takes-piece', 'escapes', 'defends'];

const roleAt = (position: Position, square: Square): Role => roleOf(position.pieceAt(square));
const isCentreFile = (square: Square): boolean => fileFromEdge(square) === 3;
const isOpening = (position: Position): boolean =>
  position.fullmoves <= OPENING_MOVES && position.squaresOf(position.turn).length >= OPENING_PIECES;
const facesQueen = (position: Position): boolean => position.count(opposite(position.turn), QUEEN) > 0;

/** Whether a piece other than a king stands there, attacked by a cheaper one, or attacked and not defended. */
function isUnderFire(position: Position, square: Square): boolean {
  if (position.pieceAt(square) === EMPTY || roleAt(position, square) === KING) return false;
  const owner = colorOf(position.pieceAt(square));
  const attackers = position.attackersOf(square, opposite(owner)).map((from) => roleAt(position, from));
  if (attackers.length > 0 && position.attackersOf(square, owner).length === 0) return true;
  return attackers.some((role) => role !== KING && POINTS[role] < POINTS[roleAt(position, square)]);
}

type Tests = Partial<Record<Habit, boolean>>;

function contactOf({ position, positions, lastMove }: Game, move: Move): Tests {
  const after = position.play(move);
  const [from, to] = [fromSquare(move), toSquare(move)];
  const victim = roleOf(position.victimOf(move));
  const takesLastMoved = lastMove !== undefined && toSquare(lastMove) === to && victim > 0;
  const takesBack = takesLastMoved && positions[positions.length - 2].victimOf(lastMove) !== EMPTY;
  const reached = after.attacksFrom(to).filter((square) => after.pieceAt(square) !== EMPTY);
  const isTheirs = (square: Square): boolean => colorOf(after.pieceAt(square)) === after.turn;
  const threatened = reached.filter((square) => isTheirs(square) && isUnderFire(after, square));
  return {
    'takes-pawn': victim === PAWN,
    'takes-piece': victim > PAWN,
    'takes-back': takesBack,
    'takes-intruder': takesLastMoved && !takesBack,
    checks: after.isCheck(),
    'threatens-pawn': threatened.some((square) => roleAt(after, square) === PAWN),
    'threatens-piece': threatened.some((square) => roleAt(after, square) !== PAWN),
    escapes: roleAt(position, from) !== PAWN && isUnderFire(position, from),
    defends: reached.some((square) => !isTheirs(square) && isUnderFire(position, square)),
    'meets-pawn': roleAt(position, from) !== PAWN && pawnGuards(position, after.turn, to),
    'stays-near': lastMove !== undefined && distance(toSquare(lastMove), to) <= NEARBY_SQUARES,
  };
}

function pawnMoveOf(position: Position, from: Square, to: Square): Tests {
  const rank = relativeRank(position.turn, to);
  const isFirstStep = relativeRank(position.turn, from) === 1;
  const isTwoSteps = distance(from, to) === 2;
  return {
    'pawn-centre': isCentreFile(from) && isFirstStep,
    'pawn-centre-two': isCentreFile(from) && isTwoSteps,
    'pawn-opens': isCentreFile(from) && isTwoSteps && position.fullmoves === 1,
    'pawn-king-opens': fileOf(from) === 4 && position.fullmoves === 1,
    'pawn-edge': fileFromEdge(from) === 0 && rank === 2,
    'pawn-wing-two': fileFromEdge(from) <= 1 && isTwoSteps,
    'pawn-before-king':
      facesQueen(position) && distance(from, position.kingOf(position.turn)) === 1 && !isCentreFile(from),
    'pawn-far': rank >= 5,
    'pawn-late': !facesQueen(position),
  };
}

function pieceMoveOf({ position, moves }: Game, from: Square, to: Square): Tests {
  const { turn } = position;
  const role = roleAt(position, from);
  const [fromRank, toRank] = [relativeRank(turn, from), relativeRank(turn, to)];
  const ownLast = moves.at(-2);
  const isAgain = ownLast !== undefined && toSquare(ownLast) === from;
  const theirKing = position.kingOf(opposite(turn));
  return {
    'knight-out': role === KNIGHT && fromRank === 0,
    'knight-rim': role === KNIGHT && fileFromEdge(to) === 0,
    'bishop-out': role === BISHOP && fromRank === 0,
    'rook-centre': role === ROOK && toRank === 0 && isCentreFile(to) && !isCentreFile(from),
    'queen-early': role === QUEEN && isOpening(position),
    'king-walk': role === KING && facesQueen(position),
    inward: centrality(to) > centrality(from),
    outward: centrality(to) < centrality(from),
    'toward-king': distance(to, theirKing) < distance(from, theirKing),
    backward: toRank < fromRank,
    home: toRank === 0 && fromRank > 0,
    long: distance(from, to) >= LONG_FROM_SQUARES,
    again: isAgain,
    undoes: isAgain && fromSquare(ownLast) === to,
  };
}

export function habitsOf(game: Game, move: Move): Habit[] {
  if (isCastling(move)) return ['castles'];
  const [from, to] = [fromSquare(move), toSquare(move)];
  const kind = roleAt(game.position, from) === PAWN ? pawnMoveOf(game.position, from, to) : pieceMoveOf(game, from, to);
  return [contactOf(game, move), kind].flatMap((tests) =>
    (Object.keys(tests) as Habit[]).filter((habit) => tests[habit]),
  );
}

/** Whether nobody would play it without a cause: an underpromotion, or in the opening an idle king or unready rook. */
function isAimless(position: Position, move: Move, habits: readonly Habit[]): boolean {
  if (isPromotion(move)) return promotionRole(move) !== QUEEN;
  if (!isOpening(position) || position.isCheck() || habits.some((habit) => AIMS.includes(habit))) return false;
  const role = roleAt(position, fromSquare(move));
  const isRookReady = fileOf(position.kingOf(position.turn)) !== 4 && fileFromEdge(toSquare(move)) >= 2;
  return role === KING || (role === ROOK && !isRookReady);
}

/**
 * One turn's pulls, at `percent` of their strength. Taking back always pulls, and each other habit on half the
 * turns: a player who obeyed them all would make every trade on offer, and never step into trouble.
 */
export function moodOf(pulls: Pulls, percent: number, random: Random): Pulls {
  const mood = { ...pulls };
  for (const habit of Object.keys(mood) as Habit[]) {
    mood[habit] = habit === 'takes-back' || random() < 0.5 ? Math.trunc((percent * pulls[habit]) / 100) : 0;
  }
  return mood;
}

/** How much a move appeals before any thought, in centipawns. */
export function habitPull(game: Game, move: Move, pulls: Pulls): number {
  const habits = habitsOf(game, move);
  const pull = habits.reduce((sum, habit) => sum + pulls[habit], 0);
  return isAimless(game.position, move, habits) ? pull - AIMLESS_CP : pull;
}
