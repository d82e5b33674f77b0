/** Claims as sentences, and as the reasons that callers get. */
import { capitalised } from '../../chess/text.ts';
import type { BookClaim, Claim, PointClaim, TacticClaim } from '../claim.ts';
import type { Reason, Voice } from '../explanation.ts';
import type { Kind } from '../kinds.ts';
import { movesOf, type Step, sanOf } from '../step.ts';
import { kindOf } from '../strategy/point.ts';
import { gainOf } from '../verify/gain.ts';
import { isWin, proofOf, type Tactic } from '../verify/tactic.ts';
import { Narrator } from './narrator.ts';
import { pointInWords } from './points.ts';
import { baitInWords, leadMotif, mateWithLine, motifClause, punishmentInWords, tacticInWords } from './tactics.ts';

function bookInWords({ opening, isNew }: BookClaim): string {
  if (!opening) return 'is a book move';
  const name = opening.name.replace(': ', ', ');
  return isNew ? `is the ${name}` : `is a book move in the ${name.split(',')[0]}`;
}

/** The move that a claim's predicate is about. */
export function subjectOf(claim: TacticClaim | PointClaim): Step {
  return claim.type === 'tactic' ? claim.tactic.steps[0] : claim.steps[claim.steps.length - 1];
}

/** What the claim's own move does: for `better`, the better move. */
export function deedOf(say: Narrator, claim: TacticClaim | PointClaim): string {
  return claim.type === 'tactic' ? tacticInWords(say, claim.tactic) : pointInWords(say, claim.point, subjectOf(claim));
}

/** What the claim says of the move `played`, to follow its name. */
export function predicateOf(say: Narrator, claim: Claim, played: Step): string {
  if (claim.type === 'book') return bookInWords(claim);
  if (claim.type === 'bait') return `can't safely be taken: ${baitInWords(say, claim.tactic)}`;
  if (claim.type === 'tactic' && claim.about === 'reply') return punishmentInWords(say, played, claim.tactic);
  if (claim.type === 'tactic' && claim.about === 'better' && !isWin(claim.tactic)) {
    return `misses ${mateWithLine(say, claim.tactic)}`;
  }
  const isOwn =
    claim.about === 'move' || (claim.about === 'reply' && claim.type === 'point' && claim.steps.length === 1);
  if (isOwn) return deedOf(say, claim);
  return `${claim.about === 'better' ? 'misses' : 'allows'} ${say.move(subjectOf(claim))}, which ${deedOf(say, claim)}`;
}

/** Motifs that are only the means to a mate come after it. */
export function kindsOf(tactic: Tactic): Kind[] {
  const kinds = tactic.motifs.map(({ kind }) => kind);
  if (isWin(tactic)) return leadMotif(tactic) ? kinds : ['wins-material', ...kinds];
  const patterns = kinds.filter((kind) => kind.endsWith('-mate'));
  return [...patterns, 'mate', ...kinds.filter((kind) => !patterns.includes(kind))];
}

/** The kind of the claim's first reason. */
export function topicOf(claim?: Claim): Kind | undefined {
  if (!claim || claim.type === 'book') return claim?.type;
  return claim.type === 'point' ? kindOf(claim.point) : kindsOf(claim.tactic)[0];
}

function stakesOf({ about, tactic }: TacticClaim, line: readonly Step[]): Pick<Reason, 'material' | 'mate'> {
  const sign = about === 'reply' ? -1 : 1;
  if (!isWin(tactic)) return tactic.moves === undefined ? {} : { mate: sign * tactic.moves };
  const material = gainOf(line, line[0].us).points;
  return tactic.gain.atRest && sign * material > 0 ? { material } : {};
}

function lineOf(claim: Claim, played: Step): readonly Step[] {
  if (claim.type === 'book') return [played];
  if (claim.type === 'bait') return claim.tactic.steps;
  if (claim.type === 'tactic') return [...(claim.about === 'reply' ? [played] : []), ...proofOf(claim.tactic)];
  const { steps, point } = claim;
  const goesOn = point.steps[0]?.move === steps.at(-1)?.move && point.steps[0]?.before === steps.at(-1)?.before;
  return goesOn ? [...steps.slice(0, -1), ...point.steps] : steps;
}

/** One reason for the claim, and for a combination one more for each further motif in it. */
export function reasonsOf(claim: Claim, played: Step, voice: Voice): Reason[] {
  const line = lineOf(claim, played);
  const reason = (kind: Kind, tell: (say: Narrator) => string): Reason => {
    const say = new Narrator(voice, played.before);
    return { kind, about: claim.about, ...say.remark(`${tell(say)}.`), line: movesOf(line) };
  };
  const main = (say: Narrator): string => `${sanOf(played)} ${predicateOf(say, claim, played)}`;
  if (claim.type === 'bait') {
    // Its line is not best play, so it claims no material and no mate.
    const kinds = kindsOf(claim.tactic).filter((kind) => !['wins-material', 'hanging-piece'].includes(kind));
    return kinds.map((kind) => reason(kind, (say) => baitInWords(say, claim.tactic, kind).replace(/^if /, 'If ')));
  }
  if (claim.type !== 'tactic') return [reason(claim.type === 'book' ? 'book' : kindOf(claim.point), main)];
  const { steps, motifs } = claim.tactic;
  return kindsOf(claim.tactic).map((kind, nth) => {
    const motif = motifs.find((found) => found.kind === kind);
    const detail = (say: Narrator): string => {
      const clause = motif && motifClause(say, steps, motif);
      return !clause ? main(say) : motif.ply > 0 ? capitalised(clause) : clause;
    };
    return { ...reason(kind, nth === 0 ? main : detail), ...stakesOf(claim, line) };
  });
}
