import type { BookEntry } from '../opening.ts';

export const CARO_KANN: readonly BookEntry[] = [
  {
    eco: 'B10',
    name: 'Caro-Kann Defence',
    idea: 'Black prepares ...d5 without shutting in the bishop on c8.',
    moves: 'e4 c6',
    lines: [
      'Nf3 d5 exd5 cxd5 d4 Nc6',
      'Nf3 d5 e5 Bg4',
      'Nf3 d5 Nc3 Bg4',
      'd3 d5 Nd2 e5',
      'c4 d5 exd5 cxd5',
      'd4 d5 Nd2 dxe4 Nxe4',
      'd4 d5 f3 e6',
    ],
  },
  {
    eco: 'B10',
    name: 'Caro-Kann Defence: Two Knights Attack',
    idea: 'White develops both knights and holds the d-pawn back.',
    moves: 'e4 c6 Nc3 d5 Nf3',
    lines: ['Bg4 h3 Bxf3 Qxf3 e6 d3 Nf6 g3 Bb4 Bd2 d4'],
  },
  {
    eco: 'B12',
    name: 'Caro-Kann Defence: Advance Variation',
    idea: 'White gains space; Black brings the bishop out and then attacks d4 with ...c5.',
    moves: 'e4 c6 d4 d5 e5',
    lines: [
      'Bf5 Nf3 e6 Be2 c5 Be3 Nd7 O-O Ne7 c4 dxc4',
      'Bf5 Bd3 Bxd3 Qxd3 e6',
      'Bf5 h4 h5 Bd3 Bxd3 Qxd3 e6',
      'c5 dxc5 e6 Nf3 Bxc5',
    ],
  },
  {
    eco: 'B13',
    name: 'Caro-Kann Defence: Exchange Variation',
    idea: 'White settles the centre early and plays for the e5 square.',
    moves: 'e4 c6 d4 d5 exd5',
    lines: ['cxd5 Bd3 Nc6 c3 Nf6 Bf4 Bg4 Qb3 Qd7 Nd2 e6', 'cxd5 Nf3 Nf6'],
  },
  {
    eco: 'B13',
    name: 'Caro-Kann Defence: Panov Attack',
    idea: 'White accepts an isolated d-pawn for open lines and active pieces.',
    moves: 'e4 c6 d4 d5 exd5 cxd5 c4',
    lines: ['Nf6 Nc3 e6 Nf3 Be7 cxd5 Nxd5 Bd3 Nc6 O-O O-O'],
  },
  {
    eco: 'B15',
    name: 'Caro-Kann Defence: Tartakower Variation',
    idea: 'Black takes doubled pawns for easy development and a well-covered king.',
    moves: 'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Nxf6+ exf6',
    lines: ['c3 Bd6 Bd3 O-O Qc2 Re8+ Ne2 h5'],
  },
  {
    eco: 'B17',
    name: 'Caro-Kann Defence: Karpov Variation',
    idea: 'Black prepares ...Ngf6, so that a knight can take back on f6.',
    moves: 'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7',
    lines: ['Nf3 Ngf6 Nxf6+ Nxf6 Bc4 Bf5 O-O e6'],
  },
  {
    eco: 'B18',
    name: 'Caro-Kann Defence: Classical Variation',
    idea: 'The bishop comes out with an attack on the knight before ...e6 closes the door.',
    moves: 'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5',
    lines: ['Ng3 Bg6 h4 h6 Nf3 Nd7 h5 Bh7 Bd3 Bxd3 Qxd3 e6', 'Ng3 Bg6 Nf3 Nd7 Bd3 e6 O-O Ngf6'],
  },
];
