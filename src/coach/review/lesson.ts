import { COLORS, type Color, colorName } from '../../chess/rules/piece.ts';
import { counted, listInWords } from '../../chess/text.ts';
import type { Explanation } from '../explanation.ts';
import { isError } from '../judge.ts';
import { type Kind, titleOf } from '../kinds.ts';
import { sum } from './accuracy.ts';
import { adviceOn } from './advice.ts';
import { causeOf } from './moments.ts';
import { moverOf, type Review } from './review.ts';

const MOST_MOVES_NAMED = 4;

const costOf = (errors: readonly Explanation[]): number => sum(errors.map(({ loss }) => loss));

const errorsOf = ({ moves }: Review, color: Color): Explanation[] =>
  moves.filter((move) => moverOf(move) === color && isError(move.verdict));

function atMoves(errors: readonly Explanation[]): string {
  const numbers = errors.map(({ position }) => String(position.fullmoves));
  if (numbers.length > MOST_MOVES_NAMED) return `on ${numbers.length} moves`;
  return `at move${numbers.length > 1 ? 's' : ''} ${listInWords(numbers)}`;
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
const pupilOf = (review: Review, you?: Color): Color =>
  you ?? COLORS.toSorted((a, b) => costOf(errorsOf(review, b)) - costOf(errorsOf(review, a)))[0];

/** The motif or principle that `lessonOf` is about, if any. */
export function lessonKindOf(review: Review, you?: Color): Kind | undefined {
  const errors = errorsOf(review, pupilOf(review, you));
  return errors.length > 0 ? costliest(errors).kind : undefined;
}

/** Two sentences. */
export function lessonOf(review: Review, you?: Color): string {
  const color = pupilOf(review, you);
  const all = errorsOf(review, color);
  if (all.length === 0) {
    const moves = counted(review.moves.filter((move) => moverOf(move) === color).length, 'move');
    if (you === undefined)
      return 'The coach found no error by either side. Step through the game to see what each move was for.';
    return `The coach found no error in your ${moves}. Step through the game to see what each one achieved.`;
  }
  const { kind, errors } = costliest(all);
  const who = you === undefined ? colorName(color) : 'you';
  if (!kind)
    return `The move that cost ${who} most came ${atMoves(errors)}. Play out the better line there, and compare where the two lead.`;
  return `The theme that cost ${who} most was "${titleOf(kind).toLowerCase()}", ${atMoves(errors)}. ${adviceOn(kind)}`;
}
