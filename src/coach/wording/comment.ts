/** The sentence or two that a player reads after a move. */
import { clampedCp } from '../../engine/score.ts';
import type { Claim, PointClaim, TacticClaim } from '../claim.ts';
import { isError, markOf } from '../judge.ts';
import type { Finding } from '../select/examine.ts';
import { type Step, sanOf } from '../step.ts';
import { salienceOf } from '../strategy/point.ts';
import { deedOf, predicateOf, subjectOf } from './claims.ts';
import { lineInWords, type Narrator, sentences } from './narrator.ts';

/** Two merits share a sentence only if both are worth a mention, and the sentence stays this short. */
const SECOND_SALIENCE = 28;
const JOINED_LENGTH = 84;
const WINNING_CP = 300;

/** What a sound move does, to follow its name. */
export function meritsInWords(say: Narrator, [first, second]: readonly Claim[], step: Step): string {
  const main = predicateOf(say, first, step);
  if (first.type !== 'point' || second?.type !== 'point' || say.isSimple) return main;
  if (salienceOf(second.point) < SECOND_SALIENCE || /[,:]| and /.test(main)) return main;
  const trial = predicateOf(say.aside(), second, step);
  const isShort = main.length + trial.length <= JOINED_LENGTH && !/:| and /.test(trial);
  const isEcho = second.point.men.some((man) => first.point.men.some(({ square }) => square === man.square));
  return isShort && !isEcho ? `${main} and ${predicateOf(say, second, step)}` : main;
}

/** A deed without the detail after its colon. */
export const briefly = (deed: string): string => deed.split(':')[0];

function betterInWords(say: Narrator, claim: TacticClaim | PointClaim): string {
  return `${say.move(subjectOf(claim))} was ${say.vary('better', 'stronger')}: it ${briefly(deedOf(say, claim))}.`;
}

function errorInWords(say: Narrator, { verdict, played, best, claims }: Finding): string {
  const [step] = played.steps;
  const move = sanOf(step) + markOf(verdict);
  const [first] = claims;
  const name = `${verdict === 'inaccuracy' ? 'an' : 'a'} ${verdict}`;
  if (!first) {
    const line = best.steps.slice(0, say.isSimple ? 1 : 4);
    return `${move} is ${name}. ${say.move(line[0])} was stronger${line.length > 1 ? `: ${lineInWords(line)}` : ''}.`;
  }
  if (first.type === 'point' && first.about === 'better' && !deedOf(say.aside(), first).includes(':'))
    return `${move} is ${name}. ${betterInWords(say, first)}`;
  const cause = `${move} ${predicateOf(say, first, step)}.`;
  const missed = claims.find((claim) => claim.about === 'better');
  if (
    missed === first ||
    (first.type === 'tactic' && (say.isSimple || cause.length > JOINED_LENGTH || missed?.type !== 'tactic'))
  )
    return cause;
  if (missed && missed.type !== 'book' && !say.isSimple) return `${cause} ${betterInWords(say, missed)}`;
  return `${cause} ${say.move(best.steps[0])} was ${say.vary('better', 'stronger')}.`;
}

export function bookInWords(say: Narrator, [book, ...merits]: readonly Claim[], step: Step): string {
  const idea = book.type === 'book' && book.isNew && book.opening?.idea;
  if (idea || merits.length === 0) return sentences(`${sanOf(step)} ${predicateOf(say, book, step)}.`, idea);
  return `${sanOf(step)} is a book move: it ${meritsInWords(say, merits, step)}.`;
}

/** A move that costs little only because the game is decided is neither praised nor scolded. */
function asideInWords(say: Narrator, { played, claims }: Finding): string {
  const [step] = played.steps;
  const [claim] = claims;
  if (clampedCp(played.score) < WINNING_CP) return `${sanOf(step)} changes little in a hard position.`;
  return `${sanOf(step)} is still winning${claim ? `, but it ${predicateOf(say, claim, step)}` : ''}.`;
}

function soundInWords(say: Narrator, { verdict, played, claims }: Finding): string {
  const [step] = played.steps;
  const move = sanOf(step);
  if (verdict === 'forced' && claims[0]?.type !== 'tactic') return `${move} is the only legal move.`;
  if (claims.length > 0) return `${move} ${meritsInWords(say, claims, step)}.`;
  return verdict === 'best' ? `${move} is the best move here.` : `${move} is a reasonable move.`;
}

export function commentOn(say: Narrator, finding: Finding): string {
  const { verdict, usual, isAside } = finding;
  if (verdict === 'book') return bookInWords(say, finding.claims, finding.played.steps[0]);
  const tell = isError(verdict) ? errorInWords : isAside ? asideInWords : soundInWords;
  return sentences(tell(say, finding), usual && `It leaves the book, where ${sanOf(usual)} is usual.`);
}
