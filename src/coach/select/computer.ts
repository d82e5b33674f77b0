/** Why the computer made its move: only what its level saw and knows, and only what holds at full strength. */
import type { Game } from '../../chess/rules/game.ts';
import { KING } from '../../chess/rules/piece.ts';
import type { Claim } from '../claim.ts';
import type { ComputerMove } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { dearestFirst, isAttacked, manAt, type Step } from '../step.ts';
import { kindOf, point } from '../strategy/point.ts';
import { isEnPrise } from '../verify/captures.ts';
import { isWin } from '../verify/tactic.ts';
import { bookClaim } from './examine.ts';
import { merits, praise } from './praise.ts';
import { studyOf } from './study.ts';

/** Claims that rest on the line or the score, which a level below Master may have wrong. */
function needsProof(claim: Claim): boolean {
  return claim.type !== 'point' || ['sacrifice', 'perpetual', 'stalemate'].includes(kindOf(claim.point));
}

/** All that a level which knows little may have seen in a quiet move: that the man can't be won where it goes. */
function safeSquare(step: Step): Claim[] {
  const { after, us, to, man } = step;
  if (man.role === KING || isEnPrise(after, man)) return [];
  const guards = after.attackersOf(to, us).filter((square) => after.pinnerOf(square) === undefined);
  const men = dearestFirst(guards.map((square) => manAt(after, square))).slice(-1);
  if (men.length === 0 && isAttacked(after, man)) return [];
  return [{ type: 'point', about: 'move', point: point('stays-safe', { men }), steps: [step] }];
}

export async function motivesOf(inquiry: Inquiry, game: Game, chosen: ComputerMove): Promise<Claim[]> {
  const { line: moves, score = { cp: 0 }, knows, isBook } = chosen;
  const seen = { ...studyOf(game, { moves, score }), knows };
  if (isBook) return [bookClaim(game, moves[0]), ...merits(seen)];
  const claims = praise(seen);
  if (claims.length === 0 && knows) return safeSquare(seen.steps[0]);
  if (!claims.some(needsProof) && !seen.steps[0].victim) return claims;
  const checked = { ...studyOf(game, await inquiry.after(game, moves[0])), knows };
  const win = praise(checked).find((claim) => claim.type === 'tactic' && isWin(claim.tactic));
  return win && claims.some(({ type }) => type === 'tactic') ? [win] : merits(checked);
}
