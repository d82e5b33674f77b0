/** What would the other side do with a free move, and what would that cost? */

import { Game } from '../../chess/rules/game.ts';
import { opposite } from '../../chess/rules/piece.ts';
import { relativeRank } from '../../chess/rules/square.ts';
import { flipScore } from '../../chess/score.ts';
import type { Measured } from '../claim.ts';
import { isPiece } from '../facts.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, isLost, isMated, lossOf } from '../judge.ts';
import { forkedBy } from '../motifs/fork.ts';
import { ideaFirst } from '../select/ideas.ts';
import { ideasIn, meritsOf, tacticCause } from '../select/merits.ts';
import { earnedTactic, lineOf, replyOf, type Study, studyFrom, studyOf, tacticOf, threatOf } from '../select/study.ts';
import { dearestFirst, isForcing, type Man, menOf, type Step, worth } from '../step.ts';
import { temptingCapture } from '../verify/captures.ts';
import { isWin, mateOf, type Tactic, winOf } from '../verify/tactic.ts';
import { kindOf } from '../wording/causes.ts';
import type { Topic } from '../wording/features.ts';
import { leadMotif } from '../wording/tactics.ts';

/** What a pass must cost for the free move to be a threat with no tactic to show: in Win%, or in a decided game in centipawns. */
const THREAT = 12;
const THREAT_CP = 300;
/** Only where a pass costs less than this, in Win%, is it said that there is no threat. */
const CALM = 9;
/** A cost in this range is searched again, since "no threat" is a claim too. */
const DOUBTFUL = { from: 6, to: 14 };
/** A capture that scores this many centipawns below the best free move does not work. */
const FAILS_CP = 70;
const REFUTATION_PLIES = 7;

export interface Danger {
  /**
   * `threat`: the free move mates, wins material or changes the game. `escape`: it takes away a capture or a
   * combination that the side to move has now. `unclear`: it gains too much to call harmless, and too little for a threat.
   */
  readonly type: 'threat' | 'escape' | 'unclear' | 'calm';
  /** The other side's line after the pass. */
  readonly study: Study;
  /** What its first move does, the main thing first. */
  readonly causes: readonly Measured[];
  /** What the pass costs, in Win%. */
  readonly cost: number;
  /** Where the free move shows nothing by itself: the next move of its line, and what that does. */
  readonly sequel?: { readonly step: Step; readonly causes: readonly Measured[] };
  /** The pieces that a costly free move attacks at once, where the line does not go on to take one. */
  readonly forked?: readonly Man[];
  /** A capture that only seems to be threatened. */
  readonly bluff?: { readonly capture: Step; readonly refutation?: Tactic };
}

/** The line in which the dearest man that seems to hang is taken. */
async function temptingLine(inquiry: Inquiry, passed: Game): Promise<Study | undefined> {
  const { position } = passed;
  const victims = dearestFirst(menOf(position, opposite(position.turn)));
  const [capture] = victims.flatMap((man) => temptingCapture(position, man) ?? []);
  return capture === undefined ? undefined : studyOf(passed, await inquiry.after(passed, capture));
}

function bluffOf(taken: Study): Danger['bluff'] {
  const [capture, ...rest] = taken.steps;
  const tactic = isMated(taken.score) ? mateOf(rest, replyOf(taken).score) : winOf(rest, [capture]);
  return { capture, refutation: tactic && tactic.steps.length <= REFUTATION_PLIES ? tactic : undefined };
}

/** What the free move of `study` mates or wins. Where the pass costs much, a slow gain counts too. */
function threatIn(best: Study, study: Study, isLarge: boolean): Tactic | undefined {
  if (isMated(study.score)) return undefined;
  const [plain, earned] = [threatOf(best.game, lineOf(study), best.score), earnedTactic(study)];
  if (isLarge) return earned ?? plain ?? tacticOf(study);
  // A capture that forks is told as the fork.
  if (plain) return earned && leadMotif(earned)?.ply === 0 ? earned : plain;
  // A piece that can't be saved costs a pass nothing, and is threatened all the same.
  return earned && (!isWin(earned) || earned.gain.points >= 2) ? earned : undefined;
}

/** Whether a quiet move only takes a piece back toward its own camp. */
const isRescue = (step: Step): boolean =>
  !isForcing(step) && isPiece(step) && relativeRank(step.us, step.to) < relativeRank(step.us, step.from);

const FORCEFUL_TOPICS: readonly Topic[] = ['attack', 'passer', 'race', 'pin', 'shelter', 'seventh', 'kingWalk'];

/** Whether a cause can account for a large gain, as a better diagonal can't. */
export function isForceful(cause: Measured): boolean {
  if (cause.type === 'feature') return FORCEFUL_TOPICS.includes(cause.change.topic);
  if (cause.type === 'idea')
    return !['open-diagonal', 'blockade', 'keep-pieces', 'good-trade'].includes(cause.idea.kind);
  if (cause.type === 'capture') return cause.way !== 'offers' && cause.way !== 'trades';
  return !['prepares', 'prevents', 'manoeuvre', 'evasion'].includes(cause.type);
}

