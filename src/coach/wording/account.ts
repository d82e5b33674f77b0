import type { Claim } from '../claim.ts';
import { isError } from '../judge.ts';
import type { Finding } from '../select/examine.ts';
import { sanOf } from '../step.ts';
import { deedOf, predicateOf } from './claims.ts';
import { briefly, commentOn } from './comment.ts';
import { lineInWords, type Narrator, sentences } from './narrator.ts';

/** The longer answer to "why": the comment, the claims that it left out, the better move and the line expected. */
export function accountOf(say: Narrator, finding: Finding, forBest: readonly Claim[]): string {
  const { verdict, played, best, claims } = finding;
  const [step] = played.steps;
  const comment = commentOn(say, finding);
  const squaresOf = (claim: Claim): number[] =>
    claim.type === 'point' ? claim.point.men.map(({ square }) => square) : [];
  const isEcho = (claim: Claim, nth: number): boolean =>
    claims
      .slice(0, nth)
      .flatMap(squaresOf)
      .some((square) => squaresOf(claim).includes(square));
  const further = claims
    .filter((claim, nth) => !isEcho(claim, nth))
    .filter(
      (claim) =>
        (claim.type === 'tactic' || claim.type === 'point') &&
        claim.about !== 'better' &&
        !comment.includes(deedOf(say.aside(), claim)),
    )
    .map((claim) => predicateOf(say, claim, step))
    .filter((predicate) => !comment.includes(predicate))
    .map((predicate, nth) => (nth === 0 ? `It also ${predicate}.` : `And it ${predicate}.`));
  const [merit] = forBest;
  const isNamed = comment.includes(`${sanOf(best.steps[0])} was`) || claims[0]?.about === 'better';
  const why =
    merit?.type === 'tactic' || merit?.type === 'point'
      ? `: it ${briefly(deedOf(isNamed ? say.aside() : say, merit))}`
      : '';
  const better = isError(verdict) && !isNamed && `${say.move(best.steps[0])} was better${why}.`;
  const line = (isError(verdict) ? best : played).steps.slice(0, say.isSimple ? 4 : 6);
  return sentences(comment, ...further, better, line.length > 1 && `Best play goes ${lineInWords(line)}.`);
}
