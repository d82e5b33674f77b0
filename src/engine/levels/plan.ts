import type { Game } from '../../chess/rules/game.ts';
import { fromSquare, isCastling, type Move, toSquare } from '../../chess/rules/move.ts';
import { BISHOP, EMPTY, KING, KNIGHT, opposite, PAWN, QUEEN, roleOf } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import type { Square } from '../../chess/rules/square.ts';
import { phaseOf } from '../eval/phase.ts';
import { piecesOn, type Target, targetsOf } from './targets.ts';

/** The moved piece takes the target, occupies it, newly bears on it, or comes within a move of bearing on it. */
export type PlanStep = 'takes' | 'occupies' | 'attacks' | 'approaches';

export interface Plan {
  /** As it stands before the move. */
  readonly target: Target;
  /** How many of the mover's earlier turns had this plan: 0 when it is new. */
  readonly age: number;
  /** What the move does for the plan, if anything. */
  readonly step?: PlanStep;
}

/** A plan that has not paid after this many turns gives way to another, if there is one. */
const PATIENCE = 8;
/* In centipawns. */
const STEP_PULL: Record<PlanStep, number> = { takes: 100, occupies: 155, attacks: 145, approaches: 100 };
const LETTING_GO = -85;

/** A king is the same target wherever it runs, and a pawn whatever is wrong with it. */
function isSameTarget(a: Target, b: Target): boolean {
  if (a.kind === 'bare-king' || b.kind === 'bare-king') return a.kind === b.kind;
  return a.square === b.square && (a.kind === 'weak-square') === (b.kind === 'weak-square');
}

function nextPlan(plan: Plan | undefined, position: Position): Plan | undefined {
  const targets = phaseOf(position) === 'opening' ? [] : targetsOf(position, position.turn);
  const kept = plan && targets.find((target) => isSameTarget(target, plan.target));
  const fresh = targets.find((target) => target !== kept);
  if (plan && kept && (plan.age < PATIENCE || !fresh)) return { target: kept, age: plan.age + 1 };
  return fresh && { target: fresh, age: 0 };
}

/** The plan of the side to move: the target that it picked on an earlier turn, for as long as that is one. */
export function planOf(game: Game): Plan | undefined {
  const ownTurns = game.positions.filter(({ turn }) => turn === game.position.turn);
  return ownTurns.reduce(nextPlan, undefined);
}

function isOneMoveAway(position: Position, piece: Square, target: Target): boolean {
  const posts = position.attacksFrom(target.square, position.pieceAt(piece));
  return position.attacksFrom(piece).some((square) => position.pieceAt(square) === EMPTY && posts.includes(square));
}

function suitsTarget(position: Position, move: Move, { kind }: Target): boolean {
  const role = roleOf(position.pieceAt(fromSquare(move)));
  if (kind === 'weak-square') return role === KNIGHT || role === BISHOP;
  if (role === KING) return kind !== 'bare-king' && position.count(opposite(position.turn), QUEEN) === 0;
  return role !== PAWN;
}

export function stepOf(position: Position, move: Move, target: Target): PlanStep | undefined {
  const [from, to] = [fromSquare(move), toSquare(move)];
  if (to === target.square && position.victimOf(move) !== EMPTY) return 'takes';
  if (isCastling(move) || !suitsTarget(position, move, target)) return undefined;
  if (to === target.square) return 'occupies';
  if (piecesOn(position, position.turn, target).includes(from)) return undefined;
  const after = position.play(move);
  if (piecesOn(after, position.turn, target).includes(to)) return 'attacks';
  return isOneMoveAway(after, to, target) && !isOneMoveAway(position, from, target) ? 'approaches' : undefined;
}

/** What keeping to the plan adds to a move, in centipawns. */
export function planPull(position: Position, move: Move, target: Target): number {
  const step = stepOf(position, move, target);
  if (step) return STEP_PULL[step];
  const pressureIn = (stage: Position): number => piecesOn(stage, position.turn, target).length;
  return pressureIn(position.play(move)) < pressureIn(position) ? LETTING_GO : 0;
}
