/** What the other side would do with a free move, in words. */
import { capitalised } from '../../../chess/text.ts';
import { claimsOf } from '../../claim.ts';
import { pointOf } from '../../wording/causes.ts';
import { meritsInWords } from '../../wording/clauses.ts';
import { type Narrator, sentences } from '../../wording/narrator.ts';
import { refutationInWords, threatInWords } from '../../wording/tactics.ts';
import { meritsTold } from '../../wording/told.ts';
import type { Danger } from '../danger.ts';
import { outlookInWords } from './standing.ts';

/** "Rd1, which takes the open d-file". A deed that has a "which" of its own follows a colon. */
export function withDeed(move: string, deed: string | false): string {
  if (!deed) return move;
  return deed.includes('which') && !deed.includes(':') ? `${move}: it ${deed}` : `${move}, which ${deed}`;
}

function deedInWords(say: Narrator, { study, causes, forked, sequel }: Danger): string {
  const [step] = study.steps;
  if (sequel) {
    const deed = meritsInWords(say, claimsOf(sequel.causes, 'move', [sequel.step]), sequel.step);
    return `${say.intention(step)} and then ${withDeed(say.intention(sequel.step), deed)}`;
  }
  const claims = claimsOf(causes, 'move', [step]);
  const deeds = [
    meritsTold(claims).length > 0 && meritsInWords(say, claims, step),
    forked && `${say.term('forks', 'attacks both')} ${say.men(forked)}`,
  ];
  return withDeed(say.intention(step), deeds.filter(Boolean).join(', and '));
}

function threatened(say: Narrator, danger: Danger): string {
  const { steps, score } = danger.study;
  const [[step, ...rest], [main]] = [steps, danger.causes];
  const threatens = capitalised(say.does(step.us, 'threaten'));
  if (main?.type === 'tactic' && step.after.isCheckmate())
    return `${threatens} ${threatInWords(say, main.tactic, 'intention')}${say.isInWords ? '' : ', checkmate'}.`;
  const threat = `${threatens} ${deedInWords(say, danger)}.`;
  if (main?.type === 'tactic' || main?.type === 'idea') return sentences(threat, pointOf(say, main));
  if (danger.forked) return threat;
  const after =
    say.isInWords || rest.length < 2 || danger.sequel ? 'After that,' : `After ${say.line(rest.slice(0, 4))},`;
  return `${threat} ${after} ${outlookInWords(say, score, step.us, 'would')}.`;
}

function bluffInWords(say: Narrator, { capture, refutation }: NonNullable<Danger['bluff']>): string {
  const target = capitalised(say.man(capture.victim ?? capture.man));
  const fate = refutation ? `would ${refutationInWords(say, refutation)}` : `would not pay for ${say.side(capture.us)}`;
  return `${target} is attacked, but ${say.move(capture)} ${fate}.`;
}

export function dangerInWords(say: Narrator, danger: Danger): string {
  const { type, study, bluff } = danger;
  if (type === 'threat') return threatened(say, danger);
  const calm = type === 'calm' && 'Nothing is under direct threat.';
  if (bluff) return sentences(calm, bluffInWords(say, bluff));
  const [step] = study.steps;
  const isGain = danger.causes[0]?.type === 'tactic';
  const idea = `With a free move ${say.side(step.us)} would ${say.isInWords ? 'like' : 'play'} ${deedInWords(say, danger)}.`;
  if (type !== 'escape')
    return sentences(
      calm || (isGain ? 'Nothing is pressing.' : 'The coach finds no mate or win of material threatened.'),
      idea,
    );
  return `${capitalised(say.whose(step.them))} own chance is the urgent thing: look at every check and capture. ${idea}`;
}

/** A threat in a phrase, to follow "threatens": "Nc7+, with a fork that wins a rook". */
export function threatInBrief(say: Narrator, danger: Danger): string {
  const [main] = danger.causes;
  return main?.type === 'tactic' && !danger.forked
    ? threatInWords(say, main.tactic, 'intention')
    : deedInWords(say, danger);
}
