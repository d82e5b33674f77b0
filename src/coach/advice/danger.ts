/** What would the other side do with a free move, and what would that cost? */
import { Game } from '../../chess/rules/game.ts';
import { opposite } from '../../chess/rules/piece.ts';
import { flipScore } from '../../chess/score.ts';
import type { Measured } from '../claim.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, isMated, lossOf } from '../judge.ts';
import { ideasIn, meritsOf, tacticCause } from '../select/merits.ts';
import { earnedTactic, lineOf, replyOf, type Study, studyOf, threatOf } from '../select/study.ts';
import { dearestFirst, menOf, type Step } from '../step.ts';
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

/** Undefined in check, and where the other side has no move. `best` is the line of the side to move. */
export async function dangerOf(inquiry: Inquiry, best: Study): Promise<Danger | undefined> {
  const position = best.game.position.pass();
  if (!position?.legalMoves().length) return undefined;
  const passed = Game.from(position);
  const free = await inquiry.best(passed);
  const study = studyOf(passed, free);
  const cost = lossOf(best.score, flipScore(free.score));

  const [plain, whole] = [threatOf(best.game, free, best.score), earnedTactic(study)];
  // A capture that forks is told as the fork.
  const tactic = (plain && whole && leadMotif(whole)?.ply === 0) || cost >= THREAT ? (whole ?? plain) : plain;
  if (tactic) return { type: 'threat', study, causes: [tacticCause(tactic), ...(await ideasIn(inquiry, study))] };

  const taken = await temptingLine(inquiry, passed);
  const isBluff = taken && cpOf(free.score) - cpOf(taken.score) >= FAILS_CP;
  const loot = taken && !isBluff ? threatOf(best.game, lineOf(taken), best.score) : undefined;
  if (taken && loot && isWin(loot)) return { type: 'threat', study: taken, causes: [tacticCause(loot)] };

  const causes = await meritsOf(inquiry, study);
  if (cost >= THREAT || (cpOf(free.score) + cpOf(best.score) >= THREAT_CP && !('mate' in best.score))) {
    const hasChance = earnedTactic(best) || best.steps[0].victim || causes[0]?.type === 'defence';
    return { type: hasChance ? 'escape' : 'threat', study, causes };
  }
  if (isBluff) return { type: cost < CALM ? 'calm' : 'unclear', study, causes, bluff: bluffOf(taken) };
  return { type: cost < CALM && !taken && !whole ? 'calm' : 'unclear', study, causes };
}
