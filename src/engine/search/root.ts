/** The first ply of the search, where every move is tried and each keeps its own line. */

import { type Move, NO_MOVE } from '../../chess/rules/move.ts';
import type { CompiledSearch } from './core.ts';
import { INFINITE, MATING, MAX_PLY } from './value.ts';

export const MAX_DEPTH = MAX_PLY - 20;
const ASPIRATION_FROM_DEPTH = 5;
const ASPIRATION_CP = 20;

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
export function rootMoves(
  tree: CompiledSearch,
  only: readonly Move[] | undefined,
  bonusOf: (move: Move) => number,
): RootMove[] {
  const moves: RootMove[] = [];
  for (let move = tree.nextFirstMove(); move !== NO_MOVE; move = tree.nextFirstMove()) {
    if (only && !only.includes(move)) continue;
    moves.push({ move, bonus: tree.worthOfMove(move) + Math.round(bonusOf(move)), value: 0, line: [move], nodes: 0 });
  }
  const seen = moves.filter(({ move }) => !tree.overlooksFirstMove(move));
  return seen.length > 0 ? seen : moves;
}

const shifted = (value: number, bonus: number): number =>
  Math.abs(value) >= MATING ? value : Math.max(1 - MATING, Math.min(MATING - 1, value + bonus));

/** Searches `moves` from `first` on within a window, and brings each move that beats alpha to that place. */
function searchWindow(
  tree: CompiledSearch,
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
    const nodesBefore = tree.nodes();
    const { move, bonus } = candidate;
    const found = tree.valueOfMove(move, at - first + 1, depth, shifted(alpha, -bonus), shifted(beta, -bonus));
    const value = shifted(found, bonus);
    candidate.nodes += tree.nodes() - nodesBefore;
    if (tree.isStopped()) break;
    best = Math.max(best, value);
    if (value <= alpha) continue;
    // A move that bursts the window keeps its whole line from before, unless it is new at the top.
    if (value < beta || at > first) {
      candidate.value = value;
      candidate.line = Array.from({ length: tree.lineLength() }, (_, ply) => tree.lineMove(ply));
    }
    moves.splice(first, 0, ...moves.splice(at, 1));
    alpha = value;
  }
  return best;
}

/** Finds the best of `moves` from `first` on, starting with a narrow window around its last value. */
function searchRoot(tree: CompiledSearch, moves: RootMove[], first: number, depth: number): void {
  const expected = moves[first].value;
  let margin =
    depth >= ASPIRATION_FROM_DEPTH && Math.abs(expected) < MATING
      ? ASPIRATION_CP + (Math.abs(expected) >> 4)
      : 2 * INFINITE;
  let alpha = Math.max(-INFINITE, expected - margin);
  let beta = Math.min(INFINITE, expected + margin);
  for (let bursts = 0; ; margin += margin >> 1) {
    const value = searchWindow(tree, moves, first, depth - Math.min(bursts, 3), alpha, beta);
    if (tree.isStopped() || (value > alpha && value < beta)) return;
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

/** One iteration: brings the `wanted` best moves to the front, in order. */
export function deepen(tree: CompiledSearch, moves: RootMove[], wanted: number, depth: number): void {
  tree.startIteration(depth);
  for (let first = 0; first < wanted && !tree.isStopped(); first++) searchRoot(tree, moves, first, depth);
  moves.unshift(...moves.splice(0, wanted).sort((a, b) => b.value - a.value));
}
