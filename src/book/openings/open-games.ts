import type { BookEntry } from '../opening.ts';

export const OPEN_GAMES: readonly BookEntry[] = [
  {
    eco: 'B00',
    name: "King's Pawn Game",
    idea: "White takes a share of the centre and opens lines for the queen and the king's bishop.",
    moves: 'e4',
    lines: ['e5 Nf3 Nc6', 'c5 Nf3', 'e6 d4 d5', 'c6 d4 d5'],
  },
  {
    eco: 'C60',
    name: 'Ruy Lopez',
    idea: 'The bishop leans on the knight that guards e5, while White castles and prepares c3 and d4.',
    moves: 'e4 e5 Nf3 Nc6 Bb5',
    lines: ['a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O'],
  },
];
