/** What a move does in an ending: the king's walk, the race, the opposition and the mating net. */
import { isPromotion } from '../../chess/rules/move.ts';
import { BISHOP, type Color, KING, opposite, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { distance, fileOf, isOnRookFile, rankOf, type Square } from '../../chess/rules/square.ts';
import { menOf, stepOf } from '../step.ts';
import { centreDistance, isMinor, isPawnEnding, passersOf, piecesOf } from './features.ts';
import { type Observer, type Point, point, type Scene } from './point.ts';
import { isOutOfReach, raceOf, runnerOf } from './race.ts';

/** Only a king and perhaps pawns, against at least a rook's worth more. */
const isHunted = (position: Position, color: Color): boolean =>
  piecesOf(position, color).length === 0 &&
  piecesOf(position, opposite(color)).length > 0 &&
  position.materialLead(color) <= -4;

/** Hunted by pieces that can force mate without a new queen. */
export function canBeMated(position: Position, color: Color): boolean {
  const hunters = piecesOf(position, opposite(color));
  const hasMinors = hunters.length >= 2 && hunters.some(({ role }) => role === BISHOP);
  return isHunted(position, color) && (hasMinors || !hunters.every(isMinor));
}

/** The side to move has few moves, and one piece at most. */
export const mayBeInZugzwang = (position: Position): boolean =>
  piecesOf(position, position.turn).length <= 1 && position.legalMoves().length <= 12;

/** The kings face each other with one square between. */
export function kingsFace(a: Square, b: Square): boolean {
  return distance(a, b) === 2 && (fileOf(a) === fileOf(b) || rankOf(a) === rankOf(b));
}

/** How many squares a king could walk to, taking nothing, if the other side stood still. */
function roomOf(position: Position, color: Color): number {
  const king = position.kingOf(color);
  const walls = position.squaresOf(opposite(color));
  const room = new Set([king]);
  for (const square of room) {
    for (const next of position.attacksFrom(square, position.pieceAt(king))) {
      const isWall = walls.includes(next) || position.attackersOf(next, opposite(color), [king]).length > 0;
      if (!isWall) room.add(next);
    }
  }
  return room.size;
}

export function stalematingMove(position: Position): number | undefined {
  return position.legalMoves().find((move) => position.play(move).isStalemate());
}

function kingWalks({ step: { after, us, them, role, from, to } }: Scene): Point | undefined {
  if (role !== KING || after.count(them, QUEEN) > 0) return undefined;
  const isNearer = (square: Square): boolean => distance(to, square) < distance(from, square);
  if (canBeMated(after, them)) return isNearer(after.kingOf(them)) ? point('king-to-king') : undefined;
  const goals = [...passersOf(after, them), ...menOf(after, them, PAWN), ...passersOf(after, us)];
  const near = goals.find(({ square }) => isNearer(square) && distance(to, square) <= 2);
  if (near) return point('king-to-pawn', { men: [near] });
  if (centreDistance(to) < centreDistance(from) && !isOnRookFile(to)) return point('king-to-centre');
  const far = goals.find(({ square }) => isNearer(square) && distance(to, square) <= 4);
  return far && point('king-to-pawn', { men: [far] });
}

function race({ step: { before, after, us, them, role, to }, rest }: Scene): Point | undefined {
  const contest = raceOf(after);
  if (contest) return contest.first.color === us && role === PAWN ? point('wins-race', { race: contest }) : undefined;
  const runner = runnerOf(after, us);
  if (runner && (runner.square === to || !runnerOf(before, us))) return point('outruns', { men: [runner] });
  const passed = before.pass();
  const chased = role === KING && passed ? runnerOf(passed, them) : undefined;
  const isCaught =
    chased && after.pieceAt(chased.square) === before.pieceAt(chased.square) && !isOutOfReach(after, chased);
  const queens = rest.some((step) => step.us === them && isPromotion(step.move));
  return isCaught && !queens ? point('enters-square', { men: [chased] }) : undefined;
}

function opposition({ step: { after, them, role, to } }: Scene): Point | undefined {
  return role === KING && isPawnEnding(after) && kingsFace(to, after.kingOf(them)) ? point('opposition') : undefined;
}

function boxesKing({ step: { before, after, them, role } }: Scene): Point | undefined {
  if (!isHunted(after, them) || (role !== ROOK && role !== QUEEN) || after.isCheck()) return undefined;
  const counts = [roomOf(before, them), roomOf(after, them)];
  return counts[1] < counts[0] - 1 && counts[1] <= 36 ? point('boxes-king', { counts }) : undefined;
}

function avoidsStalemate({ step: { before, after, them } }: Scene): Point | undefined {
  const trap = isHunted(before, them) && !after.isStalemate() ? stalematingMove(before) : undefined;
  return trap === undefined ? undefined : point('avoids-stalemate', { steps: [stepOf(before, trap)] });
}

export const ENDING_MERITS: readonly Observer[] = [kingWalks, race, opposition, boxesKing, avoidsStalemate];
