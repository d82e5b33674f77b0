import type { BookEntry } from '../opening.ts';

/** The other answers to 1. e4. */
export const SEMI_OPEN_GAMES: readonly BookEntry[] = [
  {
    eco: 'B01',
    name: 'Scandinavian Defence',
    idea: 'Black challenges e4 at once, even though the queen may have to come out early.',
    moves: 'e4 d5',
    lines: ['exd5 Qxd5 Nc3 Qd8 d4 Nf6 Nf3 Bg4', 'exd5 Qxd5 Nc3 Qd6 d4 Nf6 Nf3 c6', 'exd5 Qxd5 Nf3 Bg4 Be2 Nc6'],
  },
  {
    eco: 'B01',
    name: 'Scandinavian Defence: Main Line',
    idea: 'The queen steps aside, and Black builds a solid wall with ...c6 and ...e6.',
    moves: 'e4 d5 exd5 Qxd5 Nc3 Qa5',
    lines: ['d4 Nf6 Nf3 c6 Bc4 Bf5 Bd2 e6', 'Nf3 Nf6 Bc4'],
  },
  {
    eco: 'B01',
    name: 'Scandinavian Defence: Modern Variation',
    idea: 'Black means to take back on d5 with the knight and spare the queen.',
    moves: 'e4 d5 exd5 Nf6',
    lines: ['d4 Nxd5 Nf3 g6 c4 Nb6', 'Nc3 Nxd5 Bc4 Nb6'],
  },
  {
    eco: 'B02',
    name: 'Alekhine Defence',
    idea: "Black lures White's pawns forward in order to attack them later.",
    moves: 'e4 Nf6',
    lines: ['e5 Nd5 d4 d6 Nf3 Bg4 Be2 e6 O-O Be7', 'e5 Nd5 d4 d6 c4 Nb6 exd6 exd6', 'Nc3 d5 exd5 Nxd5', 'Nc3 e5'],
  },
  {
    eco: 'B00',
    name: 'Pirc Defence',
    idea: 'Black lets White build a centre, then attacks it with pieces and a pawn break.',
    moves: 'e4 d6',
    lines: [
      'd4 Nf6 Nc3 g6 Be3 c6 Qd2 b5',
      'd4 Nf6 Nc3 e5 Nf3 Nbd7',
      'd4 Nf6 Bd3 e5 c3',
      'd4 g6 Nc3 Bg7',
      'Nf3 Nf6 Nc3 g6 d4',
      'Nc3 Nf6 d4',
    ],
  },
  {
    eco: 'B08',
    name: 'Pirc Defence: Classical Variation',
    idea: 'White is content with two centre pawns and quiet development.',
    moves: 'e4 d6 d4 Nf6 Nc3 g6 Nf3',
    lines: ['Bg7 Be2 O-O O-O c6 a4 Nbd7'],
  },
  {
    eco: 'B09',
    name: 'Pirc Defence: Austrian Attack',
    idea: 'White sets three pawns abreast and threatens to roll them forward.',
    moves: 'e4 d6 d4 Nf6 Nc3 g6 f4',
    lines: ['Bg7 Nf3 O-O Bd3 Na6 O-O c5'],
  },
  {
    eco: 'B06',
    name: 'Modern Defence',
    idea: 'Black puts the bishop on the long diagonal first and picks a pawn break later.',
    moves: 'e4 g6',
    lines: ['d4 Bg7 Nc3 d6 Be3 a6 Qd2 Nd7', 'd4 Bg7 Nf3 d6 Bc4 Nf6', 'd4 Bg7 c3 d6', 'Nf3 Bg7 d4', 'Nc3 Bg7 d4'],
  },
  {
    eco: 'B00',
    name: 'Owen Defence',
    idea: 'Black gives White the centre and aims a bishop at e4 from b7.',
    moves: 'e4 b6',
    isRisky: true,
    lines: ['d4 Bb7 Bd3 e6 Nf3 c5 c3 Nf6', 'd4 Bb7 Nc3 e6 Nf3 Bb4', 'Nf3 Bb7 Nc3 e6'],
  },
  {
    eco: 'B00',
    name: 'Nimzowitsch Defence',
    idea: 'Black develops first and then meets d4 with ...d5 or ...e5.',
    moves: 'e4 Nc6',
    isRisky: true,
    lines: ['d4 d5 e5 Bf5', 'd4 e5 Nf3', 'Nf3 e5', 'Nf3 d6 d4 Nf6'],
  },
];