async function sequelOf(inquiry: Inquiry, study: Study): Promise<Danger['sequel']> {
  if (study.steps.length < 3) return undefined;
  const next = studyFrom(study, 2);
  const causes = (await meritsOf(inquiry, next))
    .filter(
      (cause) => isForceful(cause) && !['defence', 'escape'].includes(cause.type) && kindOf(cause) !== 'recapture',
    )
    .slice(0, 1);
  return causes.length > 0 ? { step: next.steps[0], causes } : undefined;
}

/** The line of the side to move and the other side's after a pass, from searches of one effort. */
async function linesOf(
  inquiry: Inquiry,
  game: Game,
  passed: Game,
): Promise<{ best: Study; study: Study; cost: number }> {
  const [best, free] = [await inquiry.best(game), await inquiry.best(passed)];
  return { best: studyOf(game, best), study: studyOf(passed, free), cost: lossOf(best.score, flipScore(free.score)) };
}

/** Undefined in check, and where the other side has no move. */
export async function dangerOf(inquiry: Inquiry, game: Game): Promise<Danger | undefined> {
  const position = game.position.pass();
  if (!position?.legalMoves().length) return undefined;
  const passed = Game.from(position);
  const first = await linesOf(inquiry, game, passed);
  const isDoubtful =
    first.cost >= DOUBTFUL.from && first.cost < DOUBTFUL.to && !threatIn(first.best, first.study, false);
  const { best, study, cost } = isDoubtful ? await linesOf(inquiry.deeper(), game, passed) : first;
  const [step] = study.steps;

  const isLarge = cost >= THREAT || (cpOf(study.score) + cpOf(best.score) >= THREAT_CP && 'cp' in best.score);
  const tactic = threatIn(best, study, isLarge);
  // A piece that runs from being taken is not threatening the pawn that it may pick up later.
  const isFlight = isLarge && !step.victim && best.steps[0].victim?.square === step.from;
  if (tactic && !(isFlight && isWin(tactic) && tactic.gain.points < worth(step))) {
    const causes = ideaFirst([tacticCause(tactic), ...(await ideasIn(inquiry, study))]);
    const isTold = !isWin(tactic) || tactic.steps.length > 2;
    return { type: 'threat', study, cost, causes, forked: isLarge && !isTold ? forkedBy(step) : undefined };
  }

  const taken = await temptingLine(inquiry, passed);
  const loot = taken && threatIn(best, taken, false);
  if (taken && loot) return { type: 'threat', study: taken, cost, causes: [tacticCause(loot)] };

  const causes = await meritsOf(inquiry, study);
  const forceful = causes.filter(isForceful);
  const [own] = best.steps;
  if (own.victim && isPiece(own.victim) && own.victim.square === step.from && own.before.exchange(own.move) >= 2)
    return {
      type: 'escape',
      study,
      cost,
      causes: causes.filter(({ type }) => type === 'defence' || type === 'escape'),
    };
  // A pawn that would simply be taken is threatened, however little it costs to let it go.
  const isTaken = step.victim && step.before.exchange(step.move) > 0 && !isMated(study.score);
  if (
    isTaken &&
    !isLarge &&
    causes.slice(0, 1).some((cause) => cause.type === 'tactic' || (cause.type === 'capture' && cause.way === 'takes'))
  )
    return { type: 'threat', study, cost, causes: causes.slice(0, 1) };
  if (isLarge) {
    const hasChance =
      tacticOf(best) ||
      (isRescue(step) && forceful.length === 0) ||
      best.steps[0].victim ||
      causes[0]?.type === 'defence';
    if (hasChance)
      return {
        type: isForcing(own) && (tacticOf(best) || own.before.exchange(own.move) > 0) ? 'escape' : 'unclear',
        study,
        cost,
        causes: forceful,
      };
    const forked = forkedBy(step);
    if (forked) return { type: 'threat', study, cost, causes: [], forked };
    // In a decided game a large swing may be only noise, unless something shows for it.
    const sequel = forceful.length === 0 ? await sequelOf(inquiry, study) : undefined;
    if (cost >= THREAT || (!isLost(study.score) && (sequel || forceful.length > 0)))
      return { type: 'threat', study, cost, causes: forceful, sequel };
  }
  const isBluff = taken && cpOf(study.score) - cpOf(taken.score) >= FAILS_CP;
  const isCalm = cost < CALM && (!isLarge || isLost(study.score)) && (!taken || isBluff) && !earnedTactic(study);
  // A side that is lost may have nothing better than a capture that loses more.
  const losing = step.victim && step.before.exchange(step.move) < 0 ? bluffOf(study) : undefined;
  const bluff = isBluff ? bluffOf(taken) : losing?.refutation && losing;
  return { type: isCalm ? 'calm' : 'unclear', study, cost, causes, bluff };
}
