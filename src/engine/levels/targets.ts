import { type Color, EMPTY, KNIGHT, opposite, PAWN, QUEEN, roleOf } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, relativeRank, SQUARES, type Square } from '../../chess/rules/square.ts';
import { isBackward, isDoubled, isHole, isIsolated, pawnGuards, pawnsOnFile } from './structure.ts';

/** Each kind of target, with the principle that teaches it. */
export const TARGET_PRINCIPLES = {
  'bare-king': 'king-safety',
  'backward-pawn': 'pawn-structure',
  'isolated-pawn': 'pawn-structure',
  'doubled-pawn': 'pawn-structure',
  'weak-square': 'weak-square',
} as const;
export type TargetKind = keyof typeof TARGET_PRINCIPLES;

/** A weakness in the other side's camp. `square` holds the king or the pawn, or is the weak square. */
export interface Target {
  readonly kind: TargetKind;
  readonly square: Square;
}

function pawnWeakness(position: Position, attacker: Color, pawn: Square): TargetKind | undefined {
  if (isIsolated(position, pawn)) return 'isolated-pawn';
  if (isBackward(position, pawn)) return 'backward-pawn';
  return isDoubled(position, pawn) && isHole(position, pawn, attacker) ? 'doubled-pawn' : undefined;
}

/** At most one pawn within two ranks in front of the king, while the attacker has a queen and another piece. */
function isBareKing(position: Position, owner: Color): boolean {
  const attacker = opposite(owner);
  const pieces = position.squaresOf(attacker).length - position.count(attacker, PAWN) - 1;
  if (position.count(attacker, QUEEN) === 0 || pieces < 2 || position.castlingRooks(owner).length > 0) return false;
  const king = position.kingOf(owner);
  const cover = position.squaresOf(owner, PAWN).filter((pawn) => {
    const ahead = relativeRank(owner, pawn) - relativeRank(owner, king);
    return Math.abs(fileOf(pawn) - fileOf(king)) <= 1 && ahead >= 0 && ahead <= 2;
  });
  return cover.length <= 1;
}

/** A free square on the attacker's fifth or sixth rank, files c to f, which its pawn holds and no enemy pawn can. */
function isWeakSquare(position: Position, attacker: Color, square: Square): boolean {
  const rank = relativeRank(attacker, square);
  if (rank < 4 || rank > 5 || fileOf(square) < 2 || fileOf(square) > 5) return false;
  return (
    position.pieceAt(square) === EMPTY &&
    pawnGuards(position, attacker, square) &&
    isHole(position, square, attacker) &&
    position.count(attacker, KNIGHT) > 0
  );
}

/** The pieces of `attacker` that bear on the target: on the pawn or square, or on the squares round the king. */
export function piecesOn(position: Position, attacker: Color, { kind, square }: Target): Square[] {
  const squares = kind === 'bare-king' ? [square, ...position.attacksFrom(square)] : [square];
  const attackers = new Set(squares.flatMap((near) => position.attackersOf(near, attacker)));
  return [...attackers].filter((from) => roleOf(position.pieceAt(from)) !== PAWN);
}

function promise(position: Position, attacker: Color, target: Target): number {
  const { kind, square } = target;
  const pressure = piecesOn(position, attacker, target).length;
  if (kind === 'bare-king') return 6 + pressure;
  const isCentral = fileOf(square) >= 2 && fileOf(square) <= 5;
  if (kind === 'weak-square') return 3 + pressure;
  const isExposed = pawnsOnFile(position, attacker, fileOf(square)).length === 0;
  return (isExposed ? 3 : 0) + (isCentral ? 1 : 0) + (kind === 'doubled-pawn' ? 0 : 1) + pressure;
}

/** What `attacker` can play against, the most promising first. */
export function targetsOf(position: Position, attacker: Color): Target[] {
  const owner = opposite(attacker);
  const targets: Target[] = isBareKing(position, owner) ? [{ kind: 'bare-king', square: position.kingOf(owner) }] : [];
  for (const square of position.squaresOf(owner, PAWN)) {
    const kind = pawnWeakness(position, attacker, square);
    if (kind) targets.push({ kind, square });
  }
  for (const square of SQUARES) {
    if (isWeakSquare(position, attacker, square)) targets.push({ kind: 'weak-square', square });
  }
  return targets.sort((a, b) => promise(position, attacker, b) - promise(position, attacker, a));
}
