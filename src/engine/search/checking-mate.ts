import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import type { Line } from '../analyser.ts';

export interface MateLimits {
  /** The longest mate to look for. */
  readonly moves?: number;
  readonly nodes?: number;
  /** Start only with one of these. */
  readonly only?: readonly Move[];
}

const LONGEST = 8;

/**
 * The shortest forced mate in which every move of the attacker is a check, with a longest defence; or undefined
 * if none is found within the limits. A line that repeats a position or meets the fifty-move rule is no mate.
 */
export function findCheckingMate(
  game: Game,
  { moves = LONGEST, nodes = 4000, only }: MateLimits = {},
): Line | undefined {
  const board = game.position.toBoard();
  const keys = game.positions.map(({ key }) => key);
  let nodesLeft = nodes;
  let isCutShort = false;

  const isDrawn = (): boolean => board.halfmoves >= 100 || keys.lastIndexOf(board.key, -2) >= 0;

  function tryMove<T>(move: Move, then: () => T): T {
    board.make(move);
    keys.push(board.key);
    const result = then();
    keys.pop();
    board.unmake();
    return result;
  }

  function attack(movesLeft: number, allowed?: readonly Move[]): Move[] | undefined {
    for (const move of board.legalMoves()) {
      if (nodesLeft <= 0) break;
      if (allowed && !allowed.includes(move)) continue;
      nodesLeft--;
      const rest = board.givesCheck(move) && tryMove(move, () => defend(movesLeft - 1));
      if (rest) return [move, ...rest];
    }
    return undefined;
  }

  function defend(movesLeft: number): Move[] | undefined {
    const defences = board.legalMoves();
    if (defences.length === 0) return [];
    isCutShort ||= movesLeft === 0;
    if (movesLeft === 0 || isDrawn()) return undefined;
    let longest: Move[] = [];
    for (const move of defences) {
      const rest = tryMove(move, () => (isDrawn() ? undefined : shortest(movesLeft)));
      if (!rest) return undefined;
      if (rest.length >= longest.length) longest = [move, ...rest];
    }
    return longest;
  }

  function shortest(most: number, allowed?: readonly Move[]): Move[] | undefined {
    for (let movesLeft = 1; movesLeft <= most; movesLeft++) {
      const wasCutShort = isCutShort;
      isCutShort = false;
      const line = attack(movesLeft, allowed);
      const canGoOn = isCutShort;
      isCutShort = wasCutShort || (canGoOn && movesLeft === most);
      if (line || !canGoOn) return line;
    }
    return undefined;
  }

  const line = shortest(Math.min(moves, LONGEST), only);
  return line && { moves: line, score: { mate: (line.length + 1) / 2 } };
}

/** A mate in two that may start quietly. A short search misses those that rest on zugzwang, as its pruning lets a side pass. */
export function findMateInTwo(game: Game, only?: readonly Move[]): Line | undefined {
  for (const move of only ?? game.position.legalMoves()) {
    const after = game.play(move);
    let rest: Move[] | undefined;
    const isMated = (defence: Move): boolean => {
      const mate = findCheckingMate(after.play(defence), { moves: 1 });
      rest = mate && [defence, ...mate.moves];
      return mate !== undefined;
    };
    if (after.position.legalMoves().every(isMated) && rest && !outcomeOf(after))
      return { moves: [move, ...rest], score: { mate: 2 } };
  }
  return undefined;
}
