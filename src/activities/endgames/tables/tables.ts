/** Who wins an ending of few men, from tables that are worked out when they are first needed. */
import { setImmediate as pause } from 'node:timers/promises';
import { BLACK, COLORS, type Color, KING, roleOf, WHITE } from '../../../chess/rules/piece.ts';
import type { Position } from '../../../chess/rules/position.ts';
import { fileOf, NO_SQUARE, relativeSquare, type Square } from '../../../chess/rules/square.ts';
import { exitsOf, inOrder, isPawn, isRoaming, isRookEnding, type Man, type Successor } from './material.ts';
import { type Link, type LinkedExit, Solver, shiftOf, type Table, wordOf } from './table.ts';

/**
 * Tables with two pieces take a second each, and the others milliseconds. So the small ones are asked first, with
 * all that lies beyond them supposed not won (`wary`) or won (`hopeful`): a win by the first, or none by the
 * second, is certain. So is a win in which White makes only queens, or none although Black makes only queens, and
 * those spare most of the sixteen tables that two pawns can lead to.
 */
type Outlook = 'wary' | 'hopeful' | 'white-queens' | 'black-queens' | 'whole';
const QUEENS_ONLY: Readonly<Partial<Record<Outlook, Color>>> = { 'white-queens': WHITE, 'black-queens': BLACK };

/** Beside the kings. */
const MOST_MEN = 3;
const MILLISECONDS_BETWEEN_PAUSES = 8;

function isWithin(men: readonly Man[], outlook: Outlook): boolean {
  if (outlook === 'whole') return men.length <= 2 || isRookEnding(men);
  if (outlook in QUEENS_ONLY) return men.length <= 2;
  return men.length <= MOST_MEN && men.filter((man) => !isPawn(man)).length <= 1;
}

/** The position as if `side` were White, and mirrored if need be so that like endings share their tables. */
function seenBy(position: Position, side: Color): { men: Man[]; kings: Square[] } {
  const squares = COLORS.flatMap((color) => position.squaresOf(color)).filter(
    (square) => roleOf(position.pieceAt(square)) !== KING,
  );
  const unmirrored = squares.map((square) => ({ piece: position.pieceAt(square) ^ (side << 3), square }));
  const anchor = inOrder(unmirrored).find((man) => !isRoaming(man, unmirrored));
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
    const ask = async (outlook: Outlook): Promise<boolean | undefined> => {
      if (!isWithin(men, outlook)) return undefined;
      const { unwon, lost } = await drive(this.tableOf(men, outlook), signal);
      const roaming = men.filter((man) => isRoaming(man, men));
      const word = roaming.reduce(
        (sum, { square }, slot) => sum | (square << shiftOf(slot)),
        wordOf(kings[0], kings[1]),
      );
      return ((position.turn === side ? ~unwon[word] : lost[word]) & (1 << kings[WHITE])) !== 0;
    };
    if (await ask('wary')) return true;
    if ((await ask('hopeful')) === false || (await ask('black-queens')) === false) return false;
    return (await ask('white-queens')) || ask('whole');
  }

  /** A table has no right to take en passant in it, so such a position is judged by where its moves lead. */
  private async winsByMoves(position: Position, side: Color, signal?: AbortSignal): Promise<boolean | undefined> {
    const wanted = position.turn === side;
    const results: (boolean | undefined)[] = [];
    for (const move of position.legalMoves()) results.push(await this.wins(position.play(move), side, signal));
    if (results.includes(wanted)) return wanted;
    return results.includes(undefined) ? undefined : !wanted;
  }

  /** `placed` is in a table's order. */
  private *tableOf(placed: readonly Man[], asked: Outlook): Generator<void, Table> {
    const outlook = placed.length < 2 || !placed.some(isPawn) ? 'whole' : asked;
    const men = placed.map((man) => ({ piece: man.piece, square: isRoaming(man, placed) ? NO_SQUARE : man.square }));
    const key = `${outlook} ${men.map(({ piece, square }) => `${piece}@${square}`)}`;
    let table = this.solved.get(key);
    if (table) return table;
    const exits: LinkedExit[] = [];
    for (const { men: after, replies: captures, ...exit } of exitsOf(men, QUEENS_ONLY[outlook])) {
      const link = yield* this.linkTo(after, outlook);
      const replies: Link[] = [];
      for (const capture of captures) replies.push(yield* this.linkTo(capture, outlook));
      exits.push({ ...exit, link, replies });
    }
    table = yield* new Solver(men, exits).solve();
    this.solved.set(key, table);
    return table;
  }

  private *linkTo(after: readonly Successor[], outlook: Outlook): Generator<void, Link> {
    if (!isWithin(after, outlook)) return { table: outlook === 'hopeful', sources: [] };
    const men = inOrder(after);
    const sources = men.filter((man) => isRoaming(man, men)).map(({ from, square }) => from ?? -1 - square);
    return { table: yield* this.tableOf(men, outlook), sources };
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
