import { COLORS, type Color, colorName, opposite } from '../../chess/rules/piece.ts';
import { counted, listInWords } from '../../chess/text.ts';
import type { Explanation } from '../explanation.ts';
import { isError } from '../judge.ts';
import type { Kind } from '../kinds.ts';
import { numberInWords } from '../wording/material.ts';
import { sum } from './accuracy.ts';
import { adviceOn, adviceOnMissing } from './advice.ts';
import { faultInWords } from './faults.ts';
import { causeOf, faultOf } from './moments.ts';
import { moverOf, type Review } from './review.ts';

const costOf = (errors: readonly Explanation[]): number => sum(errors.map(({ loss }) => loss));

const errorsOf = ({ moves }: Review, color: Color): Explanation[] =>
  moves.filter((move) => moverOf(move) === color && isError(move.verdict));

const TIMES = ['', '', 'Twice', 'Three times', 'Four times'];

/** "Twice, on moves 12 and 18,". */
function howOften(errors: readonly Explanation[]): string {
  if (errors.length >= TIMES.length) return `On ${numberInWords(errors.length)} moves`;
  return `${TIMES[errors.length]}, on moves ${listInWords(errors.map(({ position }) => String(position.fullmoves)))},`;
}

/** The errors that share the costliest cause, which may be no known one. */
function costliest(errors: readonly Explanation[]): { kind?: Kind; errors: Explanation[] } {
  const groups = [...new Set(errors.map(causeOf))].map((kind) => {
    const same = errors.filter((error) => causeOf(error) === kind);
    return { kind, errors: kind ? same : same.sort((a, b) => b.loss - a.loss).slice(0, 1) };
  });
  return groups.sort((a, b) => costOf(b.errors) - costOf(a.errors))[0];
}

/** The player, or if neither side is theirs, the side that went more wrong. */
export const pupilOf = (review: Review, you?: Color): Color =>
  you ?? COLORS.toSorted((a, b) => costOf(errorsOf(review, b)) - costOf(errorsOf(review, a)))[0];

/** The motif or principle that `lessonOf` is about, if any. */
export function lessonKindOf(review: Review, you?: Color): Kind | undefined {
  const errors = errorsOf(review, pupilOf(review, you));
  return errors.length > 0 ? costliest(errors).kind : undefined;
}

const lowered = (sentence: string): string => sentence[0].toLowerCase() + sentence.slice(1);

/** One sentence, from what this game's errors have in common. `hurried` are those made with little time left. */
export function lessonOf(review: Review, you?: Color, hurried: readonly Explanation[] = []): string {
  const color = pupilOf(review, you);
  const [all, who] = [errorsOf(review, color), you === undefined ? colorName(color) : 'you'];
  if (all.length === 0) {
    const others = errorsOf(review, opposite(color));
    const theirs = others.length > 0 ? costliest(others) : undefined;
    if (theirs?.kind)
      return `The coach found no error of yours, so learn from ${colorName(opposite(color))}'s on move ${theirs.errors[0].position.fullmoves}: ${lowered(adviceOn(theirs.kind))}`;
    const whose =
      you === undefined
        ? 'by either side'
        : `in your ${counted(review.moves.filter((move) => moverOf(move) === color).length, 'move')}`;
    return `The coach found no error ${whose}, so step through the game to see what each move was for.`;
  }
  const late = all.filter((error) => hurried.includes(error));
  if (late.length >= 2 && costOf(late) > costOf(all) / 2)
    return `${howOften(late)} ${who} went wrong with little time left: play the early moves faster, and keep time for the end.`;
  const { kind, errors } = costliest(all);
  const move = `move ${errors[0].position.fullmoves}`;
  const from = `The lesson${you === undefined ? ` for ${who}` : ''} is in ${move}`;
  if (!kind) return `${from}: play out the better line there, and compare where the two lead.`;
  const isMissed = (error: Explanation): boolean => faultOf(error)?.about === 'better';
  const advice = lowered(errors.every(isMissed) ? adviceOnMissing(kind) : adviceOn(kind));
  if (errors.length === 1) return `${from}: ${advice}`;
  const faults = [...new Set(errors.map((error) => faultInWords(kind, isMissed(error))))];
  return `${howOften(errors)} ${who} ${listInWords(faults, 'or')}: ${advice}`;
}
