/** Where a piece belongs because of the pawns: in front of one, or on a diagonal that they leave open. */

import { BISHOP, KING, KNIGHT, opposite, PAWN, roleOf } from '../../chess/rules/piece.ts';
import { type Position, squaresBetween } from '../../chess/rules/position.ts';
import { distance, fileOf, forward, relativeRank, type Square } from '../../chess/rules/square.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { rankFor } from '../facts.ts';

import { type Man, menOf, type Step } from '../step.ts';
import { isPawnEnding, mobilityOf, seenOf } from './geometry.ts';
import type { Idea } from './idea.ts';
import { LOST } from './results.ts';
import { MIN_SIZE, type Trial } from './trial.ts';

/** The bishop has to keep its diagonal for this many plies. */
const HELD_PLIES = 5;
/** A diagonal counts as open from this many squares ahead of the bishop. */
const OPEN_SQUARES = 4;

const holds = (steps: readonly Step[], { square }: Man): boolean =>
  steps.slice(1, HELD_PLIES).every(({ from, to }) => from !== square && to !== square);

/** Whether an enemy pawn attacks the man, or could come up to do so with no pawn in its way. */
function canBeKicked(position: Position, { color, square }: Man): boolean {
  const isPawn = (on: Square): boolean => roleOf(position.pieceAt(on)) === PAWN;
  return position
    .squaresOf(opposite(color), PAWN)
    .filter(
      (pawn) =>
        Math.abs(fileOf(pawn) - fileOf(square)) === 1 && relativeRank(color, pawn) > relativeRank(color, square),
    )
    .some((pawn) => !squaresBetween(pawn, square + fileOf(pawn) - fileOf(square)).some(isPawn));
}

/** A piece settles right in front of a passed or isolated pawn, where no pawn can drive it off. */
export async function blockade(trial: Trial): Promise<Idea | undefined> {
  const { before, after, them, role, to, man, victim } = trial.step;
  const pawn = menOf(after, them, PAWN).find(({ square }) => square + forward(them) === to);
  if (!pawn || role === PAWN || victim || before.isCheck() || isPawnEnding(after) || rankFor(pawn) < 3)
    return undefined;
  const isPassed = !!seenOf(after, pawn, 'passed-pawn');
  const isLight = role === KNIGHT || role === BISHOP;
  const isWeak = !!seenOf(after, pawn, 'isolated-pawn') && (isLight || role === KING);
  if (!(isPassed || isWeak) || canBeKicked(after, man) || trial.steps[2]?.from === to || trial.chances < LOST / 2)
    return undefined;
  const size = await trial.quietGain();
  // It is a small piece's proper job. A rook or a queen needs more reason to be tied down.
  return isLight || size >= MIN_SIZE ? { kind: 'blockade', pawn, isPassed, steps: [trial.step], size } : undefined;
}

/** The far ends of a bishop's open diagonals toward the enemy. One that ends on a pawn guarded by a pawn is shut. */
function openEnds(position: Position, { color, square }: Man): Square[] {
  const reach = position.attacksFrom(square);
  const own = position.squaresOf(color);
  const isPawn = (on: Square): boolean => roleOf(position.pieceAt(on)) === PAWN && !own.includes(on);
  const isWall = (end: Square): boolean => isPawn(end) && position.attackersOf(end, opposite(color)).some(isPawn);
  return reach
    .filter((end) => relativeRank(color, end) > relativeRank(color, square) && distance(square, end) >= OPEN_SQUARES)
    .filter((end) => !reach.some((further) => squaresBetween(square, further).includes(end)))
    .filter((end) => !own.includes(end) && !isWall(end));
}

/** Once the pieces are out: a bishop moves to an open diagonal, or a pawn steps off one. */
export async function openDiagonal(trial: Trial): Promise<Idea | undefined> {
  const { before, after, us, role, from, man, victim } = trial.step;
  if (victim || before.isCheck() || after.isCheck() || phaseOf(before) === 'opening') return undefined;
  const bishops = role === BISHOP ? [man] : role === PAWN ? menOf(after, us, BISHOP) : [];
  for (const bishop of bishops) {
    const old = role === BISHOP ? { ...bishop, square: from } : bishop;
    const isNew = (end: Square): boolean =>
      role === BISHOP ? !before.attacksFrom(from).includes(end) : squaresBetween(bishop.square, end).includes(from);
    const end = openEnds(after, bishop).find(isNew);
    const isFreer = mobilityOf(after, bishop) > mobilityOf(before, old) || openEnds(before, old).length === 0;
    if (end === undefined || !isFreer || !holds(trial.steps, bishop)) continue;
    const size = await trial.quietGain();
    return size >= MIN_SIZE ? { kind: 'open-diagonal', bishop, end, steps: [trial.step], size } : undefined;
  }
  return undefined;
}
