import type { BookEntry } from '../opening.ts';

export const ITALIAN: readonly BookEntry[] = [
  {
    eco: 'C50',
    name: 'Italian Game',
    idea: 'The bishop aims at f7, the square that only the black king defends.',
    moves: 'e4 e5 Nf3 Nc6 Bc4',
    lines: ['d6 d4 exd4 Nxd4 Nf6', 'h6 d4 exd4 Nxd4', 'h6 O-O Nf6'],
  },
  {
    eco: 'C50',
    name: 'Italian Game: Hungarian Defence',
    idea: 'A modest bishop move that rules out Ng5 and avoids the sharp lines.',
    moves: 'e4 e5 Nf3 Nc6 Bc4 Be7',
    lines: ['d4 d6 dxe5 dxe5 Qxd8+ Bxd8 Nc3 Nf6', 'O-O Nf6 d3'],
  },
  {
    eco: 'C50',
    name: 'Italian Game: Giuoco Piano',
    idea: "Black's bishop mirrors White's and watches d4.",
    moves: 'e4 e5 Nf3 Nc6 Bc4 Bc5',
    lines: ['O-O Nf6 d3 d6 c3', 'O-O d6 c3 Nf6', 'Nc3 Nf6 d3 d6', 'd3 d6 c3 Nf6'],
  },
  {
    eco: 'C50',
    name: 'Italian Game: Giuoco Pianissimo',
    idea: 'White keeps the centre closed and builds up slowly.',
    moves: 'e4 e5 Nf3 Nc6 Bc4 Bc5 d3',
    lines: [
      'Nf6 O-O d6 c3 O-O Re1 a6 Bb3 Ba7 h3 h6',
      'Nf6 Nc3 d6 Bg5 h6 Bxf6 Qxf6 Nd5 Qd8 c3 a6',
      'Nf6 c3 d6 O-O a6 a4 Ba7 Re1 O-O',
    ],
  },
  {
    eco: 'C53',
    name: 'Italian Game: Classical Variation',
    idea: 'White prepares d4, to build a full centre and hit the bishop.',
    moves: 'e4 e5 Nf3 Nc6 Bc4 Bc5 c3',
    lines: [
      'Nf6 d4 exd4 cxd4 Bb4+ Bd2 Bxd2+ Nbxd2 d5 exd5 Nxd5 Qb3 Nce7 O-O O-O',
      'Nf6 d4 exd4 e5 d5 Bb5 Ne4 cxd4 Bb6 Nc3 O-O',
      'Nf6 d3 d6 O-O O-O Re1 a5 h3 h6',
      'd6 d4 exd4 cxd4 Bb6',
    ],
  },
  {
    eco: 'C51',
    name: 'Italian Game: Evans Gambit',
    idea: 'White gives a pawn to play c3 and d4 with gain of time.',
    moves: 'e4 e5 Nf3 Nc6 Bc4 Bc5 b4',
    lines: ['Bxb4 c3 Ba5 d4 d6 Qb3 Qd7 dxe5 Bb6', 'Bb6 a4 a6 Nc3 Nf6'],
  },
  {
    eco: 'C55',
    name: 'Italian Game: Two Knights Defence',
    idea: 'Black attacks e4 and dares White to go after f7.',
    moves: 'e4 e5 Nf3 Nc6 Bc4 Nf6',
    lines: [
      'd3 Be7 O-O O-O Re1 d6 a4 Kh8 Nc3 Ng8',
      'd3 Bc5',
      'd3 h6 O-O d6',
      'd4 exd4 O-O Nxe4 Re1 d5 Bxd5 Qxd5 Nc3 Qa5 Nxe4 Be6',
    ],
  },
  {
    eco: 'C57',
    name: 'Italian Game: Two Knights Defence, Knight Attack',
    idea: 'White attacks f7 twice; Black usually gives a pawn for a lead in development.',
    moves: 'e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5',
    lines: ['d5 exd5 Na5 Bb5+ c6 dxc6 bxc6 Be2 h6 Nf3 e4 Ne5 Bd6', 'd5 exd5 Na5 Bb5+ c6 dxc6 bxc6 Bd3 Nd5 Nf3 Bd6'],
  },
];
