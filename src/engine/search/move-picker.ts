import { constants } from '../../chess/registers.ts';
import { exchangeGains } from '../../chess/rules/exchange.ts';
import { isLegal } from '../../chess/rules/legality.ts';
import { isPromotion, type Move, NO_MOVE, promotionRole } from '../../chess/rules/move.ts';
import { generateMoves, MAX_MOVES, NOISY, QUIET } from '../../chess/rules/movegen.ts';
import { EMPTY, QUEEN, roleOf } from '../../chess/rules/piece.ts';
import { givesDirectCheck } from './direct-check.ts';
import { COUNTERS, captureHistory, KILLERS, quietHistory, TRAIL, TRAIL_START } from './history.ts';
import { SEARCH_BOARD as board } from './search-board.ts';

const TABLE_MOVE = 0;
const FIND_NOISY = 1;
const GOOD_NOISY = 2;
const KILLER = 3;
const FIND_QUIETS = 4;
const QUIETS = 5;
const BAD_NOISY = 6;

const VICTIM_WORTH = constants(0, 2000, 6500, 6600, 10000, 19000, 0, 0);
const COUNTER_BONUS = 8000;

export const isNoisy = (move: Move): boolean => isPromotion(move) || board.victim(move) !== EMPTY;

/** Hands out the search board's moves, likeliest first, and generates each kind only when it is reached. */
export class MovePicker {
  /** Set it to hear no more of quiet moves. */
  skipsQuiets = false;
  private wantsOnlyChecks = false;
  private skipsBadNoisy = false;
  private stage = TABLE_MOVE;
  private tableMove: Move = NO_MOVE;
  private killer: Move = NO_MOVE;
  private ply = 0;
  private at = 0;
  private end = 0;
  /** Captures that lose material wait at the front of the list, up to here. */
  private badEnd = 0;
  /** A move in the low 16 bits, under its rank. */
  private readonly list = new Int32Array(MAX_MOVES);

  /** `tableMove` need not be legal. */
  start(ply: number, tableMove: Move, onlyGoodNoisy: boolean): void {
    this.stage = TABLE_MOVE;
    this.ply = ply;
    this.tableMove = tableMove;
    this.killer = NO_MOVE;
    this.skipsQuiets = onlyGoodNoisy;
    this.skipsBadNoisy = onlyGoodNoisy;
    this.wantsOnlyChecks = false;
  }

  /** Of the quiet moves still to come, hands out only the direct checks. */
  keepToChecks(): void {
    if (this.stage === QUIETS && !this.wantsOnlyChecks) this.end = this.gatherChecks(this.end);
    this.wantsOnlyChecks = true;
  }

  /** The next legal move, or `NO_MOVE`. */
  next(): Move {
    if (this.stage === TABLE_MOVE) {
      this.stage = FIND_NOISY;
      const move = this.tableMove;
      if (move !== NO_MOVE && (!this.skipsQuiets || isNoisy(move)) && isLegal(board, move)) return move;
    }
    if (this.stage === FIND_NOISY) this.findNoisy();
    while (this.stage === GOOD_NOISY && this.at < this.end) {
      const move = this.takeBest();
      if (move === this.tableMove) continue;
      if (exchangeGains(board, move, 0) && (!isPromotion(move) || promotionRole(move) === QUEEN)) return move;
      this.list[this.badEnd++] = move;
    }
    if (this.stage === GOOD_NOISY) this.stage = KILLER;
    if (this.stage === KILLER && !this.skipsQuiets) {
      this.stage = FIND_QUIETS;
      const move = KILLERS[this.ply];
      if (move !== NO_MOVE && move !== this.tableMove && !isNoisy(move) && isLegal(board, move)) {
        this.killer = move;
        return move;
      }
    }
    if (this.stage === FIND_QUIETS && !this.skipsQuiets) this.findQuiets();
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

  private findNoisy(): void {
    const list = this.list;
    const end = generateMoves(board, NOISY, list, 0);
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

  private findQuiets(): void {
    const list = this.list;
    const generated = generateMoves(board, QUIET, list, this.at);
    const end = this.wantsOnlyChecks ? this.gatherChecks(generated) : generated;
    const counter = COUNTERS[TRAIL[this.ply + TRAIL_START - 1]];
    for (let at = this.at; at < end; at++) {
      const move = list[at];
      list[at] = (((quietHistory(board, this.ply, move) + (move === counter ? COUNTER_BONUS : 0)) >> 2) << 16) | move;
    }
    this.stage = QUIETS;
    this.end = end;
  }

  /** Drops from the list, up to `end`, the moves that give no direct check. Returns its new end. */
  private gatherChecks(end: number): number {
    const list = this.list;
    let kept = this.at;
    for (let at = kept; at < end; at++) if (givesDirectCheck(board, list[at] & 0xffff)) list[kept++] = list[at];
    return kept;
  }

  private takeBest(): Move {
    const list = this.list;
    const first = this.at++;
    let bestAt = first;
    let best = list[first];
    for (let at = first + 1; at < this.end; at++) {
      if (list[at] > best) {
        best = list[at];
        bestAt = at;
      }
    }
    list[bestAt] = list[first];
    return best & 0xffff;
  }
}
