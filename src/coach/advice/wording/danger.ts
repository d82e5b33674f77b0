/** What the other side would do with a free move, in words. */
import { capitalised } from '../../../chess/text.ts';
import { claimsOf, type Measured } from '../../claim.ts';
import { deedOf, pointOf } from '../../wording/causes.ts';
import { meritsInWords } from '../../wording/comment.ts';
import { type Narrator, sentences } from '../../wording/narrator.ts';
import { refutationInWords, threatInWords } from '../../wording/tactics.ts';
import type { Danger } from '../danger.ts';
import { outlookInWords } from './standing.ts';

/** Beside a gain of material, a combination's name says more than the count. */
export function mainCause(causes: readonly Measured[]): Measured | undefined {
  const [first] = causes;
  const named = causes.find((cause) => cause.type === 'idea' && cause.size >= first.size);
  return named ?? first;
}

/** ", which takes the open d-file", or nothing. */
function whichDoes(say: Narrator, { study: { steps }, causes }: Danger): string {
  const main = mainCause(causes);
  if (!main) return '';
  const isWhole = main.type === 'tactic' || main.type === 'idea';
  return `, which ${isWhole ? deedOf(say, main, steps[0]) : meritsInWords(say, claimsOf(causes, 'move', steps.slice(0, 1)), steps[0])}`;
}

function threatened(say: Narrator, danger: Danger): string {
  const { steps, score } = danger.study;
  const [step, ...rest] = steps;
  const main = mainCause(danger.causes);
  const threat = `${capitalised(say.does(step.us, 'threaten'))} ${say.intention(step)}${whichDoes(say, danger)}.`;
  if (main?.type === 'tactic' || main?.type === 'idea') return sentences(threat, pointOf(say, main));
  const sequel = say.isInWords || rest.length < 2 ? 'Then' : `After ${say.line(rest.slice(0, 4))},`;
  return `${threat} ${sequel} ${outlookInWords(say, score, step.us, 'would')}.`;
}

function bluffInWords(say: Narrator, { capture, refutation }: NonNullable<Danger['bluff']>): string {
  const target = capitalised(say.man(capture.victim ?? capture.man));
  const fate = refutation ? `would ${refutationInWords(say, refutation)}` : `would not pay for ${say.side(capture.us)}`;
  return `${target} is attacked, but ${say.move(capture)} ${fate}.`;
}

export function dangerInWords(say: Narrator, danger: Danger): string {
  const { type, study, bluff } = danger;
  if (type === 'threat') return threatened(say, danger);
  const [step] = study.steps;
  const would = `${say.side(step.us)} would ${say.isInWords ? 'like' : 'play'} ${say.intention(step)}${whichDoes(say, danger)}`;
  if (type === 'escape')
    return `With a free move ${would}. So ${say.whose(step.them)} own chance is now: look at every capture and check.`;
  const idea = bluff?.refutation ? bluffInWords(say, bluff) : `With a free move ${would}.`;
  return sentences(type === 'calm' && 'Nothing is under direct threat.', idea);
}

/** A threat in a phrase, to follow "threatens": "Nc7+, with a fork that wins a rook". */
export function threatInBrief(say: Narrator, danger: Danger): string {
  const main = mainCause(danger.causes);
  if (main?.type === 'tactic') return threatInWords(say, main.tactic, 'intention');
  return `${say.intention(danger.study.steps[0])}${main?.type === 'idea' ? whichDoes(say, danger) : ''}`;
}
