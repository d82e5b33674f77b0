/** A file to a game and no index, so that saving and resuming cost the same however many there are. */

import type { GameResult, GameSummary, ImportedGame, KeptGame, PlayedGame } from '../records/games.ts';
import { gameResultOf } from '../records/played-game.ts';
import type { GameShelf } from '../records/store.ts';
import { type Documents, fileOf, isKey } from './documents.ts';
import {
  CURRENT,
  keptGameFormat,
  RESULTS,
  STORED_GAME,
  type StoredGame,
  storedFormOf,
  summaryOf,
} from './game-format.ts';
import type { Notices } from './notices.ts';

const CURRENT_FILE = 'current.json';
const RESULTS_FILE = 'results.json';
const FOLDER = 'games';

/** Where this run saves a game, and what it last saw there. */
interface Claim {
  readonly id: string;
  readonly text: string;
}

/** The ids of played games have a dash, and digests have none. */
const kindOf = (id: string): KeptGame['kind'] => (id.includes('-') ? 'played' : 'imported');

export class Games implements GameShelf {
  private readonly claims = new Map<string, Claim>();

  constructor(
    private readonly documents: Documents,
    private readonly notices: Notices,
    private readonly now: () => number,
  ) {}

  newId(): string {
    const day = new Date(this.now()).toISOString().slice(2, 10).replaceAll('-', '');
    const id = `${day}-${Math.random().toString(36).slice(2, 7).padEnd(5, '0')}`;
    return this.has(id) ? this.newId() : id;
  }

  save(game: PlayedGame): void {
    const stored = storedFormOf(game);
    const text = JSON.stringify(stored);
    const claim = this.claims.get(game.id) ?? { id: game.id, text: '' };
    // Opening a game and leaving it changes nothing, whatever another copy has done with it since.
    if (text === claim.text) {
      if (this.has(claim.id)) this.makeCurrent(claim.id);
      return;
    }
    const id = this.writeOver(claim, stored) ? claim.id : this.fork(stored);
    this.claims.set(game.id, { id, text });
    this.makeCurrent(id);
    this.addResult({ ...game, id });
  }

  unfinished(): PlayedGame | undefined {
    const current = this.documents.read(CURRENT_FILE, CURRENT);
    const kept = current && this.resume(current.id);
    return kept?.outcome ? undefined : kept;
  }

  resume(id: string): PlayedGame | undefined {
    const kept = this.get(id);
    if (kept?.kind !== 'played') return undefined;
    this.claims.set(id, { id, text: JSON.stringify(storedFormOf(kept)) });
    return kept;
  }

  results(): GameResult[] {
    return this.documents.read(RESULTS_FILE, RESULTS)?.results ?? [];
  }

  get(id: string): KeptGame | undefined {
    return isKey(id) ? this.documents.read(fileOf(FOLDER, id), keptGameFormat(id)) : undefined;
  }

  has(id: string): boolean {
    return isKey(id) && this.documents.has(fileOf(FOLDER, id));
  }

  put(game: ImportedGame): boolean {
    return this.documents.write(fileOf(FOLDER, game.id), STORED_GAME, storedFormOf(game), { flush: false });
  }

  delete(id: string): boolean {
    return !isKey(id) || this.documents.remove(fileOf(FOLDER, id), STORED_GAME);
  }

  stamps(): Map<string, string> {
    return new Map(this.documents.keys(FOLDER).map((id) => [id, this.documents.stampOf(fileOf(FOLDER, id))]));
  }

  async list(kind?: KeptGame['kind']): Promise<GameSummary[]> {
    const ids = this.documents.keys(FOLDER).filter((id) => !kind || kindOf(id) === kind);
    const summaries = await this.documents.readAll(FOLDER, STORED_GAME, summaryOf, ids);
    return summaries
      .filter((summary) => summary.kind === 'imported' || summary.plies > 0)
      .sort((a, b) => a.addedAt - b.addedAt || a.order - b.order);
  }

  /** False, with nothing written, if the file has changed since this run last saw it. */
  private writeOver(claim: Claim, stored: StoredGame): boolean {
    let isOurs = true;
    this.documents.update(fileOf(FOLDER, claim.id), STORED_GAME, (found) => {
      isOurs = !found || JSON.stringify(found) === claim.text;
      return isOurs ? stored : undefined;
    });
    return isOurs;
  }

  private fork(stored: StoredGame): string {
    const id = this.newId();
    this.documents.write(fileOf(FOLDER, id), STORED_GAME, stored);
    this.notices.add('This game has also moved on in another window. Both versions are kept in your games.');
    return id;
  }

  private makeCurrent(id: string): void {
    const previous = this.documents.read(CURRENT_FILE, CURRENT)?.id;
    if (previous === id) return;
    this.documents.write(CURRENT_FILE, CURRENT, { id });
    if (previous) this.dropIfUnplayed(previous);
  }

  private dropIfUnplayed(id: string): void {
    const file = fileOf(FOLDER, id);
    this.documents.locked(file, () => {
      const stored = this.documents.read(file, STORED_GAME);
      if (stored?.kind === 'played' && stored.moves === '' && !stored.variations)
        this.documents.remove(file, STORED_GAME);
    });
  }

  private addResult(game: PlayedGame): void {
    const result = gameResultOf(game, this.now());
    if (!result) return;
    this.documents.update(RESULTS_FILE, RESULTS, (file) => {
      const results = file?.results ?? [];
      return results.some(({ gameId }) => gameId === game.id) ? undefined : { results: [...results, result] };
    });
  }
}
