/** A place in a game tree, and the ways to move from it. `stepping.ts` has the commands and words for them. */
import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import { addMove, addVariation, type TreePlace } from '../chess/tree/edit.ts';
import { forkOf, gameAt, hasPath, isInVariation, lineAt, type Path, pliesInLine, pliesTo } from '../chess/tree/path.ts';
import { type GameTree, variationsAt } from '../chess/tree/tree.ts';
import { PLIES_OF_A_LINE } from '../coach/review/review.ts';

export interface Navigator extends TreePlace {
  /**
   * Set while the board is in a line that is only being shown, such as the coach's: the tree without that line, and the
   * place that `back` returns to. Leaving the line in any way takes it out of the tree.
   */
  readonly returnTo?: TreePlace;
}

/** On the main line, by default at its end. */
export const navigatorOn = (tree: GameTree, plies = tree.moves.length): Navigator => ({ tree, path: [plies] });

/** The game up to the position on the board. */
export const gameOnBoard = ({ tree, path }: Navigator): Game => gameAt(tree, path);

export const isAtLineEnd = ({ tree, path }: Navigator): boolean =>
  pliesInLine(path) === lineAt(tree, path).moves.length;

export function goTo(from: Navigator, path: Path): Navigator {
  const { returnTo } = from;
  return returnTo && hasPath(returnTo.tree, path) ? { tree: returnTo.tree, path } : { ...from, path };
}

/** The place after so many plies from the start, on the way through `path` and on to the end of its line. */
export function pathToPly({ tree, path }: TreePlace, plies: number): Path {
  const fork = forkOf(path);
  const inLine = plies - pliesTo(fork);
  if (isInVariation(path) && inLine <= 0) return pathToPly({ tree, path: fork }, plies);
  return path.with(-1, Math.max(0, Math.min(inLine, lineAt(tree, path).moves.length)));
}

export const goToPly = (from: Navigator, plies: number): Navigator => goTo(from, pathToPly(from, plies));

/** Forward, or back if `plies` is negative. A step back to the start of a variation stays in it; the next one leaves. */
export function step(from: Navigator, plies: number): Navigator {
  const isToLineStart = pliesInLine(from.path) + plies === 0;
  return isToLineStart ? goTo(from, from.path.with(-1, 0)) : goToPly(from, pliesTo(from.path) + plies);
}

/** Out of a shown line, to where the board was; out of any other variation, to the move that it replaces. */
export function leaveLine(from: Navigator): Navigator {
  if (from.returnTo) return from.returnTo;
  return isInVariation(from.path) ? step({ ...from, path: forkOf(from.path) }, 1) : from;
}

/** The first move of each variation that replaces the last move, or goes on from the end of the line. */
export function variationsHere({ tree, path }: TreePlace): Path[] {
  const [line, plies] = [lineAt(tree, path), pliesInLine(path)];
  const forks = plies === line.moves.length ? [plies - 1, plies] : [plies - 1];
  return forks.flatMap((fork) => variationsAt(line, fork).map((_, index) => [...path.with(-1, fork), index, 1]));
}

/**
 * Shows moves as a variation, with the first on the board, in place of any line that is being shown. They start after
 * `plies` plies of the game, by default where the board is. There must be at least one.
 */
export function showLine(from: Navigator, moves: readonly Move[], plies?: number): Navigator {
  const returnTo = leaveShownLine(from);
  const path = pathToPly(returnTo, plies ?? pliesTo(returnTo.path));
  return step({ ...addVariation({ tree: returnTo.tree, path }, moves), returnTo }, 1);
}

export const leaveShownLine = (from: Navigator): Navigator => from.returnTo ?? from;

/** Plays moves after `plies` plies of the line on the board. Those that the tree lacks are only shown. */
export function tryMoves(from: Navigator, moves: readonly Move[], plies = pliesTo(from.path)): Navigator {
  const start = goToPly(from, plies);
  const returnTo = leaveShownLine(from);
  // `addMove` would lengthen the game itself.
  const isPastEnd = (place: TreePlace): boolean => isAtLineEnd(place) && hasPath(returnTo.tree, place.path);
  const end = moves.reduce<TreePlace>(
    (place, move) => (isPastEnd(place) ? step(addVariation(place, [move]), 1) : addMove(place, move)),
    start,
  );
  return goTo({ ...end, returnTo }, end.path);
}

/** As much of an engine's line as is worth showing: the first few moves, or all if it ends in mate. */
export function worthShowing(before: Game, moves: readonly Move[]): readonly Move[] {
  const end = moves.reduce((position, move) => position.play(move), before.position);
  return end.isCheckmate() ? moves : moves.slice(0, PLIES_OF_A_LINE);
}
