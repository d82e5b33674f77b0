import { bookMoves } from '../../book/book.ts';
import type { Game } from '../../chess/rules/game.ts';
import { capitalised } from '../../chess/text.ts';
import type { Claim } from '../claim.ts';
import type { Hints, Voice } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { ideaOf, type Kind } from '../kinds.ts';
import { examine } from '../select/examine.ts';
import type { Step } from '../step.ts';
import { moverOf } from '../strategy/features.ts';
import { isWin, type Tactic } from '../verify/tactic.ts';
import { kindOf } from '../wording/causes.ts';
import { topicOf } from '../wording/claims.ts';
import { commentOn } from '../wording/comment.ts';
import { Narrator } from '../wording/narrator.ts';
import { leadMotif } from '../wording/tactics.ts';

/** Where a kind's own idea is a definition, and would not help to find a move. */
const NUDGES: Partial<Record<Kind, string>> = {
  opposition: 'Think about the kings: when they stand face to face, the one that has to move gives way.',
  zugzwang: 'Look for a move after which the other side would rather not move at all.',
  material: 'Look at what can be taken.',
  threat: 'Look for a move that makes a threat.',
  defence: 'Look at what is under attack, and how to keep it safe.',
  trade: 'An even trade is the simplest way forward.',
  tactics: 'Look at the pins on the board: one can be made or broken.',
  promotion: 'Look at the pawn nearest to queening.',
  draw: 'A draw is the most that this position offers.',
};

function tacticIdea(tactic: Tactic): string {
  if (!isWin(tactic)) {
    const length = tactic.moves === undefined ? 'a forced mate' : `a mate in ${tactic.moves}`;
    return `There is ${length}. ${tactic.steps[0].after.isCheck() ? 'Look at every check.' : 'It does not start with a check.'}`;
  }
  const motif = leadMotif(tactic);
  if (tactic.gain.promoted) return 'A pawn can get through to the last rank: count the moves.';
  return `There is material to win. ${motif ? ideaOf(motif.kind) : 'Look at every check, capture and threat.'}`;
}

function ideaFor(claims: readonly Claim[], step: Step): string {
  const claim = claims.find(({ type }) => type !== 'book');
  if (claim?.type === 'tactic') return tacticIdea(claim.tactic);
  if (step.before.isCheck()) return 'There are three ways out of check: take, block or move. Compare them.';
  if (!claim) return 'Look for a move that leaves nothing of yours loose.';
  return NUDGES[kindOf(claim)] ?? ideaOf(kindOf(claim));
}

/** The ladder leads to the book's main move, or else to the move that the coach judges all others by. */
export async function hintsFor(inquiry: Inquiry, game: Game, voice: Voice): Promise<Hints> {
  const move = bookMoves(game.position)[0]?.move ?? (await inquiry.best(game)).moves[0];
  const finding = await examine(inquiry, game, move);
  const [step] = finding.played.steps;
  const [pointer, teller] = [new Narrator(voice, game.position), new Narrator(voice, game.position)];
  teller.squares([step.from, step.to]);
  return {
    move,
    steps: [
      { text: ideaFor(finding.claims, step), squares: [] },
      pointer.remark(`${capitalised(pointer.man(moverOf(step)))} is the one to move.`),
      teller.remark(commentOn(teller, finding), topicOf(finding.claims[0])),
    ],
  };
}
