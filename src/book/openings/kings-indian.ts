import type { BookEntry } from '../opening.ts';

export const KINGS_INDIAN: readonly BookEntry[] = [
  {
    eco: 'E61',
    name: "King's Indian Defence",
    idea: 'Black means to castle behind the bishop on g7 and only then strike at the centre.',
    moves: 'd4 Nf6 c4 g6 Nc3',
    lines: ['Bg7 Nf3 O-O e4 d6', 'Bg7 Nf3 O-O Bg5 d6 e3 Nbd7'],
  },
  {
    eco: 'E60',
    name: "King's Indian Defence: Fianchetto Variation",
    idea: "White's bishop on g2 will shield the king and bear on the queenside.",
    moves: 'd4 Nf6 c4 g6 Nf3 Bg7 g3',
    lines: ['O-O Bg2 d6 Nc3 Nbd7 O-O e5 e4 c6 h3 Qb6'],
  },
  {
    eco: 'E70',
    name: "King's Indian Defence: Normal Variation",
    idea: 'White takes the whole centre, which Black will attack with ...e5 or ...c5.',
    moves: 'd4 Nf6 c4 g6 Nc3 Bg7 e4',
    lines: ['d6 h3 O-O Be3 e5 d5 a5', 'O-O Nf3 d6'],
  },
  {
    eco: 'E73',
    name: "King's Indian Defence: Averbakh Variation",
    idea: 'The bishop on g5 makes the break ...e5 harder to play.',
    moves: 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Be2 O-O Bg5',
    lines: ['c5 d5 h6 Bf4 e6'],
  },
  {
    eco: 'E76',
    name: "King's Indian Defence: Four Pawns Attack",
    idea: 'White takes all the space on offer, and Black must hit back before the pawns roll.',
    moves: 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f4',
    lines: ['O-O Nf3 c5 d5 e6 Be2 exd5 cxd5 Bg4'],
  },
  {
    eco: 'E80',
    name: "King's Indian Defence: Sämisch Variation",
    idea: 'White props up e4 and prepares Be3, Qd2 and a kingside pawn storm.',
    moves: 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3',
    lines: ['O-O Be3 e5 d5 Nh5 Qd2 f5 O-O-O Nd7', 'O-O Be3 c5 Nge2 Nc6 d5 Ne5'],
  },
  {
    eco: 'E92',
    name: "King's Indian Defence: Orthodox Variation",
    idea: 'Once the centre closes, White attacks on the queenside and Black goes for the king.',
    moves: 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5',
    lines: [
      'O-O Nc6 d5 Ne7 Ne1 Nd7 Be3 f5 f3 f4',
      'O-O Nc6 d5 Ne7 b4 Nh5 Re1 f5',
      'd5 a5 Bg5 h6 Bh4 Na6',
      'dxe5 dxe5 Qxd8 Rxd8 Bg5 Re8',
    ],
  },
];
