/** A repertoire as games with variations, and changes to it a line at a time. */
import { InputError } from '../chess/errors.ts';
import { makePgn } from '../chess/pgn/write.ts';
import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import { type Color, sideWord } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { addMove, annotateMove, type TreePlace } from '../chess/tree/edit.ts';
import type { GameTree } from '../chess/tree/tree.ts';
import { dropCards, Forest, MOST_LINES, MOST_PLIES } from './repertoire-import.ts';
import type { OpeningLine, Repertoire } from './repertoires.ts';
import type { Store } from './store.ts';

export const OWN_REPERTOIRE = 'My repertoire';

type NotedGame = Pick<OpeningLine, 'game' | 'notes'>;

/** One for each starting position. */
export function treesOf({
  name,
  side,
  lines,
}: Omit<Repertoire, 'lines'> & { lines: readonly NotedGame[] }): GameTree[] {
  const trees = new Map<number, GameTree>();
  const tags = new Map([
    ['Event', name],
    ['Result', '*'],
    ['Orientation', sideWord(side)],
  ]);
  for (const { game, notes } of lines) {
    let place: TreePlace = { tree: trees.get(game.start.key) ?? { tags, start: game.start, moves: [] }, path: [0] };
    for (const [ply, move] of game.moves.entries()) {
      place = addMove(place, move);
      if (notes[ply]) place = { ...place, tree: annotateMove(place, { comments: [notes[ply]] }) };
    }
    trees.set(game.start.key, place.tree);
  }
  return [...trees.values()];
}

export const repertoirePgn = (repertoire: Repertoire): string => treesOf(repertoire).map(makePgn).join('');

/** Through the importer's `Forest`, so that lines which transpose go on in the same way. */
function rebuilt(store: Store, old: Repertoire, lines: readonly NotedGame[]): Repertoire {
  const forest = new Forest(old.side);
  for (const tree of treesOf({ ...old, lines })) forest.add(tree);
  if (forest.leaves > MOST_LINES)
    throw new InputError(`A repertoire holds ${MOST_LINES} lines at most: start another.`);
  const repertoire = { ...old, lines: forest.lines(old.name) };
  if (repertoire.lines.length > 0) store.repertoires.put(repertoire);
  else store.repertoires.delete(old);
  dropCards(store, old, repertoire);
  return repertoire;
}

/** The repertoire with this name or, without one, the side's only one. It is empty if there is none such yet. */
export async function repertoireFor(store: Store, side: Color, name?: string): Promise<Repertoire> {
  const own = (await store.repertoires.list()).filter((one) => one.side === side);
  const wanted = name || (own.length === 1 ? own[0].name : OWN_REPERTOIRE);
  return own.find((one) => one.name.toLowerCase() === wanted.toLowerCase()) ?? { name: wanted, side, lines: [] };
}

export function addLine(store: Store, repertoire: Repertoire, game: Game, notes: readonly string[]): Repertoire {
  if (game.moves.length > MOST_PLIES)
    throw new InputError(`A line of a repertoire has ${MOST_PLIES / 2} moves at most.`);
  return rebuilt(store, repertoire, [...repertoire.lines, { game, notes }]);
}

/** Takes a move out wherever it is played in that position, and with it what only it leads to. */
export function removeMove(store: Store, repertoire: Repertoire, position: Position, move: Move): Repertoire {
  const cut = repertoire.lines.map(({ game, notes }) => {
    const ply = game.moves.findIndex((one, at) => one === move && game.positions[at].key === position.key);
    return { game: ply < 0 ? game : game.upTo(ply), notes };
  });
  return rebuilt(store, repertoire, cut);
}
