/** The sentence or two that a player reads after a move. */
import { clampedCp, flipScore } from '../../chess/score.ts';
import { capitalised } from '../../chess/text.ts';
import type { BaitClaim, Claim, PointClaim, TacticClaim } from '../claim.ts';
import { isError, isMated, markOf } from '../judge.ts';
import type { Finding } from '../select/examine.ts';
import type { Study } from '../select/study.ts';
import { type Step, sanOf } from '../step.ts';
import { salienceOf } from '../strategy/point.ts';
import { isEarned, mateOf } from '../verify/tactic.ts';
import { deedOf, predicateOf, subjectOf } from './claims.ts';
import { lineInWords, type Narrator, sentences } from './narrator.ts';
import { baitInWords } from './tactics.ts';

/** Two merits share a sentence only if both are worth a mention, and the sentence stays this short. */
const SECOND_SALIENCE = 28;
/** A move that had to be made gets credit only for something that stands out. */
const AFTER_REFLEX_SALIENCE = 52;
const JOINED_LENGTH = 88;
/** From here on, a better move is one that was missed, not just a matter of taste. */
const LOUD_SALIENCE = 55;
const WINNING_CP = 300;

/** What a sound move does, to follow its name. */
export function meritsInWords(say: Narrator, [first, second]: readonly Claim[], step: Step): string {
  const main = predicateOf(say, first, step);
  const isCheckUntold = first.type === 'point' && step.after.isCheck() && !step.victim && !/check|king|draw/.test(main);
  if (isCheckUntold) return `gives check${main.includes(' and ') ? ',' : ''} and ${main}`;
  if (first.type !== 'point' || second?.type !== 'point' || say.isSimple) return main;
  const isReflex = ['recaptures', 'meets-check'].includes(first.point.theme);
  if (salienceOf(second.point) < (isReflex ? AFTER_REFLEX_SALIENCE : SECOND_SALIENCE) || /[,:]| and /.test(main))
    return main;
  const trial = predicateOf(say.aside(), second, step);
  const isShort = main.length + trial.length <= JOINED_LENGTH && !/:|, and /.test(trial);
  const isEcho =
    main.split(' ')[0] === trial.split(' ')[0] ||
    first.point.men.some(({ square }) =>
      [...second.point.men.map((man) => man.square), ...second.point.squares].includes(square),
    );
  if (!isShort || isEcho) return main;
  const also = predicateOf(say, second, step);
  // A capture is told first, as it happens first.
  return ['captures', 'takes-dearer', 'trades'].includes(second.point.theme)
    ? `${also} and ${main}`
    : `${main}${also.includes(' and ') ? ',' : ''} and ${also}`;
}

/** A deed without the detail after its colon. */
export const briefly = (deed: string): string => deed.split(':')[0];

function betterInWords(say: Narrator, claim: TacticClaim | PointClaim): string {
  return `${say.move(subjectOf(claim))} was ${say.vary('better', 'stronger')}: it ${briefly(deedOf(say, claim))}.`;
}

function baitSentence(say: Narrator, { tactic }: BaitClaim): string {
  return `${capitalised(baitInWords(say, tactic).replace(`${sanOf(tactic.steps[0])} `, 'it '))}.`;
}

const isOtherTaker = (played: Step, better: Step): boolean =>
  !!played.victim && played.to === better.to && played.from !== better.from;

/** What a move does, where it does not stop a forced mate. */
function inVain(say: Narrator, deed: string, { steps: [step, ...rest], score }: Study): string {
  const moves = mateOf(rest, flipScore(score))?.moves;
  if (moves === undefined) return `${deed}, but mate is still coming`;
  const end = moves === 1 ? `${say.move(rest[0])} can follow` : `${say.side(step.them)} can force mate in ${moves}`;
  return `${deed}, but ${end}`;
}

