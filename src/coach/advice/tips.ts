/** A word before the move: the threat, or the principle that applies. Never the move itself. */

import type { Game } from '../../chess/rules/game.ts';
import { winPercent } from '../../chess/score.ts';
import { capitalised } from '../../chess/text.ts';
import type { Tip, Voice } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMated } from '../judge.ts';
import { earnedTactic, studyOf } from '../select/study.ts';
import { isForcing, isRecapture, type Step } from '../step.ts';
import { isWin, type Tactic } from '../verify/tactic.ts';
import { Narrator } from '../wording/narrator.ts';
import { aimsOf, tradingAim } from './plan/aims.ts';
import { type Aim, outlookOf } from './plan/outlook.ts';
import { aimInWords } from './wording/aims.ts';

/** How many other tips must come between two alike, for those that stay urgent. Principles are given once. */
const URGENT_GAP = 2;
/** Below this Win%, principles are beside the point. */
const LOST = 7;

function threatTip(say: Narrator, threat: Tactic): Tip | undefined {
  const [step] = threat.steps;
  const opponent = capitalised(say.does(step.us, 'threaten'));
  const tip = (key: string, text: string): Tip => ({ kind: 'threat', key: `threat ${key}`, ...say.remark(text) });
  if (!isWin(threat)) {
    if (threat.steps.length > 5 || threat.moves === undefined) return undefined;
    return tip(
      'mate',
      `${opponent} mate${threat.moves > 1 ? ', starting' : ''} ${say.isInWords ? 'by' : 'with'} ${say.move(step)}.`,
    );
  }
  if (step.victim && threat.gain.won.includes(step.victim.role)) {
    const victim = say.man(step.victim);
    return tip(String(step.to), say.vary(`${opponent} to take ${victim}.`, `Watch out: ${victim} is under attack.`));
  }
  const isClear = threat.gain.points >= 2 && threat.motifs.some(({ ply }) => ply === 0);
  return isClear ? tip(String(step.to), `${opponent} ${say.intention(step)}. See what it would do.`) : undefined;
}

function chanceTip(say: Narrator, tactic: Tactic): Tip | undefined {
  if (isWin(tactic) ? tactic.gain.points < 2 : tactic.steps.length > 5 || tactic.moves === undefined) return undefined;
  const text = say.vary(
    'There is a chance here: look at every check, capture and threat.',
    'Take your time: there is something to find here.',
  );
  return { kind: 'tactics', key: 'chance', ...say.remark(text) };
}

/** Whether following the advice to the letter would be playing the best move, or a piece is named for it. */
const givesAway = ({ steps, type }: Aim, best: Step): boolean =>
  steps.includes(best) && (steps.length === 1 || ['push', 'outpost', 'regroup'].includes(type));

export async function tipFor(
  inquiry: Inquiry,
  game: Game,
  given: readonly string[],
  voice: Voice,
): Promise<Tip | undefined> {
  const { position } = game;
  const say = new Narrator(voice, position);
  const best = studyOf(game, await inquiry.best(game));
  const [step] = best.steps;
  if (position.isCheck() || isMated(best.score) || isRecapture(step, best.prior)) return undefined;
  const [tactic, threat] = [earnedTactic(best), await inquiry.threat(game)];
  if (tactic || threat) {
    const urgent = (tactic && chanceTip(say, tactic)) ?? (threat && threatTip(say, threat));
    return urgent && !given.slice(-URGENT_GAP).includes(urgent.key) ? urgent : undefined;
  }
  if (isForcing(step) || winPercent(best.score) < LOST) return undefined;
  const outlook = outlookOf(best);
  const aim = [...aimsOf([outlook]), tradingAim(outlook)].find(
    (found) => found && !given.includes(found.type) && !givesAway(found, step),
  );
  return (
    aim && { kind: aim.kind, key: aim.type, ...say.remark(`${capitalised(aimInWords(say, outlook, aim, false))}.`) }
  );
}
