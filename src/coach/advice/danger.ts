/** What would the other side do with a free move, and what would that cost? */
import { Game } from '../../chess/rules/game.ts';
import { opposite, PAWN } from '../../chess/rules/piece.ts';
import { flipScore } from '../../chess/score.ts';
import type { Measured } from '../claim.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, isMated, lossOf } from '../judge.ts';
import { ideaFirst } from '../select/ideas.ts';
import { ideasIn, meritsOf, tacticCause } from '../select/merits.ts';
import { earnedTactic, lineOf, replyOf, type Study, studyOf, tacticOf, threatOf } from '../select/study.ts';
import { dearestFirst, isDefended, type Man, menHit, menOf, type Step, worth } from '../step.ts';
import { temptingCapture } from '../verify/captures.ts';
import { isWin, mateOf, type Tactic, winOf } from '../verify/tactic.ts';
import { leadMotif } from '../wording/tactics.ts';

/** What a pass must cost for the free move to be a threat with no tactic to show: in Win%, or in a decided game in centipawns. */
const THREAT = 13;
const THREAT_CP = 300;
/** Only where a pass costs less than this, in Win%, is it said that there is no threat. */
const CALM = 9;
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

function forkedBy({ after, to, them, man }: Step): Man[] | undefined {
  const hit = menHit(after, to, them).filter(
    (target) => target.role !== PAWN && (worth(target) > worth(man) || !isDefended(after, target)),
  );
  return hit.length >= 2 ? dearestFirst(hit) : undefined;
}

const isForceful = (cause: Measured): boolean =>
  cause.type === 'feature'
    ? ['attack', 'passer', 'race', 'pin', 'shelter', 'seventh', 'kingWalk'].includes(cause.change.topic)
    : cause.type === 'idea'
      ? !['open-diagonal', 'blockade', 'keep-pieces'].includes(cause.idea.kind)
      : !['prepares', 'prevents', 'manoeuvre'].includes(cause.type);

/** Undefined in check, and where the other side has no move. `best` is the line of the side to move. */
export async function dangerOf(inquiry: Inquiry, best: Study): Promise<Danger | undefined> {
  const position = best.game.position.pass();
  if (!position?.legalMoves().length) return undefined;
  const passed = Game.from(position);
  const free = await inquiry.best(passed);
  const study = studyOf(passed, free);
  const cost = lossOf(best.score, flipScore(free.score));

  const isLarge = cost >= THREAT || (cpOf(free.score) + cpOf(best.score) >= THREAT_CP && 'cp' in best.score);
  const tactic = threatIn(best, study, isLarge);
  if (tactic) {
    const causes = ideaFirst([tacticCause(tactic), ...(await ideasIn(inquiry, study))]);
    const isTold = !isWin(tactic) || tactic.steps.length > 2;
    return { type: 'threat', study, causes, forked: isLarge && !isTold ? forkedBy(study.steps[0]) : undefined };
  }

  const taken = await temptingLine(inquiry, passed);
  const loot = taken && threatIn(best, taken, false);
  if (taken && loot) return { type: 'threat', study: taken, causes: [tacticCause(loot)] };

  const causes = await meritsOf(inquiry, study);
  if (isLarge) {
    const hasChance = earnedTactic(best) || best.steps[0].victim || causes[0]?.type === 'defence';
    if (hasChance) return { type: 'escape', study, causes };
    const forked = forkedBy(study.steps[0]);
    if (forked) return { type: 'threat', study, causes: [], forked };
    // So large a gain is not for a better diagonal.
    return { type: 'threat', study, causes: causes.filter(isForceful) };
  }
  const isBluff = taken && cpOf(free.score) - cpOf(taken.score) >= FAILS_CP;
  const isCalm = cost < CALM && (!taken || isBluff) && !earnedTactic(study);
  return { type: isCalm ? 'calm' : 'unclear', study, causes, bluff: isBluff ? bluffOf(taken) : undefined };
}