function errorInWords(say: Narrator, { verdict, played, best, claims, bait }: Finding): string {
  const [step] = played.steps;
  const move = sanOf(step) + markOf(verdict);
  const [first] = claims;
  const name = `${verdict === 'inaccuracy' ? 'an' : 'a'} ${verdict}`;
  if (!first) {
    const line = best.steps.slice(0, say.isSimple ? 1 : 4);
    return `${move} is ${name}. ${say.move(line[0])} was stronger${line.length > 1 ? `, with ${lineInWords(line.slice(1))} to follow` : ''}.`;
  }
  if (bait) return `${move} ${briefly(predicateOf(say, first, step))}. ${baitSentence(say, bait)}`;
  if (
    first.type !== 'book' &&
    first.type !== 'bait' &&
    first.about === 'better' &&
    !subjectOf(first).after.isCheckmate() &&
    isOtherTaker(step, subjectOf(first))
  ) {
    const isBare = first.type === 'point' && first.point.theme === 'recaptures';
    return `${move} takes with the wrong piece. ${isBare ? `${say.move(subjectOf(first))} was better.` : betterInWords(say, first)}`;
  }
  if (
    first.type === 'point' &&
    first.about === 'better' &&
    salienceOf(first.point) < LOUD_SALIENCE &&
    !deedOf(say.aside(), first).includes(':')
  )
    return `${move} is ${name}. ${betterInWords(say, first)}`;
  const cause = `${move} ${predicateOf(say, first, step)}.`;
  const missed = claims.find((claim) => claim.about === 'better');
  if (
    missed === first ||
    (first.type === 'tactic' && (say.isSimple || cause.length > JOINED_LENGTH || missed?.type !== 'tactic'))
  )
    return cause;
  const isTellable = missed?.type === 'point' || (missed?.type === 'tactic' && isEarned(missed.tactic));
  if (isTellable && !say.isSimple) return `${cause} ${betterInWords(say, missed)}`;
  return `${cause} ${say.move(best.steps[0])} was ${say.vary('better', 'stronger')}.`;
}

export function bookInWords(say: Narrator, [book, ...merits]: readonly Claim[], step: Step): string {
  const idea = book.type === 'book' && book.isNew && book.opening?.idea;
  if (idea || merits.length === 0) return sentences(`${sanOf(step)} ${predicateOf(say, book, step)}.`, idea);
  const [move, deed] = [sanOf(step), meritsInWords(say, merits, step)];
  return say.vary(
    `${move} is a book move: it ${deed}.`,
    `${move} ${deed}. This is still book.`,
    `${move} follows the book: it ${deed}.`,
  );
}

/** A move that costs little only because the game is decided is neither praised nor scolded. */
function asideInWords(say: Narrator, { played, best, claims }: Finding): string {
  const [step] = played.steps;
  const [claim] = claims;
  const move = sanOf(step);
  if (claim?.type === 'point') {
    const deed = predicateOf(say, claim, step);
    return `${move} ${isMated(played.score) ? inVain(say, deed, played) : deed}.`;
  }
  if (clampedCp(played.score) < WINNING_CP) {
    const tougher = say.move(best.steps[0]);
    return say.vary(
      `${move} makes a hard position harder. ${tougher} resisted more.`,
      `The game was hard before ${move}, though ${tougher} put up more of a fight.`,
    );
  }
  if (claim) return `${move} is still winning, but it ${predicateOf(say, claim, step)}.`;
  return `${move} keeps a winning position, though ${say.move(best.steps[0])} was stronger.`;
}

function soundInWords(say: Narrator, { verdict, played, claims }: Finding): string {
  const [step] = played.steps;
  const move = sanOf(step);
  if (verdict === 'forced' && claims[0]?.type !== 'tactic') return `${move} is the only legal move.`;
  if (claims.length === 0 && isMated(played.score)) return `${move} does not escape the mate that is coming.`;
  if (claims.length === 0)
    return `${move} ${verdict === 'best' ? 'is the best move here' : say.vary('is a reasonable move', 'is playable')}.`;
  if (isMated(played.score)) {
    const capture = claims.find((claim) => claim.type === 'point' && claim.point.theme === 'captures');
    return `${move} ${inVain(say, predicateOf(say, capture ?? claims[0], step), played)}.`;
  }
  const bait = claims.slice(1).find((claim) => claim.type === 'bait');
  if (!bait) return `${move} ${meritsInWords(say, claims, step)}.`;
  return `${move} ${briefly(predicateOf(say, claims[0], step))}. ${baitSentence(say, bait)}`;
}

export function commentOn(say: Narrator, finding: Finding): string {
  const { verdict, usual, isAside } = finding;
  if (verdict === 'book') return bookInWords(say, finding.claims, finding.played.steps[0]);
  const tell = isError(verdict) ? errorInWords : isAside ? asideInWords : soundInWords;
  const comment = tell(say, finding);
  if (!usual) return comment;
  if (comment.includes(`misses ${sanOf(usual)},`) && !comment.includes('. '))
    return `${comment} That was the book move.`;
  if (comment.includes('. ')) return `${comment} ${sanOf(finding.played.steps[0])} leaves the book.`;
  return `${comment} It leaves the book, which goes on with ${sanOf(usual)}.`;
}
