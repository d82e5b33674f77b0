/** Which aims a position's lines do most for. */

import { Game } from '../../../chess/rules/game.ts';
import { PAWN } from '../../../chess/rules/piece.ts';
import { fileOf } from '../../../chess/rules/square.ts';
import { winPercent } from '../../../chess/score.ts';
import { piecesOf } from '../../facts.ts';
import { featuresOf } from '../../select/features.ts';
import type { Step } from '../../step.ts';

import type { Aim, Outlook } from './outlook.ts';
import { passerAims, pawnAims, targetAims } from './pawn-aims.ts';
import { attackAims, kingAims, openingAims, pieceAims } from './piece-aims.ts';

/** A move that serves an aim counts for what it gains in the trace, within these centipawns. */
const MOVE_CP = { least: 20, most: 40 };
/** An aim that the lines do less for is only chance. */
const MIN_CP = 13;
/** A lead of this many points, with this Win%, decides whether trades help. */
const TRADING = { points: 2, chances: 70 };

/** Holds whatever the line does, where the score bears the count out. */
export function tradingAim({ position, us, them, score }: Outlook): Aim | undefined {
  const [lead, chances] = [position.materialLead(us), winPercent(score)];
  if (piecesOf(position, us).length === 0 || piecesOf(position, them).length === 0) return undefined;
  if (lead >= TRADING.points && chances >= TRADING.chances && position.count(us, PAWN) > 0)
    return { type: 'trade', kind: 'trade-when-ahead', steps: [] };
  const isBehind = lead <= -TRADING.points && chances <= 100 - TRADING.chances;
  return isBehind ? { type: 'keep-pieces', kind: 'trade-when-ahead', steps: [] } : undefined;
}

/** What the aim's moves gain. Each later move is less surely part of the plan. */
function sizeOf({ own }: Outlook, { steps }: Aim): number {
  const worthOf = (step: Step): number => {
    const gain = featuresOf(Game.from(step.before), [step], step.us).reduce((sum, { size }) => sum + size, 0);
    return Math.max(MOVE_CP.least, Math.min(MOVE_CP.most, gain));
  };
  return steps.reduce((sum, step) => sum + worthOf(step) / (1 + own.indexOf(step) / 2), 0);
}

/** The same for one aim in different lines. */
function keyOf(aim: Aim): string {
  if (aim.type === 'idea') return `${aim.kind} ${aim.steps[0].to}`;
  if ('route' in aim) return `${aim.type} ${aim.man.square} ${aim.route.at(-1)}`;
  return `${aim.type} ${'square' in aim ? fileOf(aim.square) : 'pawn' in aim && aim.type !== 'king-walk' ? aim.pawn?.square : ''}`;
}

/** Of two aims that the same moves serve, the one from the earlier finder is kept. */
const FINDERS = [kingAims, passerAims, openingAims, attackAims, targetAims, pawnAims, pieceAims];

/**
 * The aims of several lines from one position, the best line first. The aim that they do most for comes first, but
 * a better square for one piece comes after all that the pawns and kings call for.
 */
export function aimsOf(outlooks: readonly Outlook[]): Aim[] {
  const sizes = new Map<string, { aim: Aim; size: number }>();
  for (const [nth, outlook] of outlooks.entries()) {
    const ideas = outlook.ideas.map(
      (idea): Aim => ({
        type: 'idea',
        kind: idea.kind,
        idea,
        steps: outlook.own.filter(({ move }) => move === idea.steps[0].move).slice(0, 1),
      }),
    );
    for (const aim of [...ideas, ...FINDERS.flatMap((find) => find(outlook))].filter(({ steps }) => steps.length > 0)) {
      const known = sizes.get(keyOf(aim)) ?? { aim, size: 0 };
      sizes.set(keyOf(aim), {
        ...known,
        size: known.size + sizeOf(outlook, aim) / (nth === 0 || aim.type === 'idea' ? 1 : 2),
      });
    }
  }
  const isLast = ({ aim }: { aim: Aim }): number => Number(aim.type === 'regroup');
  const aims = [...sizes.values()]
    .filter(({ size }) => size >= MIN_CP)
    .sort((a, b) => isLast(a) - isLast(b) || b.size - a.size)
    .map(({ aim }) => aim);
  const clash = (a: Aim, b: Aim): boolean =>
    a.type === b.type || a.steps.some(({ from }) => b.steps.some((step) => step.from === from));
  const kept: Aim[] = [];
  for (const aim of aims) if (!kept.some((other) => clash(aim, other))) kept.push(aim);
  return kept;
}
