import { Game } from '../../chess/rules/game.ts';
import { clampedCp, flipScore, type Score } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import type { PrincipleId } from '../../engine/eval/principles.ts';
import { isRecapture, type Step, stepOf } from '../step.ts';
import type { Scene } from '../strategy/point.ts';
import { isBacked, playOut } from '../verify/gain.ts';
import { isEarned, mateOf, type Tactic, winOf } from '../verify/tactic.ts';

/** A free move has to gain this many centipawns to be a threat. */
const THREAT_CP = 90;

/** A move and its line, replayed in its game. */
export interface Study {
  /** Before the move. */
  readonly game: Game;
  readonly steps: readonly Step[];
  /** The mover's. */
  readonly score: Score;
  readonly prior?: Step;
  /** The only principles that may be given as reasons; all, if undefined. */
  readonly knows?: readonly PrincipleId[];
}

export function stepAt(game: Game, ply: number): Step | undefined {
  return ply >= 0 ? stepOf(game.positions[ply], game.moves[ply]) : undefined;
}

export function studyOf(game: Game, { moves, score }: Line): Study {
  return { game, steps: playOut(game.position, moves), score, prior: stepAt(game, game.moves.length - 1) };
}

/** The same line from the other side, one ply on. It must have a reply. */
export function replyOf({ game, steps: [step, ...steps], score }: Study): Study {
  return { game: game.play(step.move), steps, score: flipScore(score), prior: step };
}

export function sceneOf({ steps, prior }: Study, ply = 0): Scene {
  const step = steps[ply];
  return { step, prior: steps[ply - 1] ?? prior, rest: steps.slice(ply + 1), phase: phaseOf(step.before) };
}

/** The run of captures on one square that the last move belongs to, if the line goes on to answer it. */
export function exchangeUnderWay({ game, steps, prior }: Study): Step[] {
  if (!prior?.victim) return [];
  const run = [prior];
  for (let ply = game.moves.length - 2; ; ply--) {
    const earlier = stepAt(game, ply);
    if (!earlier || !isRecapture(run[0], earlier)) break;
    run.unshift(earlier);
  }
  // An exchange that the mover began, and gained by, has been told already.
  const isOwed = run[0].before.materialLead(steps[0].us) > prior.after.materialLead(steps[0].us);
  return isOwed ? run : [];
}

/** What the mover's line mates or wins, if the score agrees. */
export function tacticOf(study: Study): Tactic | undefined {
  const { steps, score, prior } = study;
  const mate = mateOf(steps, score, prior);
  if (mate) return mate;
  const win = winOf(steps, exchangeUnderWay(study), prior);
  return win && isBacked(win.gain, score) ? win : undefined;
}

/** What the side not to move threatens, given its line with a free move and the score of the side to move. */
export function threatOf(game: Game, free: Line | undefined, score: Score): Tactic | undefined {
  const passed = game.position.pass();
  if (!free || !passed) return undefined;
  const tactic = tacticOf(studyOf(Game.from(passed), free));
  const isGain = 'mate' in free.score || clampedCp(free.score) - clampedCp(flipScore(score)) >= THREAT_CP;
  return isGain && tactic && isEarned(tactic) ? tactic : undefined;
}
