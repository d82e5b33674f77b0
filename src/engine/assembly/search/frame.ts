import { Move, NO_MOVE } from '../../../chess/assembly/move';
import { MoveList } from '../../../chess/assembly/movegen';
import { reserve } from '../thread-memory';
import { Threats } from './threats';
import { MAX_PLY, NO_VALUE } from './value';

/** Frames before the root, so that a look at the moves before needs no check. */
const EARLIER = 4;
const FRAMES = EARLIER + MAX_PLY + 3;
const THREATS_AT = 32;
const LINE_AT = THREATS_AT + offsetof<Threats>();
const FRAME_BYTES = LINE_AT + 4 * (MAX_PLY + 2);

/** What the search keeps for one ply. Frames stand in a row in memory, as boards do. */
@unmanaged
export class Frame {
  ply: i32;
  /** The corrected evaluation, or `NO_VALUE` in check. */
  standing: i32;
  /** The move that a singular search leaves out. */
  excluded: Move;
  /** The last quiet move that refuted here. */
  killer: Move;
  /** The piece and landing square of the move being searched: see `arrivalOf`. */
  arrival: i32;
  lineLength: i32;
  /** By how many plies the move being searched was reduced. */
  reduction: i32;
  /** How many nodes of this ply have refuted their move, since the node two plies above began. */
  refutations: i32;

  before(plies: i32): Frame {
    return changetype<Frame>(changetype<usize>(this) - FRAME_BYTES * plies);
  }

  get next(): Frame {
    return this.before(-1);
  }

  /** Found when a picker starts on all moves. */
  get threats(): Threats {
    return changetype<Threats>(changetype<usize>(this) + THREATS_AT);
  }

  /** The best line from here. */
  get line(): MoveList {
    return changetype<MoveList>(changetype<usize>(this) + LINE_AT);
  }

  /** The best line is now `move`, followed by the best line of the next ply. */
  extendLine(move: Move): void {
    const next = this.next;
    this.line[0] = move;
    for (let at = 0; at < next.lineLength; at++) this.line[at + 1] = next.line[at];
    this.lineLength = next.lineLength + 1;
  }
}

export let rootFrame = changetype<Frame>(0);

export function setUpFrames(): void {
  rootFrame = reserve<Frame>(FRAMES * FRAME_BYTES).before(-EARLIER);
}

export function resetFrames(keepsKillers: bool): void {
  for (let ply = -EARLIER; ply < FRAMES - EARLIER; ply++) {
    const frame = rootFrame.before(-ply);
    frame.ply = ply;
    frame.standing = NO_VALUE;
    frame.excluded = NO_MOVE;
    frame.reduction = 0;
    frame.refutations = 0;
    if (!keepsKillers) frame.killer = NO_MOVE;
  }
}
