import { Board } from '../../../chess/assembly/board';
import { exchangeGains } from '../../../chess/assembly/exchange';
import { isLegal } from '../../../chess/assembly/legality';
import {
  fromSquare,
  isCastling,
  isPlain,
  isPromotion,
  Move,
  NO_MOVE,
  promotionRole,
  toSquare,
} from '../../../chess/assembly/move';
import { generateMoves, MAX_MOVES, MoveList, NOISY, QUIET } from '../../../chess/assembly/movegen';
import { EMPTY, QUEEN, roleOf } from '../../../chess/assembly/piece';
import { Table } from '../../../chess/assembly/table';
import { reserve } from '../thread-memory';
import { givesDirectCheck } from './direct-check';
import { Frame } from './frame';
import { captureHistory, counterMove, quietHistory } from './history';
import { MAX_PLY } from './value';

const TABLE_MOVE = 0;
const FIND_NOISY = 1;
const GOOD_NOISY = 2;
const KILLER = 3;
const FIND_QUIETS = 4;
const QUIETS = 5;
const BAD_NOISY = 6;

const VICTIM_WORTH = changetype<Table<i32>>(memory.data<i32>([0, 2000, 6500, 6600, 10000, 19000, 0, 0]));
const RELIEF_BONUS = changetype<Table<i32>>(memory.data<i32>([0, 0, 8000, 8000, 12000, 18000, 0, 0]));
const COUNTER_BONUS = 8000;

/** How many of the moves that failed are kept, to be marked down. */
const REMEMBERED = 32;
const LIST_AT = 48;
const FAILED_AT = LIST_AT + 4 * MAX_MOVES;
const PICKER_BYTES = FAILED_AT + 4 * REMEMBERED;

export function isNoisy(board: Board, move: Move): bool {
  return isPlain(move) ? board.pieceAt(toSquare(move)) !== EMPTY : !isCastling(move);
}

/** Hands out a board's moves, likeliest first, and generates each kind only when it is reached. */
@unmanaged
export class MovePicker {
  /** Set it to hear no more of quiet moves. */
  skipsQuiets: bool;
  private wantsOnlyChecks: bool;
  private skipsBadNoisy: bool;
  private stage: i32;
  private tableMove: Move;
  private killer: Move;
  private at: i32;
  private end: i32;
  /** Captures that lose material wait at the front of the list, up to here. */
  private badEnd: i32;
  failures: i32;

  /** A move in the low 16 bits, under its rank. */
  get list(): MoveList {
    return changetype<MoveList>(changetype<usize>(this) + LIST_AT);
  }

  /** The first moves that were searched and did not refute. */
  get failed(): MoveList {
    return changetype<MoveList>(changetype<usize>(this) + FAILED_AT);
  }

  /** `tableMove` need not be legal. */
  start(board: Board, frame: Frame, tableMove: Move, onlyGoodNoisy: bool): void {
    if (!onlyGoodNoisy) frame.threats.find(board);
    this.stage = TABLE_MOVE;
    this.tableMove = tableMove;
    this.killer = NO_MOVE;
    this.skipsQuiets = onlyGoodNoisy;
    this.skipsBadNoisy = onlyGoodNoisy;
    this.wantsOnlyChecks = false;
    this.failures = 0;
  }

  noteFailure(move: Move): void {
    if (this.failures < REMEMBERED) this.failed[this.failures++] = move;
  }

  /** Of the quiet moves still to come, hands out only the direct checks. */
  keepToChecks(board: Board): void {
    if (this.stage === QUIETS && !this.wantsOnlyChecks) this.end = this.gatherChecks(board, this.end);
    this.wantsOnlyChecks = true;
  }

