import type { BookEntry } from './opening.ts';
import { CARO_KANN } from './openings/caro-kann.ts';
import { FLANK_OPENINGS } from './openings/flank-openings.ts';
import { FRENCH } from './openings/french.ts';
import { INDIAN_DEFENCES } from './openings/indian-defences.ts';
import { ITALIAN } from './openings/italian.ts';
import { KINGS_INDIAN } from './openings/kings-indian.ts';
import { OPEN_GAMES } from './openings/open-games.ts';
import { QUEENS_GAMBIT } from './openings/queens-gambit.ts';
import { QUEENS_PAWN } from './openings/queens-pawn.ts';
import { RUY_LOPEZ } from './openings/ruy-lopez.ts';
import { SEMI_OPEN_GAMES } from './openings/semi-open-games.ts';
import { SICILIAN } from './openings/sicilian.ts';

export const BOOK_ENTRIES: readonly BookEntry[] = [
  ...OPEN_GAMES,
  ...RUY_LOPEZ,
  ...ITALIAN,
  ...SICILIAN,
  ...FRENCH,
  ...CARO_KANN,
  ...SEMI_OPEN_GAMES,
  ...QUEENS_GAMBIT,
  ...QUEENS_PAWN,
  ...INDIAN_DEFENCES,
  ...KINGS_INDIAN,
  ...FLANK_OPENINGS,
];
