/** Hints, refutations and other words that the judges share. */

import { makeSan } from '../../chess/notation/san.ts';
import { fromSquare, landingSquare, type Move } from '../../chess/rules/move.ts';
import { roleName, roleOf } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { type Square, squareName } from '../../chess/rules/square.ts';
import type { Explanation, Reason, Remark } from '../../coach/explanation.ts';
import type { Exercise, Ruling } from './exercise.ts';

/** "the knight on f3". */
export const pieceOn = (position: Position, square: Square): string =>
  `the ${roleName(roleOf(position.pieceAt(square)))} on ${squareName(square)}`;

export const squaresOfMove = (move: Move): Square[] => [fromSquare(move), landingSquare(move)];

/** The idea, if there is one, then the piece, then the move. */
export function hintsToward(position: Position, move: Move, idea?: string): Remark[] {
  const from = fromSquare(move);
  return [
    ...(idea ? [{ text: idea, squares: [] }] : []),
    { text: `Move ${pieceOn(position, from)}.`, squares: [from] },
    { text: `Play ${makeSan(position, move)}.`, squares: squaresOfMove(move), advises: move },
  ];
}

/** What a wrong try allows, without the reasons that name `answer`. The line stops before `answer` is played. */
export function refutationOf(
  { position, line, reasons }: Explanation,
  answer: Move,
): { readonly line: readonly Move[]; readonly reasons: readonly Reason[] } {
  const san = makeSan(position, answer).replace(/[+#]$/, '');
  const spoiler = line.findIndex((move, ply) => ply % 2 === 0 && move === answer);
  return {
    line: spoiler > 0 ? line.slice(0, spoiler) : line,
    reasons: reasons.filter(({ about, text }) => about === 'reply' && !text.split(/[^\w=-]+/).includes(san)),
  };
}

/** A footer that says only what saving the outcome came to. */
export const savedFooter: Exercise['footer'] = (_, saved) => (saved ? { text: saved, tone: 'quiet' } : undefined);

/** A miss that leaves the board as it was. */
export function wrongTry(heading: string, fault: string, advice?: string, line?: readonly Move[]): Ruling {
  const text = advice ? `${fault} ${advice}` : fault;
  return { messages: [{ heading, text, tone: 'warning' }], fault, line, isMiss: true };
}
