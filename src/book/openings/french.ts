import type { BookEntry } from '../opening.ts';

export const FRENCH: readonly BookEntry[] = [
  {
    eco: 'C00',
    name: 'French Defence',
    idea: 'Black prepares ...d5 and builds a firm pawn chain, at the cost of the bishop on c8.',
    moves: 'e4 e6',
    lines: [
      'Nf3 d5 e5 c5 c3 Nc6 d4',
      'Nf3 d5 exd5 exd5 d4',
      'Nf3 d5 Nc3 Nf6',
      'Nf3 c5',
      'd3 d5 Nd2 Nf6 Ngf3 c5 g3 Nc6 Bg2 Be7 O-O O-O',
      'Nc3 d5 d4',
      'd4 c5 d5',
    ],
  },
  {
    eco: 'C01',
    name: 'French Defence: Exchange Variation',
    idea: 'White releases the tension, leaving equal pawns and an open e-file.',
    moves: 'e4 e6 d4 d5 exd5',
    lines: ['exd5 Nf3 Nf6 Bd3 Bd6 O-O O-O Bg5 Bg4 Nbd2 Nbd7', 'exd5 Bd3 Nc6 c3 Bd6', 'exd5 c4 Nf6 Nc3 Bb4'],
  },
  {
    eco: 'C02',
    name: 'French Defence: Advance Variation',
    idea: 'White gains space, and Black attacks the base of the chain on d4.',
    moves: 'e4 e6 d4 d5 e5',
    lines: [
      'c5 c3 Nc6 Nf3 Qb6 a3 c4 Nbd2 Na5 Be2 Bd7',
      'c5 c3 Nc6 Nf3 Bd7 Be2 Nge7 O-O Ng6 g3 Be7',
      'c5 c3 Qb6 Nf3 Bd7',
    ],
  },
  {
    eco: 'C03',
    name: 'French Defence: Tarrasch Variation',
    idea: 'The knight guards e4 from a square where it leaves the c-pawn free.',
    moves: 'e4 e6 d4 d5 Nd2',
    lines: [
      'Nf6 e5 Nfd7 Bd3 c5 c3 Nc6 Ne2 cxd4 cxd4 f6 exf6 Nxf6',
      'c5 exd5 Qxd5 Ngf3 cxd4 Bc4 Qd6 O-O Nf6 Nb3 Nc6',
      'dxe4 Nxe4',
    ],
  },
  {
    eco: 'C10',
    name: 'French Defence: Rubinstein Variation',
    idea: 'Black gives up the centre for a solid position with few weaknesses.',
    moves: 'e4 e6 d4 d5 Nc3 dxe4',
    lines: ['Nxe4 Nd7 Nf3 Ngf6 Nxf6+ Nxf6 c3 c5 Be3 Qc7'],
  },
  {
    eco: 'C11',
    name: 'French Defence: Classical Variation',
    idea: 'Black attacks e4 again, to make White fix the centre.',
    moves: 'e4 e6 d4 d5 Nc3 Nf6',
    lines: [
      'e5 Nfd7 f4 c5 Nf3 Nc6 Be3 cxd4 Nxd4 Bc5 Qd2 O-O',
      'Bg5 Be7 e5 Nfd7 Bxe7 Qxe7 f4 O-O Nf3 c5',
      'Bg5 dxe4 Nxe4 Be7',
    ],
  },
  {
    eco: 'C15',
    name: 'French Defence: Winawer Variation',
    idea: "Black pins the knight and will give the bishop to damage White's pawns.",
    moves: 'e4 e6 d4 d5 Nc3 Bb4',
    lines: ['e5 c5 a3 Bxc3+ bxc3 Ne7 Qg4 O-O Bd3 Nbc6', 'exd5 exd5 Bd3 Nc6'],
  },
];
