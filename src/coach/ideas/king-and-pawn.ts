/** The king's technique in pawn endings. */

import { isPromotion, plainMove } from '../../chess/rules/move.ts';
import { type Color, EMPTY, KING, opposite, PAWN } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import {
  distance,
  fileOf,
  forward,
  isOnBoard,
  isOnRookFile,
  rankOf,
  relativeSquare,
  type Square,
  squareAt,
} from '../../chess/rules/square.ts';
import { piecesOf, rankFor } from '../facts.ts';
import { type Man, menOf, type Step } from '../step.ts';
import { isPawnEnding, movesTo, passersOf, queeningSquare } from './geometry.ts';
import type { Idea } from './idea.ts';
import { isDrawn, LEVEL, LOST, WON } from './results.ts';
import type { Trial } from './trial.ts';

/** The points of Win% between two results, at the least. */
const RESULT_GAP = 12;

const isKingsStep = ({ role, victim, after }: Step): boolean => role === KING && !victim && isPawnEnding(after);

/** The double step counts as one move. */
const movesToQueen = (pawn: Man): number => Math.min(5, 7 - rankFor(pawn));

/** Whether a king on `square` catches the pawn, with the pawn to move. */
const isInSquare = (square: Square, pawn: Man): boolean =>
  distance(square, queeningSquare(pawn)) <= movesToQueen(pawn) && distance(square, pawn.square) <= movesToQueen(pawn);

/** The corners of the pawn's square, on the side of the king, as far as the board goes. */
function cornersOf(pawn: Man, king: Square): Square[] {
  const side = movesToQueen(pawn);
  const file = fileOf(pawn.square);
  const far = Math.max(0, Math.min(7, fileOf(king) < file ? file - side : file + side));
  const corners = [squareAt(file, 7 - side), squareAt(file, 7), squareAt(far, 7), squareAt(far, 7 - side)];
  return corners.map((square) => relativeSquare(pawn.color, square));
}

const hasClearPath = (position: Position, pawn: Man): boolean =>
  Array.from({ length: 7 - rankFor(pawn) }, (_, nth) => pawn.square + (nth + 1) * forward(pawn.color)).every(
    (square) => position.pieceAt(square) === EMPTY,
  );

const runnersOf = (position: Position, color: Color): Man[] =>
  passersOf(position, color).filter((pawn) => hasClearPath(position, pawn));

/** A pawn runs where the king can no longer step into its square. */
export function outrun({ step, steps, chances }: Trial): Idea | undefined {
  const { after, us, them, role, to, move } = step;
  if (role !== PAWN || isPromotion(move) || !isPawnEnding(after) || chances < WON) return undefined;
  const pawn = runnersOf(after, us).find(({ square }) => square === to);
  const king = after.kingOf(them);
  // A king that is far behind, or a pawn about to queen, needs no rule.
  const isClose = !!pawn && distance(king, queeningSquare(pawn)) <= movesToQueen(pawn) + 3 && rankFor(pawn) < 6;
  if (!isClose || [king, ...after.attacksFrom(king)].some((square) => isInSquare(square, pawn))) return undefined;
  if (
    runnersOf(after, them).some(
      (rival) => movesToQueen(rival) <= movesToQueen(pawn) && !isInSquare(after.kingOf(us), rival),
    )
  )
    return undefined;
  return { kind: 'pawn-square', pawn, corners: cornersOf(pawn, king), steps: steps.slice(0, 1), size: chances - LEVEL };
}

/** The king steps into the square of a pawn that would have queened. */
export async function enterSquare(trial: Trial): Promise<Idea | undefined> {
  const { after, us, them, role, from, to } = trial.step;
  if (role !== KING || piecesOf(after, us).length > 0 || trial.chances <= LOST) return undefined;
  const pawn = runnersOf(after, them).find((runner) => isInSquare(to, runner) && !isInSquare(from, runner));
  const size = pawn ? await trial.gain() : 0;
  return pawn && size >= RESULT_GAP
    ? { kind: 'pawn-square', pawn, corners: cornersOf(pawn, to), steps: [trial.step], size }
    : undefined;
}

/** Two ranks ahead of the pawn, and from the fifth rank on one ahead too. A rook's pawn has two, on the next file. */
function keySquaresOf(pawn: Man): Square[] {
  const [file, rank] = [fileOf(pawn.square), rankFor(pawn)];
  const isRookPawn = isOnRookFile(pawn.square);
  const files = isRookPawn ? [file === 0 ? 1 : 6] : [file - 1, file, file + 1];
  const ranks = isRookPawn ? [6, 7] : rank < 4 ? [rank + 2] : [rank + 1, rank + 2];
  return ranks
    .flatMap((ahead) => files.filter((beside) => isOnBoard(beside, ahead)).map((beside) => squareAt(beside, ahead)))
    .map((square) => relativeSquare(pawn.color, square));
}

