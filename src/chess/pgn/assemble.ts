/** From a game as written to a game that is known to be sound, with notes on whatever had to be decided. */
import type { Position } from '../rules/position.ts';
import type { GameTree, Line } from '../tree/tree.ts';
import { withoutNullMoves } from './null-moves.ts';
import type { RawGame } from './raw-game.ts';
import type { Reading } from './readings.ts';
import { settledResult } from './results.ts';

function withLastComment(line: Line, comment: string): Line {
  const last = line.moves.at(-1);
  if (!last) return { ...line, comments: [...(line.comments ?? []), comment] };
  return { ...line, moves: line.moves.with(-1, { ...last, comments: [...(last.comments ?? []), comment] }) };
}

/** Throws a `PgnFault`. */
export function assemble(raw: RawGame, start: Position, reading: Reading): GameTree {
  for (const note of reading.notes) raw.note(note);
  const { result, oddScore } = settledResult(raw, reading.resultOnBoard);
  raw.tags.set('Result', result);
  const game = { tags: raw.tags, ...withoutNullMoves(raw, { start, ...reading.line }) };
  return oddScore ? { ...game, ...withLastComment(game, `Result: ${oddScore}`) } : game;
}
