import { bookMoves, openingOf } from '../../book/book.ts';
import { pick, seededRandom } from '../../chess/random.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Choice, ChoiceRequest } from './choice.ts';

/** A move from the book, main lines more often than side lines. */
export function chooseFromBook({ game, seed, only }: ChoiceRequest, playsRiskyOpenings: boolean): Choice | undefined {
  const tickets = bookMoves(game.position)
    .filter(({ move, isRisky }) => (playsRiskyOpenings || !isRisky) && (only?.includes(move) ?? true))
    .flatMap(({ move, weight }) => new Array<Move>(weight).fill(move));
  if (tickets.length === 0) return undefined;
  const move = pick(seededRandom(seed, game.moves.length), tickets);
  return { move, line: [move], score: { cp: 0 }, book: openingOf(game.play(move)), depth: 0, nodes: 0 };
}
