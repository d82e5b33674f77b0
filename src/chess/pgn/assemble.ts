/** From a game as written to a game that is known to be sound, with notes on whatever had to be decided. */
import type { Board } from '../rules/board.ts';
import { NO_MOVE } from '../rules/move.ts';
import { resultOf } from '../rules/outcome.ts';
import { opposite } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { PgnFault, quoted } from './fault.ts';
import type { RawGame } from './raw-game.ts';
import { Replay } from './replay.ts';
import { startOf } from './start.ts';
import type { PgnGame, PgnLine } from './tree.ts';
import { parseResult } from './words.ts';

const MAX_READINGS = 32;

/** Whether case tells a bishop from the b-pawn. It does not in a file that is all in lower or all in upper case. */
function keepsCase({ tokens }: RawGame): boolean {
  return tokens.some(
    ({ isComment, text }) =>
      !isComment && /^([KQRBN♔-♟]|[a-h][1-8][-x]?[a-h])[a-hx\d-]/.test(text) && /[a-h]/.test(text),
  );
}

/** Where case says nothing, a move like `bxc3` is read in whichever way lets the rest of the game be played. */
function replayed(raw: RawGame, start: Position): { line: PgnLine; board: Board } {
  let swaps: boolean[] = [];
  let furthest: PgnFault | undefined;
  for (let reading = 1; ; reading++) {
    const replay = new Replay(start, raw.tokens, swaps);
    try {
      const line = replay.run();
      for (const fork of replay.forks.length > 0 && !keepsCase(raw) ? replay.forks : []) {
        raw.note(`a move on line ${fork.line} could be the bishop's or the b-pawn's, and was read as ${fork.reading}`);
      }
      const odd = replay.misnumbered;
      if (odd) raw.note(`${quoted(odd.text)} on line ${odd.line} is numbered ${odd.number}, so moves may be missing`);
      return { line, board: replay.board };
    } catch (fault) {
      if (!(fault instanceof PgnFault)) throw fault;
      if (!furthest || fault.line > furthest.line) furthest = fault;
      const last = replay.forks.findLastIndex(({ isSwapped }) => !isSwapped);
      if (last < 0 || reading === MAX_READINGS || keepsCase(raw)) throw furthest;
      swaps = [...replay.forks.slice(0, last).map(({ isSwapped }) => isSwapped), true];
    }
  }
}

/** The main line has to be a legal game, so from a null move on it becomes a variation. */
function withoutNullMoves(raw: RawGame, line: PgnLine): PgnLine {
  const ply = line.moves.findIndex(({ move }) => move === NO_MOVE);
  if (ply < 0) return line;
  if (ply === 0) throw new PgnFault(raw.line, 'the game starts with a null move');
  const last = line.moves[ply - 1];
  const rest = { moves: [{ move: last.move }, ...line.moves.slice(ply)] };
  raw.note(`ply ${ply + 1} is a null move, so the game stops before it, and the rest is kept as a variation`);
  return {
    ...line,
    moves: [...line.moves.slice(0, ply - 1), { ...last, variations: [...(last.variations ?? []), rest] }],
  };
}

function resultOnBoard(board: Board): string | undefined {
  if (board.hasLegalMove()) return undefined;
  return resultOf(board.inCheck() ? { winner: opposite(board.turn), cause: 'checkmate' } : { cause: 'stalemate' });
}

/** Mate or stalemate on the board outweighs the tag, and the tag outweighs the end of the movetext. */
function settledResult(raw: RawGame, board: Board): string {
  const tag = raw.tags.get('Result')?.trim() ?? '';
  const claims = [parseResult(tag), raw.result];
  const decided = claims.filter((claim) => claim !== undefined && claim !== '*');
  const onBoard = resultOnBoard(board);
  const result = onBoard ?? decided[0] ?? '*';
  if (!claims[0] && !/^\??$/.test(tag)) raw.note(`the Result tag ${quoted(tag)} is not a result, and became ${result}`);
  const other = decided.find((claim) => claim !== result);
  if (other) raw.note(`the result is also given as ${other}, but ${onBoard ? 'the board' : 'the tag'} says ${result}`);
  if (!onBoard && !raw.result && raw.tags.has('Result'))
    raw.note('no result ends the moves, so the game may be cut short');
  return result;
}

/** Throws a `PgnFault`. */
export function assemble(raw: RawGame): PgnGame {
  if (raw.fault) throw raw.fault;
  const start = startOf(raw);
  const { line, board } = replayed(raw, start);
  raw.tags.set('Result', settledResult(raw, board));
  return { tags: raw.tags, start, ...withoutNullMoves(raw, line) };
}
