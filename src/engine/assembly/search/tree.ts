/** The state of one thread's search as it walks the tree. */
import { Board } from '../../../chess/assembly/board';
import { Move } from '../../../chess/assembly/move';
import { ALL_MOVES, generateMoves } from '../../../chess/assembly/movegen';
import { reserve } from '../thread-memory';
import { Frame } from './frame';
import { arrivalOf, correctionOf } from './history';
import { pickerOf } from './move-picker';
import { touchBucket } from './transpositions';

/** Says how many more nodes may be searched at most. */
declare function poll(nodes: f64): f64;

/** Nodes between two looks at the clock and the stop flag: a millisecond or less. */
const POLL_NODES: f64 = 512;

@unmanaged
export class Tree {
  nodes: u64;
  nextPoll: u64;
  rootDepth: i32;
  /** The deepest ply reached. */
  reach: i32;
  /** No null move before this ply, while one is being verified. */
  nullFromPly: i32;
  /** Never read: see `touchBucket`. */
  touched: i32;
  isStopped: bool;
  hasQuiescence: bool;
}

export let tree = changetype<Tree>(0);

export function setUpTree(): void {
  tree = reserve<Tree>(offsetof<Tree>());
}

function checkBudget(): void {
  const allowed = poll(f64(tree.nodes));
  tree.isStopped = allowed <= 0;
  tree.nextPoll = tree.nodes + u64(max(0, min(POLL_NODES, allowed)));
}

/** Plays a move, and counts the node. */
export function descend(board: Board, frame: Frame, move: Move): Board {
  tree.touched = touchBucket(board.likelyKeyAfter(move));
  frame.arrival = arrivalOf(board, move);
  if (++tree.nodes >= tree.nextPoll) checkBudget();
  return board.play(move);
}

/** Uses the frame's list of moves, so not while its picker is at work. */
export function hasLegalMove(board: Board, frame: Frame): bool {
  return generateMoves(board, ALL_MOVES, pickerOf(frame).list) > 0;
}

/** One repetition is enough after the root, as what could be forced once can be again. */
export function isDraw(board: Board, frame: Frame): bool {
  if (board.halfmoves < 4) return false;
  if (board.halfmoves >= 100) return !board.inCheck || hasLegalMove(board, frame);
  const farthest = min(board.halfmoves, board.sincePass);
  let hasStoodBefore = false;
  for (let back = 4; back <= farthest; back += 2) {
    if (board.before(back).key !== board.key) continue;
    if (back < frame.ply || hasStoodBefore) return true;
    hasStoodBefore = true;
  }
  return false;
}

/** An evaluation as the search leans on it: corrected by experience, and fading toward the fiftieth move. */
export function adjusted(board: Board, evaluation: i32): i32 {
  // A dead draw stays one.
  if (evaluation === 0) return 0;
  return ((evaluation + correctionOf(board)) * (256 - board.halfmoves)) / 256;
}