  /** The next legal move, or `NO_MOVE`. */
  next(board: Board, frame: Frame): Move {
    if (this.stage === TABLE_MOVE) {
      this.stage = FIND_NOISY;
      const move = this.tableMove;
      if (move !== NO_MOVE && (!this.skipsQuiets || isNoisy(board, move)) && isLegal(board, move)) return move;
    }
    if (this.stage === FIND_NOISY) this.findNoisy(board);
    while (this.stage === GOOD_NOISY && this.at < this.end) {
      const move = this.takeBest();
      if (move === this.tableMove) continue;
      if (exchangeGains(board, move, 0) && (!isPromotion(move) || promotionRole(move) === QUEEN)) return move;
      this.list[this.badEnd++] = move;
    }
    if (this.stage === GOOD_NOISY) this.stage = KILLER;
    if (this.stage === KILLER && !this.skipsQuiets) {
      this.stage = FIND_QUIETS;
      const move = frame.killer;
      if (move !== NO_MOVE && move !== this.tableMove && !isNoisy(board, move) && isLegal(board, move)) {
        this.killer = move;
        return move;
      }
    }
    if (this.stage === FIND_QUIETS && !this.skipsQuiets) this.findQuiets(board, frame);
    while (this.stage === QUIETS && !this.skipsQuiets && this.at < this.end) {
      const move = this.takeBest();
      if (move !== this.tableMove && move !== this.killer) return move;
    }
    if (this.stage !== BAD_NOISY) {
      this.stage = BAD_NOISY;
      this.at = 0;
    }
    return this.at < this.badEnd && !this.skipsBadNoisy ? this.list[this.at++] : NO_MOVE;
  }

  private findNoisy(board: Board): void {
    const list = this.list;
    const end = generateMoves(board, NOISY, list);
    for (let at = 0; at < end; at++) {
      const move = list[at];
      const worth = VICTIM_WORTH[roleOf(board.victim(move))] + (promotionRole(move) === QUEEN ? 16000 : 0);
      list[at] = (((worth + (captureHistory(board, move) >> 3)) >> 1) << 16) | move;
    }
    this.stage = GOOD_NOISY;
    this.at = 0;
    this.end = end;
    this.badEnd = 0;
  }

  private findQuiets(board: Board, frame: Frame): void {
    const list = this.list;
    const generated = this.at + generateMoves(board, QUIET, list.from(this.at));
    const end = this.wantsOnlyChecks ? this.gatherChecks(board, generated) : generated;
    const counter = counterMove(frame);
    for (let at = this.at; at < end; at++) {
      const move = list[at];
      const role = roleOf(board.pieceAt(fromSquare(move)));
      const bonus = frame.threats.relief(role, move) * RELIEF_BONUS[role] + (move === counter ? COUNTER_BONUS : 0);
      list[at] = (((quietHistory(board, frame, move) + bonus) >> 2) << 16) | move;
    }
    this.stage = QUIETS;
    this.end = end;
  }

  /** Drops from the list, up to `end`, the moves that give no direct check. Returns its new end. */
  private gatherChecks(board: Board, end: i32): i32 {
    const list = this.list;
    let kept = this.at;
    for (let at = kept; at < end; at++) if (givesDirectCheck(board, list[at] & 0xffff)) list[kept++] = list[at];
    return kept;
  }

  private takeBest(): Move {
    const list = this.list;
    const front = this.at++;
    const end = this.end;
    // Four at a time, so the list is padded. No two entries are equal.
    v128.store(changetype<usize>(list.from(end)), i32x4.splat(i32.MIN_VALUE));
    let highest = v128.load(changetype<usize>(list.from(front)));
    for (let at = front + 4; at < end; at += 4)
      highest = i32x4.max_s(highest, v128.load(changetype<usize>(list.from(at))));
    highest = i32x4.max_s(highest, i32x4.shuffle(highest, highest, 2, 3, 0, 1));
    highest = i32x4.max_s(highest, i32x4.shuffle(highest, highest, 1, 0, 3, 2));
    let at = front;
    while (!v128.any_true(i32x4.eq(highest, v128.load(changetype<usize>(list.from(at)))))) at += 4;
    list[at + ctz(i32x4.bitmask(i32x4.eq(highest, v128.load(changetype<usize>(list.from(at))))))] = list[front];
    return i32x4.extract_lane(highest, 0) & 0xffff;
  }
}

let pickers: usize = 0;

export function setUpPickers(): void {
  pickers = changetype<usize>(reserve<MovePicker>(2 * (MAX_PLY + 3) * PICKER_BYTES));
}

/** Each ply has two, as a singular search runs at the ply of the node that asked for it. */
export function pickerOf(frame: Frame): MovePicker {
  return changetype<MovePicker>(pickers + (2 * frame.ply + i32(frame.excluded !== NO_MOVE)) * PICKER_BYTES);
}
