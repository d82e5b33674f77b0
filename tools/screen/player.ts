/** A player who sits at a terminal with White, and knows only what the screen shows. */
import { startPosition } from '../../src/chess/notation/fen.ts';
import { makeSan, parseSan } from '../../src/chess/notation/san.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { fromSquare, landingSquare, type Move } from '../../src/chess/rules/move.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { WHITE } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { fileOf, rankOf, type Square, squareAt } from '../../src/chess/rules/square.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { KEYS } from './keys.ts';
import type { PtyTerminal } from './pty-terminal.ts';

export interface Ending {
  readonly moves: readonly string[];
  /** As the screen gives it. */
  readonly result: string;
}

const EFFORT = { nodes: 5000 };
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

function recklessMove(position: Position): Move {
  const rated = position.legalMoves().map((move) => ({ move, rating: recklessness(position, move) }));
  return rated.reduce((best, next) => (next.rating > best.rating ? next : best)).move;
}

function arrows(from: Square, to: Square): string {
  const along = (steps: number, forward: string, back: string): string =>
    (steps > 0 ? forward : back).repeat(Math.abs(steps));
  return along(fileOf(to) - fileOf(from), KEYS.right, KEYS.left) + along(rankOf(to) - rankOf(from), KEYS.up, KEYS.down);
}

/**
 * Plays to the end, typing the odd moves and making the even ones with the cursor. It does its best for `soundMoves`
 * moves, and from then on tries to be mated.
 */
export async function playGame(terminal: PtyTerminal, soundMoves: number): Promise<Ending> {
  const searcher = new Searcher();
  const moves: string[] = [];
  let game = Game.from(startPosition());
  let cursor = squareAt(4, 1);
  await terminal.until('to move');
  while (!outcomeOf(game)) {
    const { position } = game;
    const isSound = position.fullmoves <= soundMoves;
    const move = isSound ? searcher.search({ game, limits: EFFORT }).lines[0].moves[0] : recklessMove(position);
    const san = makeSan(position, move);
    if (position.fullmoves % 2 === 1 || san.includes('=')) terminal.type(san + KEYS.enter);
    else {
      const [from, to] = [fromSquare(move), landingSquare(move)];
      terminal.type(`${arrows(cursor, from)} ${arrows(from, to)}${KEYS.enter}`);
      cursor = to;
    }
    moves.push(san);
    game = game.play(move);
    if (outcomeOf(game)) break;
    const answered = new RegExp(`│ +${position.fullmoves}\\. \\S+ +([^\\s│┃?!]+)[?! ]`);
    const reply = (): Move | undefined => parseSan(game.position, answered.exec(terminal.text)?.[1] ?? '');
    await terminal.until(() => reply() !== undefined);
    moves.push(makeSan(game.position, reply() as Move));
    game = game.play(reply() as Move);
  }
  await terminal.until(() => RESULT.test(terminal.text) && terminal.text.includes('Rematch'));
  return { moves, result: RESULT.exec(terminal.text)?.[0].trim() ?? '' };
}
