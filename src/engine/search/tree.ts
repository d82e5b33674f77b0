import type { Board } from '../../chess/rules/board.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { countMoves } from '../../chess/rules/movegen.ts';
import { arrivalOf, correctionOf, TRAIL, TRAIL_START } from './history.ts';
import { MovePicker } from './move-picker.ts';
import { SEARCH_BOARD as board } from './search-board.ts';
import type { Table } from './table.ts';
import { MAX_PLY, NO_VALUE } from './value.ts';

/** Whether a player fails to think of `move`, `ply` plies from the root. Never asked in check. */
export type Oversight = (board: Board, move: Move, ply: number) => boolean;

/** Nodes between two looks at the clock and the stop flag: a millisecond or two. */
const POLL_NODES = 512;
const PLIES = MAX_PLY + 2;

/** The state of one search as it walks the tree. */
export class Tree {
  /** Two to a ply: a singular search runs at the ply of the node that asked for it. */
  readonly pickers = Array.from({ length: 2 * PLIES }, () => new MovePicker());
  /** By ply: the corrected evaluation, or `NO_VALUE` in check. */
  readonly standing = new Int32Array(PLIES);
  /** By ply: the move that a singular search leaves out. */
  readonly excluded = new Int32Array(PLIES);
  nodes = 0;
  rootDepth = 0;
  /** The deepest ply reached. */
  reach = 0;
  isStopped = false;
  /** The board's depth just after the latest null move: no repetition reaches back past it. */
  nullDepth = 0;
  /** No null move before this ply, while one is being verified. */
  nullFromPly = 0;
  hasQuiescence = true;
  overlooks: Oversight | null = null;
  /** Row `ply` is the best line from that ply: its length, then its moves. */
  private readonly lines = new Int32Array(PLIES * PLIES);
  private nextPoll = 0;
  private poll: (nodes: number) => number = () => 0;

  constructor(public table: Table) {}

  /** `poll` says how many more nodes may be searched at most. */
  plant(game: Game, poll: (nodes: number) => number): void {
    // No position before the last capture or pawn move can come again.
    const first = Math.max(0, game.moves.length - game.position.halfmoves - 1);
    board.copyFrom(game.positions[first].toBoard());
    for (const move of game.moves.slice(first)) board.make(move);
    this.excluded.fill(0);
    this.standing.fill(NO_VALUE);
    this.nodes = 0;
    this.nextPoll = 0;
    this.poll = poll;
    this.isStopped = false;
    this.nullDepth = 0;
    this.nullFromPly = 0;
  }

  make(ply: number, move: Move): void {
    TRAIL[ply + TRAIL_START] = arrivalOf(board, move);
    board.make(move);
    if (++this.nodes >= this.nextPoll) this.checkBudget();
  }

  /** One repetition is enough after the root, as what could be forced once can be again. */
  isDraw(ply: number): boolean {
    if (board.halfmoves < 4) return false;
    if (board.halfmoves >= 100) return !board.inCheck() || countMoves(board) > 0;
    const farthest = Math.min(board.halfmoves, board.depth - this.nullDepth);
    let hasStoodBefore = false;
    for (let back = 4; back <= farthest; back += 2) {
      if (!board.repeats(back)) continue;
      if (back < ply || hasStoodBefore) return true;
      hasStoodBefore = true;
    }
    return false;
  }

  /** An evaluation as the search leans on it: corrected by experience, and fading toward the fiftieth move. */
  adjusted(evaluation: number): number {
    // A dead draw stays one.
    if (evaluation === 0) return 0;
    return (Math.imul(evaluation + correctionOf(board), 256 - board.halfmoves) / 256) | 0;
  }

  clearLine(ply: number): void {
    this.lines[ply * PLIES] = 0;
  }

  /** The best line at `ply` is now `move`, followed by the best line of the next ply. */
  extendLine(ply: number, move: Move): void {
    const lines = this.lines;
    const row = ply * PLIES;
    const length = lines[row + PLIES];
    lines[row] = length + 1;
    lines[row + 1] = move;
    for (let at = 1; at <= length; at++) lines[row + 1 + at] = lines[row + PLIES + at];
  }

  lineAt(ply: number): Move[] {
    return [...this.lines.subarray(ply * PLIES + 1, ply * PLIES + 1 + this.lines[ply * PLIES])];
  }

  private checkBudget(): void {
    const allowed = this.poll(this.nodes);
    this.isStopped = allowed <= 0;
    this.nextPoll = this.nodes + (Math.max(0, Math.min(POLL_NODES, allowed)) | 0);
  }
}
