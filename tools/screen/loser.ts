/** A player who sits at a terminal with White, knows only what the screen shows, and tries to be mated. */
import { startPosition } from '../../src/engine/notation/fen.ts';
import { makeSan, parseSan } from '../../src/engine/notation/san.ts';
import { fromSquare, landingSquare, type Move } from '../../src/engine/rules/move.ts';
import { WHITE } from '../../src/engine/rules/piece.ts';
import type { Position } from '../../src/engine/rules/position.ts';
import { fileOf, rankOf, type Square, squareAt } from '../../src/engine/rules/square.ts';
import { KEYS } from './keys.ts';
import type { PtyTerminal } from './pty-terminal.ts';

export interface Ending {
  readonly moves: readonly string[];
  /** As the screen gives it. */
  readonly result: string;
}

const RESULT = /(?:1-0|0-1|1\/2-1\/2)\s[A-Z].*/;

/** Most of all a move that allows mate, and otherwise one that bares the king or marches it up the board. */
function recklessness(position: Position, move: Move): number {
  const after = position.play(move);
  const replies = after.legalMoves().map((reply) => after.play(reply));
  const count = (holds: (reply: Position) => boolean): number => replies.filter(holds).length;
  const mates = count((reply) => reply.isCheckmate());
  return (
    100 * mates +
    5 * rankOf(after.kingOf(WHITE)) +
    count((reply) => reply.isCheck()) +
    Number(/^(f3|g4)$/.test(makeSan(position, move)))
  );
}

function arrows(from: Square, to: Square): string {
  const along = (steps: number, forward: string, back: string): string =>
    (steps > 0 ? forward : back).repeat(Math.abs(steps));
  return along(fileOf(to) - fileOf(from), KEYS.right, KEYS.left) + along(rankOf(to) - rankOf(from), KEYS.up, KEYS.down);
}

/** Plays to the end, typing the odd moves and making the even ones with the cursor. */
export async function playToLose(terminal: PtyTerminal): Promise<Ending> {
  const moves: string[] = [];
  let position = startPosition();
  let cursor = squareAt(4, 1);
  await terminal.until('to move');
  while (position.legalMoves().length > 0 && !terminal.text.includes('Game over')) {
    const rated = position.legalMoves().map((move) => ({ move, rating: recklessness(position, move) }));
    const { move } = rated.reduce((best, next) => (next.rating > best.rating ? next : best));
    const san = makeSan(position, move);
    if (position.fullmoves % 2 === 1 || san.includes('=')) terminal.type(san + KEYS.enter);
    else {
      const [from, to] = [fromSquare(move), landingSquare(move)];
      terminal.type(`${arrows(cursor, from)} ${arrows(from, to)}${KEYS.enter}`);
      cursor = to;
    }
    const answered = new RegExp(`│ +${position.fullmoves}\\. \\S+ +([^\\s│┃?!]+)[?! ]`);
    await terminal.until(() => answered.test(terminal.text) || terminal.text.includes('Game over'));
    const reply = answered.exec(terminal.text)?.[1];
    moves.push(san, ...(reply ? [reply] : []));
    position = position.play(move);
    if (reply) position = position.play(parseSan(position, reply) as Move);
  }
  await terminal.until(() => RESULT.test(terminal.text) && terminal.text.includes('Rematch'));
  return { moves, result: RESULT.exec(terminal.text)?.[0].trim() ?? '' };
}
