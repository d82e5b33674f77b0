import * as v from 'valibot';
import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import { BLACK, type Color, WHITE } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { parseSquare, type Square, squareName } from '../chess/rules/square.ts';
import type { Explanation } from '../coach/explanation.ts';
import { VERDICTS } from '../coach/judge.ts';
import type { Review } from '../coach/review/review.ts';
import { digestOf } from '../records/digest.ts';
import type { ReviewShelf } from '../records/store.ts';
import { type Documents, type Format, fileOf } from './documents.ts';
import { OptionalKind, Percent, readLine, wordsOf, writeGame, writeLine } from './fields.ts';

const Whole = v.pipe(v.number(), v.safeInteger());
const Score = v.union([v.object({ cp: v.pipe(v.number(), v.finite()) }), v.object({ mate: Whole })]);
const Line = v.pipe(v.string(), v.regex(/\S/));
const REMARK_FIELDS = { text: v.string(), squares: v.string() };

const StoredMove = v.object({
  ...REMARK_FIELDS,
  verdict: v.picklist(VERDICTS),
  score: Score,
  loss: Percent,
  line: Line,
  best: v.object({ line: Line, score: Score }),
  isOnly: v.optional(v.boolean()),
  reasons: v.array(
    v.object({
      ...REMARK_FIELDS,
      kind: OptionalKind,
      about: v.picklist(['move', 'reply', 'better']),
      line: v.string(),
      material: v.optional(Whole),
      mate: v.optional(Whole),
    }),
  ),
});
type StoredMove = v.InferOutput<typeof StoredMove>;

const readSquares = (text: string): Square[] => wordsOf(text).flatMap((name) => parseSquare(name) ?? []);
const writeSquares = (squares: readonly Square[]): string => squares.map(squareName).join(' ');

function readMove(stored: StoredMove, position: Position, move: Move): Explanation {
  const { squares, line, best, reasons } = stored;
  return {
    ...stored,
    position,
    move,
    squares: readSquares(squares),
    line: readLine(position, line),
    best: { moves: readLine(position, best.line), score: best.score },
    reasons: reasons.flatMap(({ kind, ...reason }) =>
      kind ? { kind, ...reason, squares: readSquares(reason.squares), line: readLine(position, reason.line) } : [],
    ),
  };
}

function writeMove({ text, squares, verdict, score, loss, line, best, isOnly, reasons }: Explanation): StoredMove {
  return {
    text,
    squares: writeSquares(squares),
    verdict,
    score,
    loss,
    line: writeLine(line),
    best: { line: writeLine(best.moves), score: best.score },
    isOnly,
    reasons: reasons.map((reason) => ({
      ...reason,
      squares: writeSquares(reason.squares),
      line: writeLine(reason.line),
    })),
  };
}

function formatOf(game: Game, you?: Color): Format<Review> {
  const schema = v.object({ plies: v.pipe(v.array(StoredMove), v.length(game.moves.length)) });
  return {
    version: 1,
    decode(fields: unknown): Review {
      const { plies } = v.parse(schema, fields);
      return { game, you, moves: plies.map((stored, ply) => readMove(stored, game.positions[ply], game.moves[ply])) };
    },
    encode: ({ moves }) => ({ ...writeGame(game), plies: moves.map(writeMove) }),
  };
}

function fileFor(game: Game, you?: Color): string {
  const { start, moves } = writeGame(game);
  return fileOf('reviews', digestOf(`${start} ${moves}`) + (you === undefined ? '' : ['-white', '-black'][you]));
}

export class Reviews implements ReviewShelf {
  constructor(private readonly documents: Documents) {}

  get(game: Game, you?: Color): Review | undefined {
    return this.documents.read(fileFor(game, you), formatOf(game, you));
  }

  put(review: Review): void {
    const { game, you } = review;
    this.documents.update(fileFor(game, you), formatOf(game, you), () => review);
  }

  delete(game: Game): void {
    for (const you of [undefined, WHITE, BLACK] as const)
      this.documents.remove(fileFor(game, you), formatOf(game, you));
  }
}
