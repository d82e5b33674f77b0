/** From a PGN file with variations to a repertoire in the store. */
import { InputError } from '../chess/errors.ts';
import { makeFen } from '../chess/notation/fen.ts';
import { Game } from '../chess/rules/game.ts';
import { type Move, NO_MOVE } from '../chess/rules/move.ts';
import { type Color, colorName } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { counted, printable } from '../chess/text.ts';
import type { GameTree, Variation } from '../chess/tree/tree.ts';
import type { InputFile } from './input-file.ts';
import { entriesOf, type FileListener } from './pgn-file.ts';
import { lineIdOf, type OpeningLine, type Repertoire } from './repertoires.ts';
import type { Store } from './store.ts';

/** These bound the time that the trainer takes to open, and keep a file of whole games from passing for a repertoire. */
export const MOST_LINES = 2000;
export const MOST_PLIES = 60;
/** Each line is stored with the comments on all of its moves, and the store opens no file over 32 MB. */
const MOST_NOTE_BYTES = 25_000_000;
const NAME_LENGTH = 40;
/** `?` and `??`. */
const BAD_MOVE_NAGS = [2, 4];

interface Branching {
  readonly next: Map<Move, Branching>;
  readonly notes: Set<string>;
}

const branching = (): Branching => ({ next: new Map(), notes: new Set() });

function noteOf(comments: readonly string[]): string {
  return printable(comments.join(' ').replace(/\[%[^[\]]*\]/g, ' '))
    .replace(/\s+/g, ' ')
    .replaceAll('`', "'")
    .trim();
}

/** All games of a file as one tree for each starting position, so that what they share is asked once. */
export class Forest {
  private readonly roots = new Map<string, { start: Position; root: Branching }>();
  leaves = 0;
  badMoves = 0;
  isCut = false;

  constructor(private readonly side: Color) {}

  add(game: GameTree): void {
    const fen = makeFen(game.start);
    const tree = this.roots.get(fen) ?? { start: game.start, root: branching() };
    if (!this.roots.has(fen)) this.leaves++;
    this.roots.set(fen, tree);
    this.graft(tree.root, game, game.start.turn, 0);
  }

  private graft(
    from: Branching,
    { moves, comments = [], commentsAfter = [] }: Variation,
    firstTurn: Color,
    firstPly: number,
  ): void {
    let at = from;
    for (const [index, { move, nags = [], comments: after = [], variations = [] }] of moves.entries()) {
      const [ply, turn] = [firstPly + index, ((firstTurn + index) % 2) as Color];
      this.isCut ||= ply >= MOST_PLIES;
      if (ply >= MOST_PLIES) return;
      const isBad = turn === this.side && nags.some((nag) => BAD_MOVE_NAGS.includes(nag));
      const next = isBad || move === NO_MOVE ? undefined : this.child(at, move);
      if (isBad) this.badMoves++;
      const note = noteOf(index === 0 ? [...comments, ...after, ...commentsAfter] : after);
      if (note) next?.notes.add(note);
      for (const variation of variations) this.graft(at, variation, turn, ply);
      if (!next) return;
      at = next;
    }
  }

  private child(parent: Branching, move: Move): Branching {
    const known = parent.next.get(move);
    if (known) return known;
    if (parent.next.size > 0) this.leaves++;
    const made = branching();
    parent.next.set(move, made);
    return made;
  }

  /** Where each position that the repertoire goes on from first occurs. */
  private continuations(): Map<Position['key'], Branching> {
    const found = new Map<Position['key'], Branching>();
    const visit = (at: Branching, position: Position): void => {
      if (at.next.size > 0 && !found.has(position.key)) found.set(position.key, at);
      for (const [move, child] of at.next) visit(child, position.play(move));
    };
    for (const { start, root } of this.roots.values()) visit(root, start);
    return found;
  }

