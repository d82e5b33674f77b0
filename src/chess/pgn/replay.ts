/** Plays a game's tokens on a board, and builds its tree. */

import { movesMatching } from '../notation/match-move.ts';
import { whyNoMove } from '../notation/move-pattern.ts';
import { makeBareSan } from '../notation/san.ts';
import { parseTypedMove } from '../notation/typed-move.ts';
import type { Board } from '../rules/board.ts';
import { type Move, NO_MOVE } from '../rules/move.ts';
import { colorName } from '../rules/piece.ts';
import { Position } from '../rules/position.ts';
import { PgnFault, quoted } from './fault.ts';
import { beyond, LIMITS } from './limits.ts';
import type { Token } from './raw-game.ts';
import type { PgnLine } from './tree.ts';
import { makeOrPass, moveNumberOf } from './turns.ts';
import { readWord, type Word } from './words.ts';

interface DraftMove {
  move: Move;
  nags?: number[];
  comments?: string[];
  variations?: DraftLine[];
}

interface DraftLine {
  comments?: string[];
  moves: DraftMove[];
  commentsAfter?: string[];
}

/** A move such as `bxc3` that both a pawn and a bishop could play. */
export interface Fork {
  readonly line: number;
  readonly isSwapped: boolean;
  /** "12. bxc3", as it was read. */
  readonly reading: string;
}

function appended<T>(list: T[] | undefined, items: readonly T[]): T[] {
  const all = list ?? [];
  for (const item of items) all.push(item);
  return all;
}

function addComments(line: DraftLine, comments: readonly string[]): void {
  const last = line.moves.at(-1);
  const variation = last?.variations?.at(-1);
  if (variation) variation.commentsAfter = appended(variation.commentsAfter, comments);
  else (last ?? line).comments = appended((last ?? line).comments, comments);
}

/** Marks in a line that has no move to put them on. */
function withLooseMarks(line: DraftLine, nags: readonly number[]): DraftLine {
  if (nags.length > 0) addComments(line, [nags.map((nag) => `$${nag}`).join(' ')]);
  return line;
}

function whyUnplayable(board: Board, text: string): string {
  const mover = colorName(board.turn);
  const typed = parseTypedMove(Position.of(board), text);
  const cause =
    typed.kind === 'refused' ? typed.message.slice(0, -1) : `${text} does not say what the pawn promotes to`;
  const impersonal = cause.replace(/your/g, `${mover}'s`).replace('you have', `${mover} has`).replace('you', mover);
  return `${moveNumberOf(board)} ${impersonal}`;
}

export class Replay {
  readonly board: Board;
  readonly forks: Fork[] = [];
  /** The first move whose number is out of step with those before it: moves may be missing there. */
  misnumbered: Token | undefined;
  /** How far the written numbers run ahead of the board's, as they may after a FEN tag. */
  private numberOffset: number | undefined;
  private next = 0;

  /** `swaps` says, for each fork in turn, whether to take the reading that goes against the letter's case. */
  constructor(
    start: Position,
    private readonly tokens: readonly Token[],
    private readonly swaps: readonly boolean[],
  ) {
    this.board = start.toBoard();
  }

  /** Leaves the board at the end of the main line. Throws a `PgnFault`. */
  run(): PgnLine {
    return this.readLine(0);
  }

  private readLine(depth: number): DraftLine {
    const opening = this.tokens[this.next - 1];
    const line: DraftLine = { moves: [] };
    const earlyNags: number[] = [];
    while (this.next < this.tokens.length) {
      const token = this.tokens[this.next++];
      if (token.isComment) addComments(line, [token.text]);
      else if (token.text === '(') this.readVariation(line, token, depth + 1);
      else if (token.text !== ')') this.readMove(line, token, earlyNags);
      else if (depth > 0) return withLooseMarks(line, earlyNags);
      else throw new PgnFault(token.line, 'a ) closes a variation that was never opened');
    }
    if (depth > 0) throw new PgnFault(opening.line, 'a variation opens with ( and is never closed');
    return withLooseMarks(line, earlyNags);
  }

  private readVariation(line: DraftLine, opening: Token, depth: number): void {
    const last = line.moves.at(-1);
    if (!last) throw new PgnFault(opening.line, 'a variation comes before any move that it could replace');
    if (depth > LIMITS.variationDepth) {
      throw new PgnFault(opening.line, `variations are nested ${beyond(LIMITS.variationDepth, 'deep')}`);
    }
    this.board.unmake();
    const variation = this.readLine(depth);
    for (const _ of variation.moves) this.board.unmake();
    makeOrPass(this.board, last.move);
    if (variation.moves.length > 0) last.variations = appended(last.variations, [variation]);
    else if (variation.comments) addComments(line, variation.comments);
  }

  /** Marks that come before a line's first move, as "better is" does, wait in `earlyNags`. */
  private readMove(line: DraftLine, token: Token, earlyNags: number[]): void {
    const word = readWord(token.text);
    if (!word) throw new PgnFault(token.line, `${quoted(token.text)} is not a move: ${whyNoMove(token.text)}`);
    if (word.move !== '') {
      if (line.moves.length === LIMITS.plies) {
        throw new PgnFault(token.line, `the game has ${beyond(LIMITS.plies, 'plies')}`);
      }
      this.checkNumber(token);
      const move = this.resolve(word, token.line);
      makeOrPass(this.board, move);
      line.moves.push(earlyNags.length > 0 ? { move, nags: earlyNags.splice(0) } : { move });
    }
    if (word.nags.length === 0) return;
    const last = line.moves.at(-1);
    if (last) last.nags = appended(last.nags, word.nags);
    else earlyNags.push(...word.nags);
  }

  private checkNumber(token: Token): void {
    if (token.number === undefined) return;
    const offset = token.number - (this.board.gamePly >> 1);
    this.numberOffset ??= offset;
    if (offset !== this.numberOffset) this.misnumbered ??= token;
  }

  private resolve({ move: text, patterns }: Word, line: number): Move {
    const { board } = this;
    if (patterns.length === 0) {
      if (!board.inCheck()) return NO_MOVE;
      throw new PgnFault(line, `${moveNumberOf(board)} ${text} passes the turn while in check`);
    }
    const exact = movesMatching(board, patterns[0]);
    const other = patterns.length > 1 ? movesMatching(board, patterns[1]) : exact;
    const moves = exact.length > 0 ? exact : other;
    if (moves.length !== 1) throw new PgnFault(line, whyUnplayable(board, text));
    if (other.length !== 1 || other[0] === moves[0]) return moves[0];
    const isSwapped = this.swaps[this.forks.length] ?? false;
    const [move] = isSwapped ? other : moves;
    this.forks.push({ line, isSwapped, reading: `${moveNumberOf(board)} ${makeBareSan(board, move)}` });
    return move;
  }
}
