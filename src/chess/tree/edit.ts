/** Changes to a `GameTree`. Each makes a new tree, which shares all that it can with the old one. Moves must be legal. */
import type { Move } from '../rules/move.ts';
import { forkOf, isInVariation, lineAt, type Path, pathAfter, pathOf, pliesInLine, pliesTo } from './path.ts';
import { type GameTree, type Line, lineOf, type MoveNode, type Variation, variationsAt } from './tree.ts';

/** A tree, and a place in it. */
export interface TreePlace {
  readonly tree: GameTree;
  readonly path: Path;
}

function withVariations<L extends Line>(line: L, plies: number, variations: readonly Variation[]): L {
  if (plies === line.moves.length) return { ...line, continuations: variations };
  return { ...line, moves: line.moves.with(plies, { ...line.moves[plies], variations }) };
}

/** Replaces some fields of a path's innermost line. */
function withLine<L extends Line>(line: L, path: Path, change: Partial<Line>): L {
  if (!isInVariation(path)) return { ...line, ...change };
  const [plies, index, ...rest] = path;
  const variations = variationsAt(line, plies);
  return withVariations(line, plies, variations.with(index, withLine(variations[index], rest, change)));
}

/** Adds moves as the last variation at a place, even if the tree has them already. Leads to the variation's start. */
export function addVariation({ tree, path }: TreePlace, moves: readonly Move[]): TreePlace {
  const [line, plies] = [lineAt(tree, path), pliesInLine(path)];
  const others = variationsAt(line, plies);
  return {
    tree: withLine(tree, path, withVariations(line, plies, [...others, lineOf(moves)])),
    path: [...path, others.length, 0],
  };
}

/** Follows the move if the tree has it. Otherwise it lengthens a line that ends here, or starts a variation. */
export function addMove({ tree, path }: TreePlace, move: Move): TreePlace {
  if (isInVariation(path) && pliesInLine(path) === 0) return addMove({ tree, path: forkOf(path) }, move);
  const known = pathAfter(tree, path, move);
  if (known) return { tree, path: known };
  const { moves, continuations } = lineAt(tree, path);
  if (pliesInLine(path) < moves.length) {
    const added = addVariation({ tree, path }, [move]);
    return { ...added, path: added.path.with(-1, 1) };
  }
  const longer = { moves: [...moves, { move, variations: continuations }], continuations: undefined };
  return { tree: withLine(tree, path, longer), path: path.with(-1, moves.length + 1) };
}

/** Adds a line from the start of the game, as a variation from where the tree lacks it. */
export function withMoves(tree: GameTree, moves: readonly Move[]): GameTree {
  const path = pathOf(tree, moves);
  const rest = moves.slice(pliesTo(path));
  return rest.length > 0 ? addVariation({ tree, path }, rest).tree : tree;
}

/** Swaps the variation that a place is in with the rest of its parent line. */
export function promote({ tree, path }: TreePlace): TreePlace {
  if (!isInVariation(path)) return { tree, path };
  const fork = forkOf(path);
  const [parent, plies, index] = [lineAt(tree, fork), pliesInLine(fork), path[fork.length]];
  const siblings = variationsAt(parent, plies);
  const { moves, continuations, comments = [], commentsAfter = [] } = siblings[index];
  const [replaced, ...rest] = parent.moves.slice(plies);
  const demoted = replaced && {
    moves: [{ ...replaced, variations: [] }, ...rest],
    continuations: parent.continuations,
  };
  const first = {
    ...moves[0],
    // Only a variation has room for comments around it.
    comments: [...comments, ...(moves[0].comments ?? []), ...commentsAfter],
    variations: [...(demoted ? [demoted] : []), ...siblings.toSpliced(index, 1), ...(moves[0].variations ?? [])],
  };
  return {
    tree: withLine(tree, fork, { moves: [...parent.moves.slice(0, plies), first, ...moves.slice(1)], continuations }),
    path: fork.with(-1, plies + pliesInLine(path)),
  };
}

/** Deletes the move that led to a place, and all that follows it. The first of its variations takes its place. */
export function deleteMove({ tree, path }: TreePlace): TreePlace {
  const [{ moves }, plies] = [lineAt(tree, path), pliesInLine(path) - 1];
  if (plies < 0) return { tree, path };
  const { variations = [] } = moves[plies];
  if (plies === 0 && isInVariation(path)) {
    const fork = forkOf(path);
    const parent = lineAt(tree, fork);
    const others = variationsAt(parent, pliesInLine(fork)).toSpliced(path[fork.length], 1, ...variations);
    return { tree: withLine(tree, fork, withVariations(parent, pliesInLine(fork), others)), path: fork };
  }
  const before = path.with(-1, plies);
  const cut = withLine(tree, path, { moves: moves.slice(0, plies), continuations: variations });
  return { tree: variations.length > 0 ? promote({ tree: cut, path: [...before, 0, 0] }).tree : cut, path: before };
}

/** Sets the comments or marks of the move that led to a place. At the start of a line there are only comments. */
export function annotateMove({ tree, path }: TreePlace, notes: Pick<MoveNode, 'comments' | 'nags'>): GameTree {
  const [{ moves, comments }, last] = [lineAt(tree, path), pliesInLine(path) - 1];
  if (last < 0) return withLine(tree, path, { comments: notes.comments ?? comments });
  return withLine(tree, path, { moves: moves.with(last, { ...moves[last], ...notes }) });
}

export function withTags(tree: GameTree, tags: Readonly<Record<string, string>>): GameTree {
  return { ...tree, tags: new Map([...tree.tags, ...Object.entries(tags)]) };
}
