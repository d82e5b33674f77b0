import type { BookEntry } from '../opening.ts';

export const RUY_LOPEZ: readonly BookEntry[] = [
  {
    eco: 'C60',
    name: 'Ruy Lopez',
    idea: 'The bishop leans on the knight that guards e5, while White castles and prepares c3 and d4.',
    moves: 'e4 e5 Nf3 Nc6 Bb5',
    lines: ['Nge7 O-O g6 c3 Bg7 d4 exd4 cxd4 d5'],
  },
  {
    eco: 'C62',
    name: 'Ruy Lopez: Steinitz Defence',
    idea: 'Black props up e5 at once and accepts a cramped but sturdy position.',
    moves: 'e4 e5 Nf3 Nc6 Bb5 d6',
    lines: ['d4 Bd7 Nc3 Nf6 O-O Be7 Re1 exd4 Nxd4 O-O', 'O-O Bd7 c3 Nf6'],
  },
  {
    eco: 'C63',
    name: 'Ruy Lopez: Schliemann Defence',
    idea: 'Black hits e4 from the side and takes risks to open the f-file.',
    moves: 'e4 e5 Nf3 Nc6 Bb5 f5',
    isRisky: true,
    lines: ['d3 fxe4 dxe4 Nf6 O-O Bc5'],
  },
  {
    eco: 'C64',
    name: 'Ruy Lopez: Classical Variation',
    idea: 'The bishop takes its most active diagonal, though c3 and d4 will chase it.',
    moves: 'e4 e5 Nf3 Nc6 Bb5 Bc5',
    lines: ['c3 Nf6 d4', 'O-O d6 c3 Bd7'],
  },
  {
    eco: 'C65',
    name: 'Ruy Lopez: Berlin Defence',
    idea: 'Black attacks e4 and is ready for a solid game without queens.',
    moves: 'e4 e5 Nf3 Nc6 Bb5 Nf6',
    lines: [
      'O-O Nxe4 d4 Nd6 Bxc6 dxc6 dxe5 Nf5 Qxd8+ Kxd8 Nc3 Ke8',
      'O-O Nxe4 Re1 Nd6 Nxe5 Be7 Bf1 Nxe5 Rxe5 O-O d4 Bf6',
      'd3 Bc5 c3 O-O O-O d6 Nbd2 a6 Ba4 Ba7',
      'O-O Bc5 c3 O-O d4 Bb6',
    ],
  },
  {
    eco: 'C70',
    name: 'Ruy Lopez: Morphy Defence',
    idea: 'Black makes the bishop choose, and keeps ...b5 ready to drive it off.',
    moves: 'e4 e5 Nf3 Nc6 Bb5 a6',
    lines: [
      'Ba4 b5 Bb3 Nf6 O-O Be7 Re1',
      'Ba4 d6 c3 Bd7 d4 Nf6 O-O Be7 Re1 O-O',
      'Ba4 Nf6 O-O b5 Bb3 Bc5 c3 d6 d4 Bb6',
      'Ba4 Nf6 d3 b5 Bb3 Be7 O-O d6',
    ],
  },
  {
    eco: 'C68',
    name: 'Ruy Lopez: Exchange Variation',
    idea: "White gives up the bishop pair to double Black's pawns and play for the ending.",
    moves: 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6',
    lines: [
      'dxc6 O-O f6 d4 exd4 Nxd4 c5 Nb3 Qxd1 Rxd1 Bg4',
      'dxc6 O-O Bg4 h3 h5 d3 Qf6 Nbd2 Ne7',
      'dxc6 Nc3 f6 d4 exd4',
    ],
  },
  {
    eco: 'C80',
    name: 'Ruy Lopez: Open',
    idea: 'Black takes e4 and soon gives a pawn back, for active pieces.',
    moves: 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4',
    lines: ['d4 b5 Bb3 d5 dxe5 Be6 c3 Bc5 Nbd2 O-O'],
  },
  {
    eco: 'C84',
    name: 'Ruy Lopez: Closed',
    idea: 'Both sides keep a pawn in the centre and manoeuvre behind it.',
    moves: 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7',
    lines: [
      'Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7',
      'Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 Nbd2 Bb7',
      'Re1 b5 Bb3 O-O a4 Bb7 d3 d6',
      'd3 b5 Bb3 d6 a3 O-O Nc3 Bg4',
    ],
  },
  {
    eco: 'C89',
    name: 'Ruy Lopez: Marshall Attack',
    idea: 'Black gives the e-pawn for a lasting attack on the white king.',
    moves: 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5',
    lines: ['exd5 Nxd5 Nxe5 Nxe5 Rxe5 c6 d4 Bd6 Re1 Qh4 g3 Qh3'],
  },
];