  /** A line that ends by transposing into another goes on with that one's main line. */
  lines(source: string): OpeningLine[] {
    const { side } = this;
    const continuations = this.continuations();
    const below = (at: Branching, game: Game, notes: string[], hasTransposed: boolean): OpeningLine[] => {
      const { key } = game.position;
      const isNew = (): boolean => game.positions.findIndex((earlier) => earlier.key === key) === game.moves.length;
      const from = at.next.size === 0 && isNew() ? (continuations.get(key) ?? at) : at;
      const isBorrowed = hasTransposed || from !== at;
      const next = game.moves.length < MOST_PLIES ? [...from.next].slice(0, isBorrowed ? 1 : undefined) : [];
      const longer = next.flatMap(([move, child]) =>
        below(child, game.play(move), [...notes, [...child.notes].join(' ')], isBorrowed),
      );
      const isEnd = longer.length === 0 && game.moves.length > 0 && game.position.turn !== side;
      return isEnd ? [{ source, side, game, notes }] : longer;
    };
    return [...this.roots.values()].flatMap(({ start, root }) => below(root, Game.from(start), [], false));
  }
}

function nameOf({ name }: InputFile): string {
  const base = name.split(/[\\/]/).at(-1) ?? '';
  return (
    printable(base.replace(/(\.(pgn|txt|zst|gz|bz2|zip))+$/i, ''))
      .replaceAll('`', "'")
      .replace(/\s+/g, ' ')
      .slice(0, NAME_LENGTH)
      .trim() || 'Repertoire'
  );
}

export const titleOf = ({ name, side }: Repertoire): string => `${name}, as ${colorName(side)}`;

/** Takes a repertoire's lines off the schedule, but for those that `successor` has too. */
export function dropCards(store: Store, { name, lines }: Repertoire, successor?: Repertoire): void {
  // A game that left a line has put the start of that line on the schedule.
  const idsOf = (all: readonly OpeningLine[]): Set<string> =>
    new Set(
      all.flatMap((line) => line.game.moves.map((_, ply) => lineIdOf({ ...line, game: line.game.upTo(ply + 1) }))),
    );
  const kept = idsOf(successor?.lines ?? []);
  for (const id of idsOf(lines)) {
    if (!kept.has(id) && store.openingCards.get(id)?.content.source === name) store.openingCards.delete(id);
  }
}

export interface Imported {
  readonly summary: string;
  /** False if a game could not be read. */
  readonly isWhole: boolean;
}

/** It takes the place of one with the same name and side. Throws an `InputError`, having changed nothing. */
export async function importRepertoire(
  store: Store,
  file: InputFile,
  side: Color,
  listener: FileListener,
): Promise<Imported> {
  const [forest, name, path] = [new Forest(side), nameOf(file), printable(file.name)];
  let unread = 0;
  for await (const entry of entriesOf(file, listener)) {
    if (entry.kind === 'game') forest.add(entry.game);
    else unread++;
    if (forest.leaves > MOST_LINES)
      throw new InputError(`${path} has more than ${MOST_LINES} lines: split it into smaller files`);
  }
  const repertoire = { name, side, lines: forest.lines(name) };
  if (repertoire.lines.length === 0)
    throw new InputError(`${path} has no readable line with a move for ${colorName(side)}`);
  const noteBytes = repertoire.lines
    .flatMap(({ notes }) => notes)
    .reduce((sum, note) => sum + Buffer.byteLength(note), 0);
  if (noteBytes > MOST_NOTE_BYTES)
    throw new InputError(
      `the comments of ${path} come to more than ${MOST_NOTE_BYTES / 1e6} MB over all its lines: split it into smaller files`,
    );
  const old = (await store.repertoires.list()).find((other) => other.name === name && other.side === side);
  if (old && unread > 0)
    throw new InputError(`${counted(unread, 'game')} of ${path} can't be read, so "${name}" is left as it was`);
  store.repertoires.put(repertoire);
  if (old) dropCards(store, old, repertoire);
  const summary = [
    `${old ? 'Replaced' : 'Imported'} ${titleOf(repertoire)}: ${counted(repertoire.lines.length, 'line')}.`,
    unread > 0 && `${counted(unread, 'game')} could not be read.`,
    forest.badMoves > 0 && `Left out: ${counted(forest.badMoves, 'move')} of yours marked ? or ??.`,
    forest.isCut && `Lines are cut after ${MOST_PLIES / 2} moves.`,
  ];
  return { summary: summary.filter(Boolean).join(' '), isWhole: unread === 0 };
}
