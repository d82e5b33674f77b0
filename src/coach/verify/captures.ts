/** What can be taken, worked out with the rules alone. Unlike a count on one square, this sees pins and checks. */
import { isPromotion, type Move, promotionRole, toSquare, victimSquare } from '../../chess/rules/move.ts';
import { EMPTY, opposite, POINTS, QUEEN, roleOf } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import type { Square } from '../../chess/rules/square.ts';
import type { Man } from '../step.ts';

const MAX_PLIES = 6;
const MATED = -100;

interface Skirmish {
  /** The material lead of the side to move, once the captures are over. */
  readonly lead: number;
  readonly moves: readonly Move[];
}

function soundCaptures(position: Position): Move[] {
  const taken = (move: Move): number => POINTS[roleOf(position.victimOf(move))];
  return position
    .legalMoves()
    .filter((move) => (isPromotion(move) ? promotionRole(move) === QUEEN : position.victimOf(move) !== EMPTY))
    .filter((move) => position.exchange(move) >= 0 || !canRetake(position.play(move), move))
    .sort((a, b) => taken(b) - taken(a));
}

/** Whether the piece that has just made `move` can legally be taken. */
function canRetake(after: Position, move: Move): boolean {
  return after.legalMoves().some((reply) => toSquare(reply) === toSquare(move));
}

function skirmish(position: Position, alpha: number, beta: number, plies: number): Skirmish {
  const standing = { lead: position.materialLead(position.turn), moves: [] };
  if (plies === 0) return standing;
  let best: Skirmish = position.isCheck() ? { lead: MATED, moves: [] } : standing;
  if (best.lead >= beta) return best;
  for (const move of position.isCheck() ? position.legalMoves() : soundCaptures(position)) {
    const reply = skirmish(position.play(move), -beta, -Math.max(alpha, best.lead), plies - 1);
    if (-reply.lead > best.lead) best = { lead: -reply.lead, moves: [move, ...reply.moves] };
    if (best.lead >= beta) break;
  }
  return best;
}

/** The captures, promotions and answers to check that are still worth making. */
export function pendingCaptures(position: Position): readonly Move[] {
  return skirmish(position, MATED, -MATED, MAX_PLIES).moves;
}

/** No check to answer, and nothing to gain by a capture or a promotion. */
export function isQuiet(position: Position): boolean {
  return !position.isCheck() && pendingCaptures(position).length === 0;
}

const capturesOn = (position: Position, square: Square): Move[] =>
  position.legalMoves().filter((move) => position.victimOf(move) !== EMPTY && victimSquare(move) === square);

/** What the side to move gains if both sides take on one square, by legal moves, for as long as it pays. */
function gainOn(position: Position, square: Square): number {
  return Math.max(0, ...capturesOn(position, square).map((move) => gainBy(position, move)));
}

/** What a capture gains on its own square. */
export const gainBy = (position: Position, move: Move): number =>
  POINTS[roleOf(position.victimOf(move))] - gainOn(position.play(move), toSquare(move));

/** The capture of this man that looks best on its own square, if one seems to pay. */
export function temptingCapture(position: Position, { square, role }: Man): Move | undefined {
  const cost = (move: Move): number => gainOn(position.play(move), toSquare(move));
  return capturesOn(position, square)
    .filter((move) => cost(move) < POINTS[role])
    .sort((a, b) => cost(a) - cost(b))[0];
}

/** Whether the side to move has a capture that pays on its own square, whatever may follow elsewhere. */
export function hasLooseEnd(position: Position): boolean {
  return position.squaresOf(opposite(position.turn)).some((square) => gainOn(position, square) > 0);
}

/** The points that `move` gains once the captures after it are over. */
export function captureGain(position: Position, move: Move): number {
  return -skirmish(position.play(move), MATED, -MATED, MAX_PLIES).lead - position.materialLead(position.turn);
}

/** Whether the enemy, given the move, would win material by taking this man. */
export function isEnPrise(position: Position, man: Man): boolean {
  const theirs = position.turn === man.color ? position.pass() : position;
  return !!theirs && gainOn(theirs, man.square) > 0;
}

export function mateInOne(position: Position): Move | undefined {
  return position.legalMoves().find((move) => position.play(move).isCheckmate());
}

/** The mate in one that the side which has just moved would have with a second move. */
export function threatenedMate(position: Position): Move | undefined {
  const passed = position.pass();
  return passed && mateInOne(passed);
}
