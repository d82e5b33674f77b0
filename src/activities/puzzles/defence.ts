/** What is said of a puzzle that is to be held. All of it comes from lines that Stockfish has confirmed. */

import { capitalised } from '../../chess/text.ts';
import type { Remark, Voice } from '../../coach/explanation.ts';
import { stepsOf } from '../../coach/step.ts';
import { Narrator, sentences } from '../../coach/wording/narrator.ts';
import { refutationInWords, threatInWords } from '../../coach/wording/tactics.ts';
import type { Tactics } from './puzzle.ts';
import { failureOf, threatOf } from './tactic.ts';

/** "White threatens Qxh7#." Undefined if the danger is no plain threat. */
function threatSentence(say: Narrator, tactics: Tactics, ...verb: [string, string]): string | undefined {
  const threat = threatOf(tactics);
  return threat && `${capitalised(say.does(threat.steps[0].us, ...verb))} ${threatInWords(say, threat, 'intention')}.`;
}

/** The first hint of a defence. */
export function dangerOf(tactics: Tactics, voice: Voice): string {
  const threat = threatSentence(new Narrator(voice, tactics.game.position), tactics, 'threaten', 'threatens');
  return threat ?? 'Only one move holds. Before you choose, look for the best reply to each.';
}

/** The threat, the move that holds with what it does, and why the natural move does not. */
export function defenceOf(tactics: Tactics, voice: Voice, deed?: string): Remark {
  const { position } = tactics.game;
  const say = new Narrator(voice, position);
  const [first] = stepsOf(position, tactics.solution);
  const { tried, punishment } = failureOf(tactics) ?? {};
  const threat = threatSentence(say, tactics, 'threatened', 'threatened');
  const isThreatAgain = punishment?.steps[0].move === threatOf(tactics)?.steps[0].move && threat;
  const fate = punishment ? (isThreatAgain ? 'not stop it' : refutationInWords(say, punishment)) : 'lose the ending';
  const holds = `Only ${say.move(first)} holds${deed ? `: it ${deed}` : ''}.`;
  return say.remark(sentences(threat, holds, tried && `${say.move(tried)} would ${fate}.`));
}
