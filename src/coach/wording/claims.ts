/** Claims as they are said of the move played, and as the reasons that callers get. */
import { capitalised } from '../../chess/text.ts';
import { type Claim, type ClaimOf, subjectOf } from '../claim.ts';
import type { Reason, Voice } from '../explanation.ts';
import type { Kind } from '../kinds.ts';
import { movesOf, type Step } from '../step.ts';
import { gainOf } from '../verify/gain.ts';
import { isWin, proofOf } from '../verify/tactic.ts';
import { deedOf, kindOf, pointOf } from './causes.ts';
import { Narrator, sentences } from './narrator.ts';
import { allowsMove, baitInWords, kindsOf, mateWithLine, motifClause, punishmentInWords } from './tactics.ts';

const OUTCOME_PLIES = 6;

/** ", which takes the open d-file". A capture in words has said what it does. */
export function whichInWords(say: Narrator, claim: Claim): string {
  const isSaid = say.isInWords && claim.type === 'capture' && claim.way !== 'offers';
  return isSaid ? '' : `, which ${deedOf(say, claim, subjectOf(claim))}`;
}

/** The better move and what it does: "Rd1, which takes the open d-file". */
export const betterInWords = (say: Narrator, claim: Claim): string =>
  say.move(claim.steps[0]) + whichInWords(say, claim);

export const missesMove = (say: Narrator, better: Step): string =>
  `misses ${say.isInWords ? 'the chance ' : ''}${say.intention(better)}`;

/** What the claim says of the move `played`, to follow its name. */
export function predicateOf(say: Narrator, claim: Claim, played: Step): string {
  if (claim.type === 'tactic' && claim.about === 'reply') return punishmentInWords(say, played, claim.tactic);
  if (claim.about === 'better') {
    if (claim.type === 'tactic' && !isWin(claim.tactic)) return `misses ${mateWithLine(say, claim.tactic)}`;
    return missesMove(say, claim.steps[0]) + whichInWords(say, claim);
  }
  return claim.steps.length === 1
    ? deedOf(say, claim, played)
    : `${allowsMove(say, claim.steps[1])}${whichInWords(say, claim)}`;
}

/** The kind of the claim's first reason. */
export const topicOf = (claim?: Claim): Kind | undefined => claim && kindOf(claim);

function stakesOf({ about, tactic }: ClaimOf<'tactic'>, line: readonly Step[]): Pick<Reason, 'material' | 'mate'> {
  const sign = about === 'reply' ? -1 : 1;
  if (!isWin(tactic)) return tactic.moves === undefined ? {} : { mate: sign * tactic.moves };
  const material = gainOf(line, line[0].us).points;
  return tactic.gain.atRest && sign * material > 0 ? { material } : {};
}

/** The moves that bear the claim out, from the one that its cause is about. */
function evidenceOf(claim: Claim): readonly Step[] {
  if (claim.type === 'tactic') return proofOf(claim.tactic);
  if (claim.type === 'bait') return claim.tactic.steps;
  if (claim.type === 'idea') return claim.idea.steps;
  if (claim.type === 'feature') return claim.change.steps;
  if (claim.type === 'outcome') return claim.line.slice(0, OUTCOME_PLIES);
  if (claim.type === 'chased') return [...claim.steps, claim.by];
  return claim.type === 'draw' || claim.type === 'sacrifice' || claim.type === 'count' || claim.type === 'sequel'
    ? claim.line
    : [subjectOf(claim)];
}

/** One reason for the claim, and for a combination one more for each further motif in it. */
export function reasonsOf(claim: Claim, played: Step, voice: Voice): Reason[] {
  const line = [...claim.steps.slice(0, -1), ...evidenceOf(claim)];
  const reason = (kind: Kind, tell: (say: Narrator) => string): Reason => {
    const say = new Narrator(voice, played.before);
    return { kind, about: claim.about, ...say.remark(tell(say)), line: movesOf(line) };
  };
  const main = (say: Narrator): string =>
    sentences(`${say.move(played)} ${predicateOf(say, claim, played)}.`, pointOf(say, claim));
  if (claim.type === 'bait') {
    // Its line is not best play, so it claims no material and no mate.
    const kinds = kindsOf(claim.tactic).filter((kind) => !['wins-material', 'hanging-piece'].includes(kind));
    return kinds.map((kind) => reason(kind, (say) => `${baitInWords(say, claim.tactic, kind)}.`));
  }
  if (claim.type !== 'tactic') return [reason(kindOf(claim), main)];
  const { steps, motifs } = claim.tactic;
  return kindsOf(claim.tactic).map((kind, nth) => {
    const motif = nth > 0 ? motifs.find((found) => found.kind === kind) : undefined;
    const tell = (say: Narrator): string => {
      if (!motif) return main(say);
      const clause = motifClause(say, steps, motif);
      return `${motif.ply > 0 ? capitalised(clause) : clause}.`;
    };
    return { ...reason(kind, tell), ...stakesOf(claim, line) };
  });
}
