import { learnFrom } from '../../src/records/findings.ts';
import type { Store } from '../../src/records/store.ts';
import { subjectOf } from '../../src/records/subject.ts';
import { memoryStore } from '../../src/store/open.ts';
import { reviewOf, skimGame } from '../../tools/habits/skim.ts';
import { importText, pgnText } from './records.ts';

export const TODAY = new Date(2026, 0, 2);

/** Anna, as White, puts a bishop where it is taken. */
const HANGS = '1. e4 e5 2. Nf3 d6 3. Nc3 Nf6 4. Ba6 Nxa6 5. O-O Be7 0-1';
/** She wins a queen, and then gives her own away. */
export const SPOILS = '1. e4 e5 2. Nf3 Qh4 3. Nxh4 Nf6 4. Nc3 d6 5. Qg4 Bxg4 6. h3 Be6 0-1';

/** Imports a game of Anna's, rated 1500, and reviews it. */
export async function addGame(store: Store, day: number, moves: string) {
  const tags = { Date: `2025.01.${String(day).padStart(2, '0')}`, White: 'Anna', Black: 'Bo', WhiteElo: '1500' };
  store.names.add('Anna');
  const [id] = await importText(store, pgnText(tags, moves));
  const subject = subjectOf(store.games.get(id), store);
  const review = reviewOf(subject.game, skimGame(subject.game, [0], { first: 600, second: 2000 }));
  store.reviews.put(review);
  learnFrom(store, subject, review, TODAY);
  return id;
}

export async function storeOfHabit() {
  const store = memoryStore();
  for (let day = 1; day <= 12; day++) await addGame(store, day, HANGS);
  return store;
}
