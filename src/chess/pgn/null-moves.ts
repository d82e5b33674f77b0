/** The main line has to be a legal game, so null moves are taken out of it. */
import { makeFen } from '../notation/fen.ts';
import { NO_MOVE } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import type { Line, Variation } from '../tree/tree.ts';
import { PgnFault } from './fault.ts';
import { beyond } from './limits.ts';
import type { RawGame } from './raw-game.ts';

/** Each takes a copy of the rest of the game. */
const MOST_PASSES = 200;

type Started = Line & { readonly start: Position };

/** A line and the variations on its first move, each as a line of its own. */
function alternatives(line: Variation): Variation[] {
  const { variations = [], ...first } = line.moves[0];
  return [{ ...line, moves: line.moves.with(0, first) }, ...variations.flatMap(alternatives)];
}

/** `main`, with the other lines as variations on its first move. */
function joined(main: Variation, others: readonly Variation[], comments: readonly string[]): Line {
  const [first, ...rest] = main.moves;
  const variations = [...(first.variations ?? []), ...others];
  return {
    comments: [...comments, ...(main.comments ?? []), ...(main.commentsAfter ?? [])],
    moves: [{ ...first, variations }, ...rest],
  };
}

/** Authors open with a null move to have something to hang words or variations on, or to let Black begin. */
function fromFirstRealMove(raw: RawGame, start: Position, line: Line): Started {
  const comments = [...(line.comments ?? [])];
  let lines = alternatives({ moves: line.moves });
  for (let passes = 0, position = start; lines.length > 0; passes++, position = position.pass() as Position) {
    const real = lines.find(({ moves }) => moves[0].move !== NO_MOVE);
    if (real) {
      raw.note('the game starts with a null move, so its main line starts at the first real one');
      if (passes > 0) raw.tags.set('FEN', makeFen(position));
      const others = lines.filter((other) => other !== real);
      return { start: position, ...joined(real, others, comments) };
    }
    if (passes === MOST_PASSES)
      throw new PgnFault(raw.line, `the game starts with ${beyond(MOST_PASSES, 'null moves')}`);
    lines = lines.flatMap(({ comments: before = [], moves, commentsAfter = [] }) => {
      for (const comment of [...before, ...(moves[0].comments ?? []), ...commentsAfter]) comments.push(comment);
      return moves.length > 1 ? alternatives({ moves: moves.slice(1) }) : [];
    });
  }
  return { start, comments, moves: [] };
}

/** From a later null move on, the main line becomes a variation. */
export function withoutNullMoves(raw: RawGame, game: Started): Started {
  const line = game.moves[0]?.move === NO_MOVE ? fromFirstRealMove(raw, game.start, game) : game;
  const ply = line.moves.findIndex(({ move }) => move === NO_MOVE);
  if (ply < 0) return line;
  const last = line.moves[ply - 1];
  const rest = { moves: [{ move: last.move }, ...line.moves.slice(ply)] };
  raw.note(`ply ${ply + 1} is a null move, so the game stops before it, and the rest is kept as a variation`);
  return {
    ...line,
    moves: [...line.moves.slice(0, ply - 1), { ...last, variations: [...(last.variations ?? []), rest] }],
  };
}
