/** How much a move appeals before any thought. */
import { isCastling, isPromotion, type Move, promotionRole } from '../../chess/rules/move.ts';
import { KING, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { fileFromEdge, fileOf } from '../../chess/rules/square.ts';
import { casesOf, HABITS } from './habits.ts';
import FITTED from './pulls.json' with { type: 'json' };
import { type Glance, glanceAt, LOOSE, OPENING, type Scene } from './scene.ts';
import { RATINGS } from './strength.ts';

/**
 * For each habit and case, the pull on a player of the lowest rating and of the highest. A pull of 100 makes a move
 * e times as likely. `tools/levels/fit-habits.ts` fits them to the moves of people.
 */
export type Pulls = Readonly<Record<string, { readonly lowest: number[]; readonly highest: number[] }>>;

const PULLS = HABITS.map((habit) => (FITTED as Pulls)[habit]);
const AIMLESS = -200;

/** Whether nobody would play it without a cause: an underpromotion, or in the opening an idle king or unready rook. */
export function isAimless({ scene, move, from, to, role, victim, reach }: Glance): boolean {
  const { position, stage, attacked } = scene;
  if (isPromotion(move)) return promotionRole(move) !== QUEEN;
  if (stage !== OPENING || position.isCheck() || isCastling(move) || victim > 0) return false;
  if (attacked.some(({ square, danger }) => danger >= LOOSE && (square === from || reach.includes(square))))
    return false;
  const isRookReady = fileOf(position.kingOf(position.turn)) !== 4 && fileFromEdge(to) >= 2;
  return role === KING || (role === ROOK && !isRookReady);
}

export function habitPull(scene: Scene, move: Move, rating: number): number {
  const glance = glanceAt(scene, move);
  let [lowest, highest] = [0, 0];
  casesOf(glance).forEach((at, habit) => {
    if (at === false) return;
    lowest += PULLS[habit].lowest[at] ?? 0;
    highest += PULLS[habit].highest[at] ?? 0;
  });
  const pull = lowest + Math.trunc(((highest - lowest) * (rating - RATINGS.least)) / (RATINGS.most - RATINGS.least));
  return isAimless(glance) ? pull + AIMLESS : pull;
}
