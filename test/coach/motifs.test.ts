import { describe, expect, test } from 'vitest';
import type { Motif } from '../../src/coach/motifs/motif.ts';
import { endOf } from '../../src/coach/step.ts';
import { mateOf, winOf } from '../../src/coach/verify/tactic.ts';
import { motifInWords } from '../../src/coach/wording/motifs.ts';
import { lineOf, narratorOf } from './lines.ts';

type Hit = [fen: string, line: string, words: string];
type Miss = [why: string, fen: string, line: string];

/** What the motif is said to do, if the line is verified to mate or win and the motif is found in it. */
function told(kind: Motif['kind'], fen: string, line: string) {
  const steps = lineOf(fen, line);
  const tactic = endOf(steps).isCheckmate() ? mateOf(steps, { mate: (steps.length + 1) / 2 }) : winOf(steps);
  const motif = tactic?.motifs.find((found) => found.kind === kind);
  return motif && motifInWords(narratorOf(fen), motif, steps[motif.ply]);
}

const CASES: Record<Motif['kind'], { hits: Hit[]; misses: Miss[] }> = {
  'back-rank-mate': {
    hits: [
      ['6k1/5ppp/8/8/8/8/8/R3K3 w', 'Ra8#', "traps Black's king on the back rank"],
      ['3r2k1/8/8/8/8/8/5PPP/6K1 b', 'Rd1#', "traps White's king on the back rank"],
    ],
    misses: [
      ['a king, not pawns, shuts it in', '6k1/8/6K1/8/8/8/8/R7 w', 'Ra8#'],
      ['the king has air', '6k1/5pp1/7p/8/8/8/8/R3K3 w', 'Ra8+ Kh7'],
    ],
  },
  'smothered-mate': {
    hits: [['5r1k/6pp/7N/8/8/1Q6/8/6K1 w', 'Qg8+ Rxg8 Nf7#', "smothers Black's king among its own pieces"]],
    misses: [['one flight is empty', '6rk/6p1/8/6N1/8/3B4/8/4K3 w', 'Nf7#']],
  },
  'hanging-piece': {
    hits: [
      ['4k3/8/8/3n4/8/8/8/3RK3 w', 'Rxd5', 'takes the undefended knight on d5'],
      ['7k/8/8/3pP3/8/8/8/4K3 w - d6', 'exd6', 'takes the undefended pawn on d5'],
    ],
    misses: [
      ['it is defended, and won by a cheaper man', '4k3/8/4p3/3n4/4P3/8/8/4K3 w', 'exd5 exd5'],
      ['its defender stands behind the taker', '3r3k/8/8/3R4/3q4/8/8/7K w', 'Rxd4 Rxd4'],
    ],
  },
  fork: {
    hits: [
      ['r3k3/8/8/3N4/8/8/P7/4K3 w', 'Nc7+ Kd7 Nxa8', "forks Black's king and the rook on a8"],
      ['6k1/8/2n1n3/8/3P4/8/8/K7 w', 'd5 Ne5 dxe6', 'forks the knights on c6 and e6'],
      [
        '6k1/p4p1p/1n1Npqp1/3p4/8/PP1P1P1P/1PQ1KP2/8 b',
        'Qe5+ Ne4 dxe4 fxe4',
        "forks White's king and the knight on d6",
      ],
    ],
    misses: [
      ['the forker is simply taken', 'r3k3/8/1b6/3N4/8/8/P7/4K3 w', 'Nc7+ Bxc7'],
      ['a check saves both', '6k1/8/2r1r3/8/3P4/8/K7/8 w', 'd5 Re2+ Kb3 Rc8'],
      ['the other target is defended and cheaper', '7k/6p1/n4b2/8/8/8/8/1K1Q4 w', 'Qf1 Kg8 Qxa6'],
    ],
  },
  'double-attack': {
    hits: [['6k1/5ppp/8/n7/8/8/5PPP/2Q3K1 w', 'Qc7 h6 Qxa5', 'attacks the knight on a5 while threatening']],
    misses: [['there is no mate to threaten', '6k1/5pp1/7p/n7/8/8/5PPP/2Q3K1 w', 'Qc7 h5 Qxa5']],
  },
  pin: {
    hits: [
      ['4k3/8/8/4q3/8/8/5K2/R7 w', 'Re1 Qxe1+ Kxe1', "pins the queen on e5 to Black's king"],
      ['4k3/8/3p4/4n3/8/8/5P2/4RK2 w', 'f4 Kd7 fxe5 dxe5 Rxe5', "attacks the knight on e5, pinned to Black's king"],
      ['4k3/4n3/8/3b4/8/8/8/3QRK2 w', 'Qxd5', "works because the knight on e7 is pinned to Black's king"],
    ],
    misses: [
      ['it wins nothing', '4k3/1p6/2n5/8/8/8/8/4KB2 w', 'Bb5 Kd7 Bxc6+ bxc6'],
      ['it has no part in the win', '4k3/4n3/8/8/b7/8/8/3QRK2 w', 'Qxa4+ Kf7'],
      ['the pinner is taken', '4k3/8/8/4q3/8/8/6K1/R7 w', 'Re1 Qxe1'],
    ],
  },
  skewer: {
    hits: [
      ['8/8/8/q3k3/8/8/6K1/7R w', 'Rh5+ Kd4 Rxa5', "skewers Black's king and the queen on a5"],
      [
        '2r2r1k/pp1q1ppp/3b1n2/3p4/3N1Pn1/2P1B3/PPB2P1P/1R1Q2RK w',
        'Bf5 Nxe3 fxe3 Qe7 Bxc8 Rxc8',
        'skewers the queen on d7 and the rook on c8',
      ],
    ],
    misses: [['the king steps back to guard its rook', '8/8/8/2r1k3/8/8/6K1/7R w', 'Rh5+ Kd6 Rxc5 Kxc5']],
  },
  'discovered-attack': {
    hits: [
      [
        '6k1/5ppp/8/3q4/8/3B4/8/3R2K1 w',
        'Bxh7+ Kxh7 Rxd5',
        'uncovers an attack by the rook on d1 against the queen on d5',
      ],
      ['4k3/1q6/8/8/4N3/8/8/4RK2 w', 'Nc5+ Kf7 Nxb7', 'uncovers a check from the rook on e1'],
    ],
    misses: [
      ['the queen just steps away', '6k1/5ppp/8/3q4/8/3B4/2K5/3R4 w', 'Be2 Qe6'],
      ['the uncovered attack is not what wins', '6k1/5ppp/4p3/1n1p4/8/3B4/8/3R2K1 w', 'Bxb5'],
    ],
  },
  'double-check': {
    hits: [
      [
        'rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq',
        'Qd8+ Kxd8 Bg5+ Kc7 Bd8#',
        'gives double check, from d1 and g5',
      ],
    ],
    misses: [['it wins nothing', '4k3/8/8/8/4N3/8/8/4RK2 w', 'Nf6+ Kf7']],
  },
  'trapped-piece': {
    hits: [['2k5/Bpp5/8/8/8/8/8/4K3 b', 'b6 Kd2 Kb7 Kd3 Kxa7', 'leaves the bishop on a7 with no safe square']],
    misses: [['it had a way out', '2k5/B7/8/8/8/8/8/4K3 b', 'Kb7 Kd2 Kxa7']],
  },
  'remove-defender': {
    hits: [['6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w', 'Bxf6 gxf6 Rxd5', 'removes the knight that guards d5']],
    misses: [['the knight guarded nothing', '6k1/6p1/5n2/6B1/3b4/8/8/3R3K w', 'Bxf6 gxf6 Rxd4']],
  },
  deflection: {
    hits: [['3qk3/5p2/8/8/2B5/8/8/3QK3 w', 'Bxf7+ Kxf7 Qxd8', "deflects Black's king away from guarding d8"]],
    misses: [['the king was no guard', '4k3/5p2/8/q7/2B5/8/3Q4/4K3 w', 'Bxf7+ Kxf7 Qxa5']],
  },
  attraction: {
    hits: [
      [
        '6k1/8/3q4/6N1/8/8/8/1K5R w',
        'Rh8+ Kxh8 Nf7+ Kg7 Nxd6',
        "lures Black's king to h8, where Nf7+ comes with check",
      ],
    ],
    misses: [['nothing hits the king on its new square', '3qk3/5p2/8/8/2B5/8/8/3QK3 w', 'Bxf7+ Kxf7 Qxd8']],
  },
  intermezzo: {
    hits: [['6k1/7p/8/1n6/P7/7R/8/1Q2K3 w', 'Qxh7+ Kf8 axb5', 'is an in-between move before axb5']],
    misses: [['the capture was not there before', '4k3/1q6/8/8/4N3/8/8/4RK2 w', 'Nc5+ Kf7 Nxb7']],
  },
  promotion: {
    hits: [
      ['8/P7/8/7k/8/8/8/4K3 w', 'a8=Q', 'makes a new queen on a8'],
      ['8/3q1P1k/8/8/8/8/P7/4K3 w', 'f8=N+ Kg7 Nxd7', 'makes a new knight on f8'],
    ],
    misses: [
      ['the new queen is taken', '7r/P7/8/7k/8/8/8/4K3 w', 'a8=Q Rxa8'],
      ['the pawn is caught', '8/2k5/P7/8/8/8/8/4K3 w', 'a7 Kb7 Kd2 Kxa7'],
    ],
  },
  sacrifice: {
    hits: [['5r1k/6pp/7N/8/8/1Q6/8/6K1 w', 'Qg8+ Rxg8 Nf7#', 'sacrifices the queen on g8']],
    misses: [['it is an even trade', '6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w', 'Bxf6 gxf6 Rxd5']],
  },
};

describe.each(Object.entries(CASES) as [Motif['kind'], (typeof CASES)['fork']][])('%s', (kind, { hits, misses }) => {
  test.each(hits)('is found in %s: %s', (fen, line, words) => expect(told(kind, fen, line)).toContain(words));
  test.each(misses)('is not claimed when %s', (_, fen, line) => expect(told(kind, fen, line)).toBeUndefined());
});