/** With the last pawn on the board, the king takes a key square or walks to one, and wins. */
export function keySquares(trial: Trial): Idea | undefined {
  const { after, us, them, from } = trial.step;
  const [pawn, ...others] = [...menOf(after, us, PAWN), ...menOf(after, them, PAWN)];
  if (!isKingsStep(trial.step) || pawn?.color !== us || others.length > 0 || trial.chances < WON) return undefined;
  const keys = keySquaresOf(pawn);
  const needsNoKing = !after.attacksFrom(after.kingOf(them)).some((square) => isInSquare(square, pawn));
  if (keys.includes(from) || needsNoKing) return undefined;
  const nearness = (square: Square): number => Math.min(...keys.map((key) => distance(square, key)));
  const { to } = trial.step;
  // Of the key squares that it nears, the king makes for the one furthest from the other king.
  const [goal] = keys
    .filter((key) => (keys.includes(to) ? key === to : distance(to, key) < distance(from, key)))
    .sort((a, b) => distance(b, after.kingOf(them)) - distance(a, after.kingOf(them)));
  if (goal === undefined || nearness(to) > nearness(from)) return undefined;
  return { kind: 'key-squares', pawn, keys, goal, steps: [trial.step], size: trial.chances - LEVEL };
}

function formOf(a: Square, b: Square): 'direct' | 'distant' | 'diagonal' | undefined {
  const [files, ranks] = [Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b))];
  if (files === 2 && ranks === 2) return 'diagonal';
  if ((files > 0 && ranks > 0) || (files + ranks) % 2 === 1) return undefined;
  return files + ranks === 2 ? 'direct' : 'distant';
}

/** The kings face each other, and the result would be worse if the other side could pass. */
export async function opposition(trial: Trial): Promise<Idea | undefined> {
  const { after, us, victim } = trial.step;
  const form = formOf(after.kingOf(us), after.kingOf(opposite(us)));
  if (!form || victim || !isPawnEnding(after) || trial.chances <= LOST) return undefined;
  const size = trial.chances - ((await trial.ifMovingTwice()) ?? trial.chances);
  const isWinning = trial.chances >= WON;
  return size >= RESULT_GAP ? { kind: 'opposition', form, isWinning, steps: [trial.step], size } : undefined;
}

/** The king walks a triangle while the other can only go and come back, so that the move passes to the other side. */
export async function triangulation(trial: Trial): Promise<Idea | undefined> {
  const { step, game, chances } = trial;
  const { before, after, us, them, from, to } = step;
  // A pawn with a move to spare would lose the move more simply.
  const isLocked = menOf(after, us, PAWN).every(
    ({ square }) =>
      after.pieceAt(square + forward(us)) !== EMPTY || after.attackersOf(square + forward(us), them).length > 0,
  );
  if (
    !isKingsStep(step) ||
    !isLocked ||
    after.count(them, PAWN) === 0 ||
    chances < WON ||
    distance(from, after.kingOf(them)) > 3
  )
    return undefined;
  const idea = { kind: 'triangulation', size: chances - LEVEL } as const;
  if (game.positions.at(-5)?.pass()?.key === after.key) {
    const corners = [game.positions[game.moves.length - 2].kingOf(us), from, to];
    return { ...idea, corners, isComplete: true, steps: [step] };
  }
  const [, reply, second] = await trial.extended(trial, 3);
  if (!second || !isKingsStep(reply) || !isKingsStep(second) || distance(second.to, from) !== 1) return undefined;
  const back = plainMove(reply.to, before.kingOf(them));
  if (!second.after.isLegal(back)) return undefined;
  const round = await trial.after(step.move, reply.move, second.move, back);
  if (round.steps[4]?.to !== from || round.chances < WON) return undefined;
  return { ...idea, corners: [to, second.to, from], isComplete: false, steps: round.steps.slice(0, 5) };
}

/** The king, too late for the enemy pawn, goes toward it and its own pawn at once, where the straight chase loses. */
export async function reti(trial: Trial): Promise<Idea | undefined> {
  const { before, after, us, them, from, to } = trial.step;
  if (!isKingsStep(trial.step) || !isDrawn(trial.chances)) return undefined;
  const nears = (square: Square): boolean => distance(to, square) < distance(from, square);
  const chased = runnersOf(after, them).find((pawn) => !isInSquare(to, pawn) && nears(queeningSquare(pawn)));
  const filesTo = (square: Square, other: Square): number => Math.abs(fileOf(square) - fileOf(other));
  const supported = passersOf(after, us).find(
    ({ square }) => filesTo(square, to) < filesTo(square, from) || nears(square),
  );
  if (!chased || !supported) return undefined;
  // The straight chase is the step that gets nearest to the pawn's file.
  const [straight] = before
    .attacksFrom(from)
    .filter((square) => square !== to && rankOf(square) === rankOf(to))
    .sort((a, b) => filesTo(chased.square, a) - filesTo(chased.square, b))
    .flatMap((square) => movesTo(before, square, KING));
  if (straight === undefined) return undefined;
  const size = trial.chances - (await trial.after(straight)).chances;
  return size >= RESULT_GAP ? { kind: 'reti', chased, supported, steps: [trial.step], size } : undefined;
}
