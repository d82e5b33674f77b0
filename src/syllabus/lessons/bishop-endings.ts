import type { Lesson } from '../lesson.ts';

/** Endings with bishops, which are lessons because the tables cannot judge most of them. */
export const BISHOP_ENDINGS: readonly Lesson[] = [
  {
    id: 'wrong-bishop',
    title: 'The wrong bishop',
    rating: 1500,
    ending: 'minor-piece',
    text: "A bishop and a rook's pawn cannot win if the bishop does not cover the queening square and the defending king gets there. As the defender, run for that corner, and give your last piece for any other pawn. As the attacker, keep the king out.",
    exercises: [
      {
        at: 'Kf4 Be2 h5 / Kf7 / b',
        ask: 'Head for the square from which you can never be driven.',
        line: 'Kg7',
        theme: /^Kg[78]/,
        hint: 'The bishop moves on light squares, and h8 is dark.',
        done: 'You step between the corner and the squares beside it. White can only stalemate you.',
      },
      {
        at: 'Kf4 Be2 g4 h5 / Kh8 Nf6 / b',
        ask: 'White has two pawns, and one of them would win. Force the draw.',
        line: 'Nxg4',
        theme: /^Nx/,
        hint: 'Leave White with one pawn, on the h-file.',
        done: 'White is left with an h-pawn and the wrong bishop.',
      },
      {
        at: 'Kf4 Bd3 h6 / Kf8',
        ask: 'Now you have the wrong bishop. Win all the same.',
        line: 'Bh7',
        theme: /^B(h7|c4)/,
        hint: 'The pawn covers g7. Take the other way to the corner.',
        done: 'The king cannot reach the corner, and yours comes up to drive it off.',
      },
    ],
  },
  {
    id: 'opposite-bishops',
    title: 'Opposite bishops',
    rating: 1700,
    ending: 'minor-piece',
    text: "Bishops on opposite colours never meet, so the defender can hold a blockade even two pawns down. Stop the pawns on your bishop's colour, and attack them from in front. To win, you need two passed pawns far apart, and a king that goes to help the one that the bishop stops.",
    exercises: [
      {
        at: 'Kd4 Bb4 d5 e5 / Kd7 Bg6 / b',
        ask: 'You are two pawns down, and White threatens e6. Only one move draws.',
        line: 'Bf7',
        rule: /^Bf7/,
        hint: 'Cover e6 from in front, on a square where you also attack the pawn on d5.',
        done: 'If the e-pawn advances, you give the bishop for both pawns. And the white king is tied to d5, so you can wait on g8 and f7.',
      },
      {
        at: 'Kd5 Bc3 d6 / Kf8 Bh5 / b',
        ask: 'Start your king toward a square in front of the pawn, where no bishop can check it.',
        line: 'Ke8',
        theme: /^Ke8/,
        hint: 'The white bishop moves on dark squares, and d7 is light.',
        done: 'Once your king is on d7, nothing can drive it away, and your bishop makes the waiting moves.',
      },
      {
        at: 'Kg2 Rd1 Bf3 a4 b3 f2 g3 h2 / Kg7 Rd8 Bb4 a5 f7 g6 h7 / b',
        ask: 'You are a pawn down. Head for the ending that is easiest to hold.',
        line: 'Rxd1',
        theme: /^Rxd1/,
        hint: 'With rooks on, White could attack the squares that your bishop cannot guard.',
        done: 'With only the bishops left, the extra pawn cannot pass b4.',
      },
      {
        at: 'Kd5 Bf3 c5 f5 / Ke7 Bc7',
        ask: 'Now you have two passed pawns, with two files between them. Start the winning plan.',
        line: 'Kc6',
        theme: /^Kc6/,
        hint: 'The black king stops one pawn, and the bishop the other. Take your king to the bishop.',
        done: 'Your king escorts the c-pawn until the bishop has to be given for it.',
      },
    ],
  },
];
