import type { BookEntry } from './opening.ts';
import { OPEN_GAMES } from './openings/open-games.ts';

export const BOOK_ENTRIES: readonly BookEntry[] = [...OPEN_GAMES];
