import { bookMoves } from '../../book/book.ts';
import type { Game } from '../../chess/rules/game.ts';
import { capitalised } from '../../chess/text.ts';
import type { Hints, Voice } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { examine } from '../select/examine.ts';
import { manAt } from '../step.ts';
import { topicOf } from '../wording/claims.ts';
import { commentOn } from '../wording/comment.ts';
import { Narrator } from '../wording/narrator.ts';
import { shownLine } from './lines.ts';
import { nudgeToward } from './wording/nudges.ts';

/**
 * The ladder leads to the book's main move, or else to the move that the coach judges all others by. Its first
 * step is made from the same claims as its last, so it is true of that move.
 */
export async function hintsFor(inquiry: Inquiry, game: Game, voice: Voice): Promise<Hints> {
  const move = bookMoves(game.position)[0]?.move ?? (await inquiry.best(game)).moves[0];
  const finding = await examine(inquiry, game, move);
  const [step] = finding.played.steps;
  const [nudger, pointer, teller] = [0, 1, 2].map(() => new Narrator(voice, game.position));
  teller.squares([step.from, step.to]);
  return {
    move,
    line: shownLine(finding.played.steps),
    steps: [
      nudger.remark(nudgeToward(nudger, finding)),
      pointer.remark(`${capitalised(pointer.man(manAt(step.before, step.from)))} is the one to move.`),
      { ...teller.remark(commentOn(teller, finding), topicOf(finding.claims[0])), advises: move },
    ],
  };
}
