import { setImmediate } from 'node:timers/promises';
import { openingOf } from '../book/book.ts';
import { InputError } from '../chess/errors.ts';
import type { PgnEntry } from '../chess/pgn/entries.ts';
import { makePgn } from '../chess/pgn/write.ts';
import { COLORS } from '../chess/rules/piece.ts';
import { counted, printable } from '../chess/text.ts';
import { type GameTree, mainLine } from '../chess/tree/tree.ts';
import { pgnIdOf } from './digest.ts';
import { pgnTextOf } from './game-pgn.ts';
import type { ImportedGame, KeptGame, OpeningName, Tags } from './games.ts';
import { playerName } from './listing.ts';
import type { Store } from './store.ts';

/** No opening gets its name later than this. */
const NAMING_PLIES = 24;
/** Screens are drawn in the pauses: in a club, other members' too. */
const GAMES_BETWEEN_PAUSES = 20;
const SITES_OF_ACCOUNTS = /lichess|chess\.com/i;

function openingNameOf(pgn: GameTree): OpeningName | undefined {
  const known = openingOf(mainLine({ ...pgn, moves: pgn.moves.slice(0, NAMING_PLIES) }));
  if (known) return { name: known.name, eco: known.eco };
  const name = pgn.tags.get('Opening');
  return name && name !== '?' ? { name, eco: pgn.tags.get('ECO') } : undefined;
}

/** A game as the library keeps it. `pgn` is its text, where that has been made already. */
export function importedGame(game: GameTree, addedAt: number, order = 0, pgn = makePgn(game)): ImportedGame {
  const tags = Object.fromEntries(game.tags);
  const result = (tags.Result ?? '*') as ImportedGame['result'];
  const details = { addedAt, order, plies: game.moves.length, opening: openingNameOf(game) };
  return { kind: 'imported', id: pgnIdOf(pgn), pgn, tags, result, ...details };
}

/** Adds games to the library, each once, and counts what became of them. */
export class Importer {
  readonly tally = { added: 0, skipped: 0, failed: 0 };
  private order = 0;
  /** The names that every game so far has had, while all came from a site with accounts. */
  private constants: string[] | undefined;

  private constructor(
    private readonly store: Store,
    private readonly addedAt: number,
    /** The games played here, by the id that their export would get, so that it can come back without doubling. */
    private readonly played: ReadonlyMap<string, string>,
  ) {}

  static async open(store: Store, date: Date): Promise<Importer> {
    const played = new Map<string, string>();
    for (const [index, { id }] of (await store.games.list('played')).entries()) {
      if (index % GAMES_BETWEEN_PAUSES === GAMES_BETWEEN_PAUSES - 1) await setImmediate();
      const kept = store.games.get(id);
      if (kept) played.set(pgnIdOf(pgnTextOf(kept)), id);
    }
    return new Importer(store, date.getTime(), played);
  }

  /** The id that the game has in the library, unless it could not be read. Throws when it can't be saved. */
  add(entry: PgnEntry): string | undefined {
    if (entry.kind === 'error') {
      this.tally.failed++;
      return undefined;
    }
    const { id, isNew, isSaved } = this.keep(entry.game);
    if (!isSaved) throw new InputError(`The import stopped at game ${entry.number}, which could not be saved.`);
    this.tally[isNew ? 'added' : 'skipped']++;
    return id;
  }

  /** A game that can't be saved is still there until the program ends. */
  keep(game: GameTree): { id: string; isNew: boolean; isSaved: boolean } {
    const pgn = makePgn(game);
    const id = pgnIdOf(pgn);
    this.noteNames(Object.fromEntries(game.tags));
    // Reading sets a damaged copy aside, so that importing again mends it.
    const known = this.played.get(id) ?? (this.store.games.get(id) || this.store.games.has(id) ? id : undefined);
    if (known) return { id: known, isNew: false, isSaved: true };
    return { id, isNew: true, isSaved: this.store.games.put(importedGame(game, this.addedAt, this.order++, pgn)) };
  }

  /** The library's copy of a game, if it has one. */
  find(game: GameTree): KeptGame | undefined {
    const id = pgnIdOf(makePgn(game));
    return this.store.games.get(this.played.get(id) ?? id);
  }

  /** A download from a site has its owner in every game. Takes that as the player's name, if they have none yet. */
  adoptName(): string | undefined {
    if (this.constants?.length !== 1 || this.store.names.list().length > 0) return undefined;
    this.store.names.add(this.constants[0]);
    return printable(this.constants[0]);
  }

  summary(): string {
    const { added, skipped, failed } = this.tally;
    const rest = [skipped > 0 && `${skipped} already there`, failed > 0 && `${failed} could not be read`];
    return `${[`Imported ${counted(added, 'game')}`, ...rest.filter(Boolean)].join('; ')}.`;
  }

  private noteNames(tags: Tags): void {
    const names = COLORS.map((color) => playerName(tags, color));
    const isAccount = SITES_OF_ACCOUNTS.test(tags.Site ?? '') && !names.includes(undefined);
    const candidates = this.constants ?? (isAccount ? (names as string[]) : []);
    this.constants = candidates.filter((name) => names.includes(name));
  }
}
