import { isError } from '../judge.ts';
import type { Finding } from '../select/examine.ts';
import { predicateOf } from './claims.ts';
import { commentOn } from './comment.ts';
import { type Narrator, sentences } from './narrator.ts';
import { faultsTold, meritsTold } from './told.ts';

const MAX_FURTHER = 2;
const LINE_PLIES = 6;

/** The longer answer to "why": the comment, the claims that it left out, and the line expected. */
export function accountOf(say: Narrator, finding: Finding): string {
  const { verdict, played, best, claims, isSlack } = finding;
  const isFault = isError(verdict) || isSlack;
  const told = isFault ? Object.values(faultsTold(claims)) : meritsTold(claims);
  const further = claims
    .filter((claim) => !told.includes(claim) && claim.about !== 'better')
    .filter(({ type }) => !['book', 'bait', 'alternative', 'idea'].includes(type))
    .slice(0, MAX_FURTHER)
    .map((claim, nth) => `${nth === 0 ? 'It also' : 'And it'} ${predicateOf(say, claim, played.steps[0])}.`);
  const line = (isFault ? best : played).steps.slice(0, LINE_PLIES);
  return sentences(
    commentOn(say, finding),
    ...further,
    line.length > 1 && !say.isInWords && `Best play goes ${say.line(line)}.`,
  );
}
