/** The moves that people's hands go to. A habit looks at the move itself, and never judges the position after it. */
import { centrality, fileFromEdge } from '../eval/regions.ts';
import type { Game } from '../rules/game.ts';
import { fromSquare, isCastling, landingSquare, type Move, toSquare } from '../rules/move.ts';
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
} from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { distance, fileOf, relativeRank, type Square } from '../rules/square.ts';

const OPENING_MOVES = 12;
const OPENING_PIECES = 12;
const AIMLESS_CP = 100;

/** In centipawns. */
const PULL = {
  capture: 30,
  recapture: 30,
  check: 15,
  threat: 15,
  escape: 15,
  castle: 40,
  firstOuting: 20,
  centrePawn: 12,
  knightToRim: -25,
  inward: 4,
  retreat: -10,
  undo: -25,
  kingWalk: -25,
  kingsPawn: -12,
  intoAttack: -15,
};

const roleAt = (position: Position, square: Square): Role => roleOf(position.pieceAt(square));

/** Whether the piece is attacked by a cheaper one, or attacked and not defended. */
function isUnderFire(position: Position, square: Square): boolean {
  const owner = colorOf(position.pieceAt(square));
  const attackers = position.attackersOf(square, opposite(owner)).map((from) => roleAt(position, from));
  if (attackers.length > 0 && position.attackersOf(square, owner).length === 0) return true;
  return attackers.some((role) => role !== KING && POINTS[role] < POINTS[roleAt(position, square)]);
}

function makesThreat(after: Position, square: Square): boolean {
  return after.attacksFrom(square).some((target) => {
    const piece = after.pieceAt(target);
    return piece !== EMPTY && colorOf(piece) === after.turn && roleOf(piece) !== KING && isUnderFire(after, target);
  });
}

function pullOfContact(game: Game, move: Move): number {
  const { position, lastMove } = game;
  const after = position.play(move);
  const to = toSquare(move);
  let pull = isUnderFire(position, fromSquare(move)) ? PULL.escape : 0;
  if (position.victimOf(move) !== EMPTY && position.exchange(move) >= 0) {
    return pull + PULL.capture + (lastMove !== undefined && toSquare(lastMove) === to ? PULL.recapture : 0);
  }
  if (position.exchange(move) < 0) return PULL.intoAttack;
  if (after.isCheck()) pull += PULL.check;
  return pull + (makesThreat(after, to) ? PULL.threat : 0);
}

function pullOfDirection(game: Game, move: Move): number {
  const { position } = game;
  const { turn } = position;
  const [from, to] = [fromSquare(move), toSquare(move)];
  const role = roleAt(position, from);
  const facesQueen = position.count(opposite(turn), QUEEN) > 0;
  if (role === PAWN) {
    const isTwoSteps = distance(from, to) === 2;
    if (fileOf(from) === 3 || fileOf(from) === 4) return PULL.centrePawn + (isTwoSteps ? PULL.firstOuting : 0);
    return facesQueen && (fileOf(from) === 5 || fileOf(from) === 6) ? PULL.kingsPawn : 0;
  }
  let pull = PULL.inward * (centrality(to) - centrality(from));
  if (role === KNIGHT && fileFromEdge(to) === 0) pull += PULL.knightToRim;
  if (role === KING && facesQueen) pull = PULL.kingWalk;
  if ((role === KNIGHT || role === BISHOP) && relativeRank(turn, from) === 0) pull += PULL.firstOuting;
  if (relativeRank(turn, to) < relativeRank(turn, from)) pull += PULL.retreat;
  const ownLast = game.moves.at(-2);
  return ownLast !== undefined && landingSquare(ownLast) === from && fromSquare(ownLast) === to
    ? pull + PULL.undo
    : pull;
}

/** How much a move appeals before any thought, in centipawns. */
export function habitPull(game: Game, move: Move): number {
  return isCastling(move) ? PULL.castle : pullOfContact(game, move) + pullOfDirection(game, move);
}

/** What it must gain, in centipawns, to be worth a quiet move of the king or an unready rook in the opening. */
export function aimlessCost(position: Position, move: Move): number {
  const { turn } = position;
  if (position.fullmoves > OPENING_MOVES || position.squaresOf(turn).length < OPENING_PIECES) return 0;
  if (isCastling(move) || position.victimOf(move) !== EMPTY) return 0;
  const role = roleAt(position, fromSquare(move));
  const isRookReady = fileOf(position.kingOf(turn)) !== 4 && fileOf(toSquare(move)) >= 2 && fileOf(toSquare(move)) <= 5;
  return role === KING || (role === ROOK && !isRookReady) ? AIMLESS_CP : 0;
}
