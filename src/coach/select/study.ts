import { Game } from '../../chess/rules/game.ts';
import { flipScore, type Score } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import { cpOf, isMated } from '../judge.ts';
import { isRecapture, movesOf, type Step, stepOf, worth } from '../step.ts';
import { captureGain, isQuiet } from '../verify/captures.ts';
import { isBacked, playOut } from '../verify/gain.ts';
import { isEarned, isWin, mateOf, type Tactic, winOf } from '../verify/tactic.ts';

/** A free move has to gain this many centipawns to be a threat. */
export const THREAT_CP = 90;

/** From here on, a pawn or two some moves off is not what a move is for. */
const LONG_WON_CP = 1000;
/** In points of material. */
const FAR_BEHIND = 5;

/** A move and its line, replayed in its game. */
export interface Study {
  /** Before the move. */
  readonly game: Game;
  readonly steps: readonly Step[];
  /** The mover's. */
  readonly score: Score;
  readonly prior?: Step;
}

function stepAt(game: Game, ply: number): Step | undefined {
  return ply >= 0 ? stepOf(game.positions[ply], game.moves[ply]) : undefined;
}

export function studyOf(game: Game, { moves, score }: Line): Study {
  return { game, steps: playOut(game.position, moves), score, prior: stepAt(game, game.moves.length - 1) };
}

/** The same line from the other side, one ply on. It must have a reply. */
export const replyOf = (study: Study): Study => studyFrom(study, 1);

export const gameAfter = (game: Game, steps: readonly Step[]): Game =>
  steps.reduce((played, { move }) => played.play(move), game);

/** The game at the line's first quiet position from `plies` on, or else at its end. */
export function restingGame({ game, steps }: Pick<Study, 'game' | 'steps'>, plies: number): Game {
  const quiet = steps.findIndex(({ after }, ply) => ply + 1 >= plies && isQuiet(after));
  return gameAfter(game, quiet < 0 ? steps : steps.slice(0, quiet + 1));
}

/** The same line, `plies` further on. It must be longer than that. */
export function studyFrom({ game, steps, score, prior }: Study, plies: number): Study {
  return {
    game: gameAfter(game, steps.slice(0, plies)),
    steps: steps.slice(plies),
    score: plies % 2 === 0 ? score : flipScore(score),
    prior: steps[plies - 1] ?? prior,
  };
}

export const lineOf = ({ steps, score }: Study): Line => ({ moves: movesOf(steps), score });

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

/** A pin, a fork or the like, which wins a piece at once. */
const isBlow = ({ steps, motifs }: Tactic): boolean =>
  !steps[0].victim && steps.length <= 3 && motifs.some(({ ply, prize }) => ply === 0 && prize >= 3);

/** What the mover's line mates or wins, if the score agrees. */
export function tacticOf(study: Study): Tactic | undefined {
  const { steps, score, prior } = study;
  const mate = mateOf(steps, score, prior);
  if (mate) return mate;
  const win = winOf(steps, exchangeUnderWay(study), prior);
  if (win && isBacked(win.gain, score)) return win;
  // For a side that is far behind, a blow wins what it wins, though neither the count nor the score looks up.
  const isBehind = steps[0].before.materialLead(steps[0].us) <= -FAR_BEHIND && !isMated(score);
  const fresh = isBehind && !steps.slice(0, 5).some((step) => isRecapture(step, prior)) && winOf(steps, [], prior);
  return fresh && isBlow(fresh) ? fresh : undefined;
}

/** With no game to show it, a capture that only evens the count is taken for a recapture. */
export function evensCount({ prior, steps: [{ before, after, us }] }: Study): boolean {
  return !prior && before.halfmoves === 0 && before.materialLead(us) < 0 && Math.abs(after.materialLead(us)) <= 1;
}

/** The tactic that the move itself deserves the credit for. */
export function earnedTactic(study: Study): Tactic | undefined {
  const tactic = tacticOf(study);
  if (!tactic || !isWin(tactic)) return tactic;
  const { victim } = study.steps[0];
  const isRetaking = victim && tactic.gain.points <= worth(victim) && evensCount(study);
  const isPetty = tactic.gain.points <= 2 && tactic.steps.length > 2 && cpOf(study.score) >= LONG_WON_CP;
  return isEarned(tactic) && !isRetaking && !isPetty ? tactic : undefined;
}

/** What the side not to move threatens, given its line with a free move and the score of the side to move. */
export function threatOf(game: Game, free: Line | undefined, score: Score): Tactic | undefined {
  const passed = game.position.pass();
  if (!free || !passed) return undefined;
  if (!('mate' in free.score) && cpOf(free.score) + cpOf(score) < THREAT_CP) return undefined;
  const tactic = tacticOf(studyOf(Game.from(passed), free));
  if (tactic && !isWin(tactic)) return tactic;
  // Where the first move simply takes something, what the line picks up later is not the threat.
  const taking = captureGain(passed, free.moves[0]) > 0 ? winOf(playOut(passed, free.moves.slice(0, 1))) : undefined;
  const isMore =
    tactic &&
    isEarned(tactic) &&
    (!taking ||
      (tactic.steps.length <= 3 &&
        tactic.gain.points > taking.gain.points + 1 &&
        tactic.motifs.some(({ kind }) => kind !== 'hanging-piece')));
  return isMore ? tactic : taking;
}

/** Whether a move comes in the first two moves of either side. An answer that the best line has too is no error's doing. */
export const comesSoon = ({ steps }: Study, { move }: Step): boolean =>
  steps.slice(0, 4).some((step) => step.move === move);

/** The mate or the loss of material that even the line's first move does not prevent. */
export function lossIn({ steps: [step, ...rest], score }: Study): Tactic | undefined {
  if (isMated(score)) return mateOf(rest, flipScore(score));
  const lost = winOf(rest, [step]);
  return lost && isBacked(lost.gain, flipScore(score)) ? lost : undefined;
}
