/** What a player takes in at a glance, before calculating anything. */
import type { Game } from '../../chess/rules/game.ts';
import { fromSquare, type Move, toSquare } from '../../chess/rules/move.ts';
import { colorOf, EMPTY, KING, opposite, POINTS, type Role, roleOf } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import type { Square } from '../../chess/rules/square.ts';

/* How a piece stands, from best to worst. An outranked one is attacked by a cheaper one. */
export const UNTOUCHED = 0;
export const ATTACKED = 1;
export const OUTNUMBERED = 2;
export const LOOSE = 3;
export const OUTRANKED = 4;

export const OPENING = 0;
export const MIDDLEGAME = 1;
export const ENDING = 2;

const OPENING_MOVES = 12;
const OPENING_PIECES = 12;
const ENDING_POINTS = 13;

export interface Scene {
  readonly game: Game;
  readonly position: Position;
  readonly stage: number;
  /** The mover's lead in points. */
  readonly lead: number;
  /** The mover's pieces that are attacked, the king aside. */
  readonly attacked: readonly Attacked[];
  /** The mover's last two turns, the later first. */
  readonly earlier: readonly Position[];
}

export interface Attacked {
  readonly square: Square;
  readonly danger: number;
  /** Whether the last move made it worse. */
  readonly isNew: boolean;
  readonly attackers: readonly Square[];
  readonly defenders: readonly Square[];
}

/** One move in its scene. */
export interface Glance {
  readonly scene: Scene;
  readonly move: Move;
  readonly from: Square;
  readonly to: Square;
  readonly role: Role;
  /** The role that it takes, or 0. */
  readonly victim: number;
  /** 0, 1 or 2, as the exchange on its square loses, is even or wins. */
  readonly exchange: number;
  readonly after: Position;
  /** The squares that the piece bears on from its new one. */
  readonly reach: readonly Square[];
  /** The enemy pieces among them, the king aside. */
  readonly targets: readonly Square[];
  /** The roles of those that it could win. */
  readonly threatened: readonly Role[];
}

export const roleAt = (position: Position, square: Square): Role => roleOf(position.pieceAt(square));

export function dangerAt(position: Position, square: Square): number {
  const owner = colorOf(position.pieceAt(square));
  const attackers = position.attackersOf(square, opposite(owner)).map((from) => roleAt(position, from));
  if (attackers.length === 0) return UNTOUCHED;
  if (attackers.some((role) => role !== KING && POINTS[role] < POINTS[roleAt(position, square)])) return OUTRANKED;
  const defenders = position.attackersOf(square, owner).length;
  return defenders === 0 ? LOOSE : defenders < attackers.length ? OUTNUMBERED : ATTACKED;
}

function stageOf(position: Position): number {
  if (position.piecePoints(opposite(position.turn)) <= ENDING_POINTS) return ENDING;
  const isEarly = position.fullmoves <= OPENING_MOVES && position.squaresOf(position.turn).length >= OPENING_PIECES;
  return isEarly ? OPENING : MIDDLEGAME;
}

export function sceneOf(game: Game): Scene {
  const { position, positions } = game;
  const { turn } = position;
  const before = positions.at(-2);
  const attacked = position.squaresOf(turn).flatMap((square): Attacked[] => {
    const danger = square === position.kingOf(turn) ? UNTOUCHED : dangerAt(position, square);
    if (danger === UNTOUCHED) return [];
    const [attackers, defenders] = [opposite(turn), turn].map((color) => position.attackersOf(square, color));
    return [{ square, danger, isNew: !before || dangerAt(before, square) < danger, attackers, defenders }];
  });
  const earlier = [positions.at(-3), positions.at(-5)].filter((one) => one !== undefined);
  return { game, position, stage: stageOf(position), lead: position.materialLead(turn), attacked, earlier };
}

export function glanceAt(scene: Scene, move: Move): Glance {
  const { position } = scene;
  const [from, to] = [fromSquare(move), toSquare(move)];
  const after = position.play(move);
  const reach = after.attacksFrom(to);
  const targets = reach.filter((square) => {
    const piece = after.pieceAt(square);
    return piece !== EMPTY && colorOf(piece) === after.turn && roleOf(piece) !== KING;
  });
  return {
    scene,
    move,
    from,
    to,
    role: roleAt(position, from),
    victim: roleOf(position.victimOf(move)),
    exchange: 1 + Math.sign(position.exchange(move)),
    after,
    reach,
    targets,
    threatened: targets.filter((square) => dangerAt(after, square) >= LOOSE).map((square) => roleAt(after, square)),
  };
}
