/** What a puzzle is about. */

import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { failureOf, motifsIn, tacticOf, threatOf } from '../../src/activities/puzzles/tactic.ts';
import { isForcing, type Step, stepsOf } from '../../src/coach/step.ts';
import { isWin, type Tactic } from '../../src/coach/verify/tactic.ts';
import { phaseOf } from '../../src/engine/eval/phase.ts';
import { isTheme, mateTheme, type PuzzleTheme } from '../../src/records/puzzle-themes.ts';
import { endingOf } from './endings.ts';

/** A move that is no check, capture or way out of check. A fork is too loud to count. */
function hasQuietMove(steps: readonly Step[], { motifs }: Tactic): boolean {
  const isFork = (ply: number): boolean => motifs.some((motif) => motif.ply === ply && motif.kind === 'fork');
  return steps.some((step, ply) => ply % 2 === 0 && !isForcing(step) && !step.before.isCheck() && !isFork(ply));
}

/** A series of captures, in which nothing is given up. */
const isExchange = (steps: readonly Step[]): boolean =>
  steps.length >= 3 &&
  steps.every(({ victim, before, move }, ply) => victim && (ply % 2 === 1 || before.exchange(move) >= 0));

function themesOfWin(tactics: Tactics, steps: readonly Step[]): (PuzzleTheme | false)[] {
  const tactic = tacticOf(tactics);
  if (!tactic) return [];
  const isPawnEnding = endingOf(tactics.game.position) === 'pawn-endgame';
  return [
    ...motifsIn(tactic).map((motif) => isTheme(motif) && motif),
    !isWin(tactic) && mateTheme((tactic.steps.length + 1) / 2),
    !isPawnEnding && hasQuietMove(steps, tactic) && 'quiet-move',
    isWin(tactic) && isExchange(steps) && 'exchange',
  ];
}

function themesOfDefence(tactics: Tactics, steps: readonly Step[]): (PuzzleTheme | false)[] {
  const tried = failureOf(tactics)?.tried;
  const isChoiceOfCaptures = steps[0].victim !== undefined && tried?.victim?.square === steps[0].victim.square;
  return [
    threatOf(tactics) !== undefined && 'threat',
    'defence',
    (isChoiceOfCaptures || isExchange(steps)) && 'exchange',
  ];
}

/** The most telling first. None, where the coach can't say why the line works. */
export function themesOf(tactics: Tactics): PuzzleTheme[] {
  const { position } = tactics.game;
  const own = (tactics.danger ? themesOfDefence : themesOfWin)(tactics, stepsOf(position, tactics.solution));
  const ending = [endingOf(position) ?? false, phaseOf(position) === 'endgame' && 'endgame'] as const;
  return own.length > 0 ? [...own, ...ending].filter((theme) => theme !== false) : [];
}
