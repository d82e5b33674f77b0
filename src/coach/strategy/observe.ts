import { isEnPrise } from '../verify/captures.ts';
import { ENDING_MERITS } from './ending.ts';
import { EXCHANGE_MERITS } from './exchanges.ts';
import { FAULTS } from './faults.ts';
import { isTakenAtOnce } from './features.ts';
import { KING_MERITS, KING_PLACEMENT_MERITS } from './kings.ts';
import { OPENING_MERITS, OPENING_PLACEMENT_MERITS } from './opening.ts';
import { PAWN_MERITS, PAWN_PLACEMENT_MERITS } from './pawns.ts';
import { PIECE_MERITS, PLACEMENT_MERITS } from './pieces.ts';
import { type Observer, type Point, type Scene, salienceOf, type Theme } from './point.ts';
import { THREAT_MERITS, THREAT_PLACEMENT_MERITS } from './threats.ts';

/** A check is not played for anything less than this. */
const CHECK_SALIENCE = 44;
const AGAINST_KING: readonly Theme[] = ['checks', 'drives-king', 'strips-king'];

const ALWAYS = [
  ...EXCHANGE_MERITS,
  ...THREAT_MERITS,
  ...OPENING_MERITS,
  ...PIECE_MERITS,
  ...PAWN_MERITS,
  ...KING_MERITS,
];
const IF_IT_STAYS = [
  ...THREAT_PLACEMENT_MERITS,
  ...OPENING_PLACEMENT_MERITS,
  ...PLACEMENT_MERITS,
  ...PAWN_PLACEMENT_MERITS,
  ...KING_PLACEMENT_MERITS,
];

const observe = (observers: readonly Observer[], scene: Scene): Point[] =>
  observers.flatMap((observer) => observer(scene) ?? []);

/** Everything that can truly be said for a move. Which of it matters is for the caller to weigh. */
export function meritsOf(scene: Scene): Point[] {
  const { step, phase } = scene;
  const stays = !isEnPrise(step.after, step.man) && !(step.victim && isTakenAtOnce(scene));
  // A pinned piece does not really cover the squares that it points at.
  const isFree = stays && step.after.pinnerOf(step.to) === undefined;
  const found = observe(
    [...ALWAYS, ...(isFree ? IF_IT_STAYS : []), ...(stays && phase === 'endgame' ? ENDING_MERITS : [])],
    scene,
  );
  return step.after.isCheck()
    ? found.filter((merit) => AGAINST_KING.includes(merit.theme) || salienceOf(merit) >= CHECK_SALIENCE)
    : found;
}

export const faultsOf = (scene: Scene): Point[] => observe(FAULTS, scene);
