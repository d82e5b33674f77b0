/** The first ply of the search, where every move is tried and each keeps its own line. */

import { type Move, NO_MOVE } from '../../chess/rules/move.ts';
import { evaluateLastMove } from '../eval/evaluate.ts';
import { reply } from './alpha-beta.ts';
import { lateReduction, PLY } from './margins.ts';
import { isNoisy } from './move-picker.ts';
import { SEARCH_BOARD as board } from './search-board.ts';
import type { Tree } from './tree.ts';
import { INFINITE, MATING } from './value.ts';

const ASPIRATION_FROM_DEPTH = 5;
const ASPIRATION_CP = 18;

export interface RootMove {
  readonly move: Move;
  /** Centipawns added to whatever its line is worth, a mate aside. */
  readonly bonus: number;
  /** From its latest search that ended inside the window. */
  value: number;
  line: Move[];
  nodes: number;
}

/** The moves to search, likeliest first. */
export function rootMoves(tree: Tree, only: readonly Move[] | undefined, bonusOf: (move: Move) => number): RootMove[] {
  const table = tree.table;
  const picker = tree.pickers[0];
  const moves: RootMove[] = [];
  picker.start(0, table.find(0) ? table.move : NO_MOVE, false);
  for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
    if (only && !only.includes(move)) continue;
    board.make(move);
    const history = evaluateLastMove(board);
    board.unmake();
    moves.push({ move, bonus: history + Math.round(bonusOf(move)), value: 0, line: [move], nodes: 0 });
  }
  const seen = moves.filter(({ move }) => board.inCheck() || !tree.overlooks?.(board, move, 0));
  return seen.length > 0 ? seen : moves;
}

const shifted = (value: number, bonus: number): number =>
  Math.abs(value) >= MATING ? value : Math.max(1 - MATING, Math.min(MATING - 1, value + bonus));

function valueOfMove(
  tree: Tree,
  { move, bonus }: RootMove,
  order: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  const low = shifted(alpha, -bonus);
  const isQuiet = !isNoisy(move);
  tree.make(0, move);
  let value = INFINITE;
  if (order > 1) {
    const isLate = order > 3 && depth >= 3 && isQuiet && !board.inCheck();
    const reduction = isLate ? Math.min(depth - 2, Math.max(0, lateReduction(depth, order) - PLY) >> 10) : 0;
    value = reply(tree, 0, depth - 1 - reduction, low, low + 1, true);
    if (value > low && reduction > 0) value = reply(tree, 0, depth - 1, low, low + 1, true);
  }
  if (value > low) {
    tree.clearLine(1);
    value = reply(tree, 0, depth - 1, low, Math.max(low + 2, shifted(beta, -bonus)), false);
  }
  board.unmake();
  return shifted(value, bonus);
}

/** Searches `moves` from `first` on within a window, and brings each move that beats alpha to that place. */
function searchWindow(
  tree: Tree,
  moves: RootMove[],
  first: number,
  depth: number,
  floor: number,
  beta: number,
): number {
  let alpha = floor;
  let best = -INFINITE;
  for (let at = first; at < moves.length && best < beta; at++) {
    const candidate = moves[at];
    const nodesBefore = tree.nodes;
    const value = valueOfMove(tree, candidate, at - first + 1, depth, alpha, beta);
    candidate.nodes += tree.nodes - nodesBefore;
    if (tree.isStopped) break;
    best = Math.max(best, value);
    if (value <= alpha) continue;
    // A move that bursts the window keeps its whole line from before, unless it is new at the top.
    if (value < beta || at > first) {
      candidate.value = value;
      candidate.line = [candidate.move, ...tree.lineAt(1)];
    }
    moves.splice(first, 0, ...moves.splice(at, 1));
    alpha = value;
  }
  return best;
}

/** Finds the best of `moves` from `first` on, starting with a narrow window around its last value. */
export function searchRoot(tree: Tree, moves: RootMove[], first: number, depth: number): void {
  const expected = moves[first].value;
  let margin =
    depth >= ASPIRATION_FROM_DEPTH && Math.abs(expected) < MATING
      ? ASPIRATION_CP + (Math.abs(expected) >> 4)
      : 2 * INFINITE;
  let alpha = Math.max(-INFINITE, expected - margin);
  let beta = Math.min(INFINITE, expected + margin);
  for (let bursts = 0; ; margin += margin >> 1) {
    const value = searchWindow(tree, moves, first, depth - Math.min(bursts, 3), alpha, beta);
    if (tree.isStopped || (value > alpha && value < beta)) return;
    if (value <= alpha) {
      beta = (alpha + beta) >> 1;
      alpha = Math.max(-INFINITE, value - margin);
      bursts = 0;
    } else {
      beta = Math.min(INFINITE, value + margin);
      if (Math.abs(value) < MATING) bursts++;
    }
  }
}
