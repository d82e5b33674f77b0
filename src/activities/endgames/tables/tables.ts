/** Who wins an ending of few men, from tables that are worked out when they are first needed. */
import { setImmediate as pause } from 'node:timers/promises';
import { BLACK, COLORS, type Color, KING, roleOf, WHITE } from '../../../chess/rules/piece.ts';
import type { Position } from '../../../chess/rules/position.ts';
import { fileOf, NO_SQUARE, relativeSquare, type Square } from '../../../chess/rules/square.ts';
import { conversionsOf, inOrder, isMobile, isPawn, isRookEnding, type Man, type Successor } from './material.ts';
import { type Link, type LinkedConversion, Solver, shiftOf, type Table, wordOf } from './table.ts';

/**
 * A table with two pieces takes a second to solve, and the others milliseconds. So cheaper questions are asked first:
 * - `pessimistic` counts every two-piece ending as not won, so a win that it finds is certain.
 * - `optimistic` counts them all as won, so where it finds no win there is none.
 * - `white-queens` and `black-queens` allow that side no under-promotion, which spares most of the sixteen tables that
 *   two pawns can lead to. A win by the first is certain, and so is the lack of one by the second.
 */
type Assumption = 'pessimistic' | 'optimistic' | 'white-queens' | 'black-queens' | 'whole';
const QUEENS_ONLY: Readonly<Partial<Record<Assumption, Color>>> = { 'white-queens': WHITE, 'black-queens': BLACK };

/** Not counting the kings. */
const MOST_MEN = 3;
const MILLISECONDS_BETWEEN_PAUSES = 8;

function isWithin(men: readonly Man[], assumption: Assumption): boolean {
  if (assumption === 'whole') return men.length <= 2 || isRookEnding(men);
  if (assumption in QUEENS_ONLY) return men.length <= 2;
  return men.length <= MOST_MEN && men.filter((man) => !isPawn(man)).length <= 1;
}

/** The position as if `side` were White, and mirrored if need be so that like endings share their tables. */
function seenBy(position: Position, side: Color): { men: Man[]; kings: Square[] } {
  const squares = COLORS.flatMap((color) => position.squaresOf(color)).filter(
    (square) => roleOf(position.pieceAt(square)) !== KING,
  );
  const unmirrored = squares.map((square) => ({ piece: position.pieceAt(square) ^ (side << 3), square }));
  const anchor = inOrder(unmirrored).find((man) => !isMobile(man, unmirrored));
  const flip = relativeSquare(side, anchor && fileOf(anchor.square) > 3 ? 7 : 0);
  return {
    men: inOrder(unmirrored.map(({ piece, square }) => ({ piece, square: square ^ flip }))),
    kings: [side, side ^ 1].map((color) => position.kingOf(color as Color) ^ flip),
  };
}

export class Tables {
  private readonly solved = new Map<string, Table>();

  /**
   * Whether `side` can force mate, the fifty moves and repetition aside. Undefined beyond the tables, which know
   * every ending of four men, rook and pawn against rook, and most endings of three pawns.
   */
  async wins(position: Position, side: Color, signal?: AbortSignal): Promise<boolean | undefined> {
    if (position.epSquare !== undefined) return this.winsByMoves(position, side, signal);
    const { men, kings } = seenBy(position, side);
    const ask = async (assumption: Assumption): Promise<boolean | undefined> => {
      if (!isWithin(men, assumption)) return undefined;
      const { unwon, lost } = await drive(this.tableOf(men, assumption), signal);
      const mobile = men.filter((man) => isMobile(man, men));
      const word = mobile.reduce(
        (sum, { square }, slot) => sum | (square << shiftOf(slot)),
        wordOf(kings[0], kings[1]),
      );
      return ((position.turn === side ? ~unwon[word] : lost[word]) & (1 << kings[WHITE])) !== 0;
    };
    if (await ask('pessimistic')) return true;
    if ((await ask('optimistic')) === false || (await ask('black-queens')) === false) return false;
    return (await ask('white-queens')) || ask('whole');
  }

  /** Tables know no en passant right, so a position that has one is judged by where its moves lead. */
  private async winsByMoves(position: Position, side: Color, signal?: AbortSignal): Promise<boolean | undefined> {
    const wanted = position.turn === side;
    const results: (boolean | undefined)[] = [];
    for (const move of position.legalMoves()) results.push(await this.wins(position.play(move), side, signal));
    if (results.includes(wanted)) return wanted;
    return results.includes(undefined) ? undefined : !wanted;
  }

  /** `placed` is in a table's order. */
  private *tableOf(placed: readonly Man[], asked: Assumption): Generator<void, Table> {
    const assumption = placed.length < 2 || !placed.some(isPawn) ? 'whole' : asked;
    const men = placed.map((man) => ({ piece: man.piece, square: isMobile(man, placed) ? NO_SQUARE : man.square }));
    const key = `${assumption} ${men.map(({ piece, square }) => `${piece}@${square}`)}`;
    let table = this.solved.get(key);
    if (table) return table;
    const conversions: LinkedConversion[] = [];
    for (const { men: after, replies: captures, ...conversion } of conversionsOf(men, QUEENS_ONLY[assumption])) {
      const link = yield* this.linkTo(after, assumption);
      const replies: Link[] = [];
      for (const capture of captures) replies.push(yield* this.linkTo(capture, assumption));
      conversions.push({ ...conversion, link, replies });
    }
    table = yield* new Solver(men, conversions).solve();
    this.solved.set(key, table);
    return table;
  }

  private *linkTo(after: readonly Successor[], assumption: Assumption): Generator<void, Link> {
    if (!isWithin(after, assumption)) return { table: assumption === 'optimistic', sources: [] };
    const men = inOrder(after);
    const sources = men.filter((man) => isMobile(man, men)).map(({ from, square }) => from ?? -1 - square);
    return { table: yield* this.tableOf(men, assumption), sources };
  }
}

/** Runs the work in short turns, between which keys are read and frames drawn. */
async function drive<T>(work: Generator<void, T>, signal?: AbortSignal): Promise<T> {
  let since = performance.now();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < MILLISECONDS_BETWEEN_PAUSES) continue;
    await pause(undefined, { signal });
    since = performance.now();
  }
}
