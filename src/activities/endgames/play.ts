/** A drill's game, move by move, and the words for how it stands. */

import type { Message } from '../../app/view.ts';
import { lineInWords, moveLabel } from '../../chess/notation/numbered.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { outcomeInWords, outcomeOf } from '../../chess/rules/outcome.ts';
import { colorName, roleName, roleOf } from '../../chess/rules/piece.ts';
import { counted } from '../../chess/text.ts';
import { type Referee, SAFE_HALFMOVES } from './referee.ts';
import type { Round } from './round.ts';

/** A draw is held once it has lasted this many moves. */
export const MOVES_TO_HOLD = 20;

/** What came of one of the player's moves. */
export interface Verdict {
  /** Whether the goal could still be reached after it. Undefined where that is not certain. */
  readonly holds?: boolean;
  /** For the move that let it slip: one that is known to have kept it. */
  readonly better?: Move;
  readonly reply?: Move;
  readonly isOver: boolean;
}

export interface Play {
  readonly round: Round;
  readonly game: Game;
  /** One for each of the player's moves that has been answered. */
  readonly verdicts: readonly Verdict[];
}

/** The number, from 0, of the player's first move after which the goal was out of reach. Otherwise -1. */
export const slipOf = ({ verdicts }: Play): number => verdicts.findIndex(({ holds }) => holds === false);
export const isOver = ({ verdicts }: Play): boolean => verdicts.at(-1)?.isOver ?? false;
export const isPassed = (play: Play): boolean => isOver(play) && slipOf(play) < 0;

/** The number of the player's first move that may have let the goal slip. */
function firstDoubtOf(play: Play): number {
  return play.verdicts.slice(0, slipOf(play)).findLastIndex(({ holds }) => holds === true) + 1;
}

/** How many of the player's moves `retry` keeps. Undefined while the goal has not slipped. */
export function retryPointOf(play: Play): number | undefined {
  const slip = slipOf(play);
  if (slip < 0) return undefined;
  return play.verdicts[slip].better === undefined ? firstDoubtOf(play) : slip;
}

async function betterMove(referee: Referee, before: Game): Promise<Move | undefined> {
  if (before.position.halfmoves > SAFE_HALFMOVES) return undefined;
  const move = await referee.bestMove(before);
  return (await referee.holds(before.play(move))) ? move : undefined;
}

/** `play.game` ends with the player's move. */
async function verdictOn(referee: Referee, play: Play): Promise<Verdict> {
  const { round, game, verdicts } = play;
  const holds = await referee.holds(game);
  const isSlip = holds === false && slipOf(play) < 0;
  const better = isSlip ? await betterMove(referee, game.upTo(game.moves.length - 1)) : undefined;
  const isHeld = round.goal === 'draw' && holds === true && verdicts.length + 1 >= MOVES_TO_HOLD;
  if (outcomeOf(game) || isHeld) return { holds, better, isOver: true };
  const reply = await referee.bestMove(game);
  const after = game.play(reply);
  if (!outcomeOf(after)) return { holds, better, reply, isOver: referee.isSettled(after, holds) };
  return { holds: await referee.holds(after), better, reply, isOver: true };
}

/** Plays the player's move, and Master's reply if the game goes on. */
export async function playOn(referee: Referee, play: Play, move: Move): Promise<Play> {
  const game = play.game.play(move);
  const verdict = await verdictOn(referee, { ...play, game });
  const { reply } = verdict;
  return {
    round: play.round,
    game: reply === undefined ? game : game.play(reply),
    verdicts: [...play.verdicts, verdict],
  };
}

export function goalInWords({ start, goal, isToMate, toWin = 'Make a queen, and keep her.' }: Round): Message {
  const heading = `${colorName(start.turn)} to move and ${isToMate ? 'mate' : goal}`;
  if (isToMate) return { heading, text: 'You have fifty moves.' };
  return {
    heading,
    text: goal === 'win' ? toWin : `Hold for ${MOVES_TO_HOLD} moves, or until it is a plain draw.`,
  };
}

function causeOfSlip({ round, game }: Play, ply: number): string {
  const [after, answered] = [game.upTo(ply + 1), game.upTo(Math.min(ply + 2, game.moves.length))];
  const outcome = outcomeOf(answered);
  if (after.position.isStalemate()) return 'It is stalemate: no legal move, and no check.';
  if (outcome?.cause === 'fifty-moves') return 'Fifty moves have gone by without a capture or a pawn move.';
  const reply = game.moves.length > ply + 1 ? moveLabel(game, ply + 1) : undefined;
  if (outcome?.cause === 'repetition')
    return `${reply ? `With ${reply} the` : 'The'} position stands for the third time.`;
  const victim = reply && after.position.victimOf(game.moves[ply + 1]);
  const taking = victim ? `, which takes your ${roleName(roleOf(victim))},` : '';
  if (!reply) return '';
  return `After ${reply}${taking} ${round.goal === 'win' ? 'no win can be forced' : 'Master can force a win'}.`;
}

export function slipInWords(play: Play): Message | undefined {
  const { round, game, verdicts } = play;
  const slip = slipOf(play);
  if (slip < 0) return undefined;
  const [ply, doubt] = [2 * slip, firstDoubtOf(play)];
  const [before, move] = [game.positions[ply], moveLabel(game, ply)];
  const { better } = verdicts[slip];
  // This late, the fifty moves may have put the win out of reach some moves ago.
  if (round.goal === 'win' && before.halfmoves > SAFE_HALFMOVES) {
    return { heading: `The win is gone after ${move}`, text: causeOfSlip(play, ply), tone: 'bad' };
  }
  const kept = better === undefined ? '' : `${lineInWords(before, [better])} would have kept it.`;
  const when = kept || doubt === slip ? `with ${move}` : `between ${moveLabel(game, 2 * doubt)} and ${move}`;
  return {
    heading: `The ${round.goal} slipped ${when}`,
    text: `${causeOfSlip(play, ply)} ${kept}`.trim(),
    tone: 'bad',
  };
}

export function endInWords(play: Play): Message | undefined {
  if (!isOver(play)) return undefined;
  const { round, game, verdicts } = play;
  const outcome = outcomeOf(game);
  const isWon = (verdicts.at(-1)?.holds ?? false) === (round.goal === 'win');
  const moves = counted(verdicts.length, 'move');
  let text = isWon ? 'Master is winning, with far more material.' : 'There is no win left in this position.';
  if (outcome) text = `${outcomeInWords(outcome)}, after ${moves}.`;
  else if (round.goal === 'win' && isWon) text = `After ${moves} you are far ahead, and the position is won.`;
  else if (round.goal === 'draw' && !isWon) text = `After ${moves} Master still has no way to win.`;
  return isPassed(play) ? { heading: 'Well played', text, tone: 'good' } : { text };
}
