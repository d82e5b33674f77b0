import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { ALL_MOVES, generateMoves, MAX_MOVES } from '../../chess/rules/movegen.ts';
import type { Line } from '../analyser.ts';

export interface MateLimits {
  /** The longest mate to look for. */
  readonly moves?: number;
  readonly nodes?: number;
  /** Start only with one of these. */
  readonly only?: readonly Move[];
}

const LONGEST = 8;
const buffer = new Int32Array(2 * LONGEST * MAX_MOVES);

/**
 * The shortest forced mate in which every move of the attacker is a check, with a longest defence; or undefined
 * if none is found within the limits. A line that repeats a position or meets the fifty-move rule is no mate.
 */
export function findCheckingMate(
  game: Game,
  { moves = LONGEST, nodes = 4000, only }: MateLimits = {},
): Line | undefined {
  const first = Math.max(0, game.moves.length - game.position.halfmoves);
  const board = game.positions[first].toBoard();
  for (const move of game.moves.slice(first)) board.make(move);
  let nodesLeft = nodes;
  let isCutShort = false;

  function isDrawn(): boolean {
    for (let back = 4; back <= Math.min(board.halfmoves, board.depth); back += 2) if (board.repeats(back)) return true;
    return board.halfmoves >= 100;
  }

  function attack(movesLeft: number, start: number): Move[] | undefined {
    const end = generateMoves(board, ALL_MOVES, buffer, start);
    for (let at = start; at < end && nodesLeft > 0; at++) {
      if (start === 0 && only && !only.includes(buffer[at])) continue;
      nodesLeft--;
      board.make(buffer[at]);
      const rest = board.inCheck() ? defend(movesLeft - 1, end) : undefined;
      board.unmake();
      if (rest) return [buffer[at], ...rest];
    }
    return undefined;
  }

  function defend(movesLeft: number, start: number): Move[] | undefined {
    const end = generateMoves(board, ALL_MOVES, buffer, start);
    if (end === start) return [];
    isCutShort ||= movesLeft === 0;
    if (movesLeft === 0 || isDrawn()) return undefined;
    let longest: Move[] = [];
    for (let at = start; at < end; at++) {
      board.make(buffer[at]);
      const rest = isDrawn() ? undefined : shortest(movesLeft, end);
      board.unmake();
      if (!rest) return undefined;
      if (rest.length >= longest.length) longest = [buffer[at], ...rest];
    }
    return longest;
  }

  function shortest(most: number, start: number): Move[] | undefined {
    for (let movesLeft = 1; movesLeft <= most; movesLeft++) {
      const wasCutShort = isCutShort;
      isCutShort = false;
      const line = attack(movesLeft, start);
      const canGoOn = isCutShort;
      isCutShort = wasCutShort || (canGoOn && movesLeft === most);
      if (line || !canGoOn) return line;
    }
    return undefined;
  }

  const line = shortest(Math.min(moves, LONGEST), 0);
  return line && { moves: line, score: { mate: (line.length + 1) / 2 } };
}
