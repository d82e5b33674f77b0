/** Why the computer made its move: only what its level saw and knows, and only what holds at full strength. */
import type { Game } from '../../chess/rules/game.ts';
import { KING } from '../../chess/rules/piece.ts';
import { PRINCIPLES } from '../../engine/eval/principles.ts';
import { type Claim, claimsOf, type Measured } from '../claim.ts';
import type { ComputerMove } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { dearestFirst, isAttacked, manAt, type Step } from '../step.ts';
import { isEnPrise } from '../verify/captures.ts';
import { kindOf } from '../wording/causes.ts';
import { exchangeOf } from './captures.ts';
import { bookCause } from './examine.ts';
import { meritsOf } from './merits.ts';
import { earnedTactic, studyOf } from './study.ts';

/** Causes that take a plan, which a level has once it knows the middlegame. */
const PLANS: readonly Measured['type'][] = ['idea', 'prepares', 'prevents', 'manoeuvre', 'zugzwang'];

function safeSquare({ after, us, to, man }: Step): Measured[] {
  if (man.role === KING || isEnPrise(after, man)) return [];
  const guards = after.attackersOf(to, us).filter((square) => after.pinnerOf(square) === undefined);
  const guard = dearestFirst(guards.map((square) => manAt(after, square))).at(-1);
  return !guard && isAttacked(after, man) ? [] : [{ type: 'safe', guard, size: 0 }];
}

export async function motivesOf(inquiry: Inquiry, game: Game, chosen: ComputerMove): Promise<Claim[]> {
  const { line: moves, score = { cp: 0 }, knows, isBook } = chosen;
  const [seen, checked] = [studyOf(game, { moves, score }), studyOf(game, await inquiry.after(game, moves[0]))];
  const isKnown = (cause: Measured): boolean => {
    if (cause.type === 'tactic') return !!earnedTactic(seen);
    if (!knows) return true;
    if (PLANS.includes(cause.type)) return knows.includes('worst-piece');
    const kind = kindOf(cause);
    return !(kind in PRINCIPLES) || knows.some((known) => known === kind);
  };
  const known = (await meritsOf(inquiry, checked)).filter(isKnown);
  const taken = exchangeOf(checked);
  const causes = known.length > 0 ? known : taken ? [taken] : knows ? safeSquare(seen.steps[0]) : [];
  return claimsOf(isBook ? [bookCause(game, moves[0]), ...known] : causes, 'move', checked.steps.slice(0, 1));
}
