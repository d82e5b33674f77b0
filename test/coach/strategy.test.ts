import { expect, test } from 'vitest';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { faultsOf, meritsOf } from '../../src/coach/strategy/observe.ts';
import { THEMES, type Theme } from '../../src/coach/strategy/point.ts';
import { pointInWords } from '../../src/coach/wording/points.ts';
import { phaseOf } from '../../src/engine/eval/phase.ts';
import { PRINCIPLE_IDS } from '../../src/engine/eval/principles.ts';
import { gameOf } from '../support/games.ts';
import { lineOf, narratorOf } from './lines.ts';

const after = (moves: string) => makeFen(gameOf(moves).position);

/** What is said of the first move of `line` under this theme, if it is seen at all. */
function told(theme: Theme, fen: string, line: string) {
  const [step, ...rest] = lineOf(fen, line);
  const scene = { step, rest, phase: phaseOf(step.before) };
  const found = [...meritsOf(scene), ...faultsOf(scene)].find((point) => point.theme === theme);
  return found && pointInWords(narratorOf(fen), found, step);
}

const ROOKS = 'r5k1/ppp2ppp/8/8/8/8/PPP2PPP/R5K1 w';

const HITS: [Theme, fen: string, line: string, words: string | RegExp][] = [
  ['takes-centre', after(''), 'e4', 'centre'],
  ['challenges-centre', after('d4 d5'), 'c4', 'the pawn on d5 in the centre'],
  ['prepares-pawn', after('e4 e5 Nf3 Nc6 Bc4 Bc5'), 'c3 Nf6 d4', 'prepares a pawn advance to d4'],
  ['prepares-pawn', after('e4 c5 Nf3 Nc6'), 'c3', 'prepares a pawn advance to d4'],
  ['develops', after('d4 d5'), 'Bf4', /bishop.*e5/],
  ['fianchetto', after(''), 'g3', 'clears g2, on the long diagonal, for the bishop on f1'],
  ['knight-first', after('e4 e5'), 'Nf3', 'before the bishops, covering d4 and e5'],
  ['castles', after('e4 e5 Nf3 Nc6 Bc4 Bc5'), 'O-O', 'with the rook on f1'],
  ['castles', '4k3/8/8/8/8/8/8/6KR w H', 'O-O', 'castles, with the king on g1 and the rook on f1'],
  ['loses-castling', after('e4 e5'), 'Ke2', 'gives up castling, with the king on e2'],
  ['chases-queen', after('e4 d5 exd5 Qxd5'), 'Nc3', 'gains time by attacking the early queen on d5'],
  ['early-queen', after('e4 e5'), 'Qh5', 'brings the queen out while the pieces on b1, c1, f1 and g1'],
  ['moves-twice', after('e4 e5 Nf3 Nc6'), 'Ng5', 'moves the knight again'],
  ['rim-knight', after(''), 'Nh3', 'on the edge at h3'],
  ['spoils-pawns', after('e4 e5 Nf3 Nc6 Bb5 a6'), 'Bxc6 dxc6', "doubles Black's pawns on the c-file after dxc6"],
  ['hits-weak-pawn', '6k1/pp3ppp/8/3p4/8/4P3/PP3PPP/R5K1 w', 'Rd1', 'the isolated pawn on d5'],
  ['outpost', '6k1/pp3ppp/3p4/4p3/4P3/2N5/PP3PPP/6K1 w', 'Nd5', /the outpost d5|d5, where no pawn can chase it/],
  ['weakens-king', 'r2q2k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w', 'g4', "the pawn cover of White's king"],
  ['makes-luft', ROOKS, 'h3', 'an escape square on h2'],
  ['activates', '6k1/pp3ppp/8/8/8/8/PP3PPP/N5K1 w', 'Nb3', /knight.*(six|6) squares/],
  ['pins', after('d4 Nf6 c4 e6'), 'Bg5', 'pins the knight on f6 to the queen on d8'],
  ['trades-ahead', '3r2k1/4bppp/8/8/8/1BN5/5PPP/3R2K1 w', 'Rxd8+ Bxd8', 'trades rooks'],
  ['trades-behind', '3r2k1/4bppp/8/8/8/8/5PPP/3R2K1 w', 'Rxd8+ Bxd8', 'while White is behind'],
  ['open-file', ROOKS, 'Rd1', 'takes the open d-file'],
  ['half-open-file', 'r5k1/ppp2ppp/3p4/8/8/8/PPP2PPP/R5K1 w', 'Rd1', 'the half-open d-file'],
  ['seventh-rank', 'r5k1/ppp2ppp/8/8/8/8/PPP2PPP/3R2K1 w', 'Rd7', 'on the seventh rank'],
  ['wins-bishop-pair', '2b3k1/5ppp/4p3/3b4/8/2N5/5PPP/2B2BK1 w', 'Nxd5 exd5', 'only White has both bishops'],
  ['gains-space', after('e4 e6 d4 d5'), 'e5', 'gains space in the centre, covering d6 and f6'],
  ['king-to-centre', ROOKS, 'Kf1', 'the king from g1 toward the centre'],
  [
    'loses-passer',
    '1r6/5ppp/1Pn1k3/pR2p3/2N5/P6P/5PP1/6K1 w',
    'Nxa5 Nxa5 Rxa5 Rxb6',
    'gives up the passed pawn on b6, after Nxa5 Rxa5 Rxb6',
  ],
  ['develops', '2r2rk1/1pq1bppp/p1np1n2/4p2b/2P1P3/PP1QBN1P/3N1PP1/RB3RK1 w', 'Ba2', /(bishop|into play)$/],
  ['pushes-passer', '4k3/8/8/3P4/8/8/8/4K3 w', 'd6', 'two steps from queening'],
  ['blockades', '8/4k3/8/3P4/8/8/8/4K3 b', 'Kd6', 'blockades the passed pawn on d5'],
  ['rook-behind', '1r4k1/8/8/P7/8/8/8/4R1K1 w', 'Ra1', 'behind the passed pawn on a5'],
  [
    'wins-race',
    '8/8/8/P6p/8/8/8/K5k1 w',
    'a6',
    'the pawn on a6 needs two moves to queen and the pawn on h5 needs four, so White is first',
  ],
  ['outruns', '8/8/8/5k2/P7/8/8/K7 w', 'a5', 'outside the square of the pawn on a5'],
  ['enters-square', '8/8/8/1k6/6P1/8/8/K7 b', 'Kc5', 'steps into the square of the pawn on g4'],
  ['leaves-square', '8/8/8/3k2P1/8/8/8/K7 b', 'Kc5', 'steps out of the square of the pawn on g5'],
  ['opposition', '8/8/4k3/8/8/4K3/4P3/8 w', 'Ke4', 'takes the opposition'],
  ['boxes-king', '8/6k1/8/8/8/8/8/R3K3 w', 'Ra6', 'a box of 14 squares'],
  ['avoids-stalemate', '7k/8/8/4K3/8/8/8/6Q1 w', 'Kf6', 'Qg6 would be stalemate'],
  ['threatens-mate', after('e4 e5 Bc4 Nc6'), 'Qh5', 'threatens mate with Qxf7#'],
  ['stops-mate', after('e4 e5 Bc4 Nc6 Qh5'), 'g6', 'stops the threat of Qxf7#'],
  ['guards', after('e4 e5 Nf3'), 'Nc6', 'the threatened pawn on e5'],
  ['escapes', after('e4 Nf6 e5'), 'Nd5', 'away from the attack by the pawn on e5'],
  ['sidesteps', '3r2k1/8/3n4/8/8/8/8/3Q2K1 w', 'Qe2', 'off the line of the rook on d8'],
  ['leaves-open-file', 'r2q2k1/5ppp/8/8/8/8/5P1P/R2Q2K1 w', 'Kh1', 'off the bare g-file, to h1, behind a pawn'],
  ['checks', '4k3/pp6/8/8/8/8/PP6/5RK1 w', 'Re1+', "checks Black's king along the open e-file"],
  ['escapes', '2k5/p3Rp2/8/8/8/8/5P2/6K1 b', 'f5', 'the pawn away from the attack by the rook on e7'],
  ['attacks', '2k5/1b6/2q5/8/8/3B1P2/8/6K1 w', 'Be4', 'the queen on c6, with the bishop on b7 behind it'],
  ['attacks', '6k1/8/8/8/6n1/8/4N3/3B2K1 w', 'Nd4', 'uncovers an attack on the knight on g4'],
  ['checks-and-attacks', 'r3k3/8/8/3N4/8/8/8/4K3 w', 'Nc7+ Kd7 Nxa8', 'attacks the rook on a8'],
  ['trades', after('e4 e6 d4 d5'), 'exd5 exd5', 'trades pawns on d5'],
  [
    'gives-dearer',
    '4b1k1/1pq3n1/p4r1p/3pRpp1/3P2P1/4QP2/PP4P1/4R1K1 w',
    'Rxe8+ Nxe8 Qxe8+ Rf8',
    'the bishop on e8 and the knight on g7, after Nxe8 Qxe8+',
  ],
  ['takes-dearer', '2r1r1k1/8/8/5B2/8/8/8/6K1 w', 'Bxc8 Rxc8', 'takes the rook on c8 for a bishop'],
];

const MISSES: [Theme, why: string, fen: string, line: string][] = [
  ['outpost', 'a pawn can still come to chase it', '6k1/ppp2ppp/3p4/4p3/4P3/2N5/PP3PPP/6K1 w', 'Nd5'],
  ['open-file', 'the rook is just taken there', '3r2k1/ppp2ppp/8/8/8/8/PPP2PPP/R5K1 w', 'Rd1'],
  ['open-file', 'an enemy pawn is on the file', 'r5k1/ppp2ppp/3p4/8/8/8/PPP2PPP/R5K1 w', 'Rd1'],
  ['open-file', 'half the files are open', '7R/8/5p2/4pk2/r7/7P/5PPK/8 w', 'Rc8'],
  ['king-to-centre', 'the king stays on the edge', '5R2/8/4k1r1/4p3/8/5P2/7K/8 w', 'Kh3'],
  ['loses-passer', 'the pawn falls only after a quiet move', '1r6/5ppp/1P2k3/R3p3/8/P6P/5PP1/6K1 w', 'Rb5 Kd6 a4 Rxb6'],
  ['seventh-rank', 'nothing is there to attack', '8/8/r5k1/6pp/8/8/5PPP/3R2K1 w', 'Rd7'],
  ['pins', 'a pawn stands behind the knight', after('d4 Nf6'), 'Bg5'],
  ['attacks', 'the attacker is pinned', '4r1k1/8/8/7q/8/8/8/4KB2 w', 'Be2'],
  ['protects', 'the defender is pinned', '4r1k1/8/8/8/8/2B5/8/4K1N1 w', 'Ne2'],
  ['sidesteps', 'the rook is behind its own pawn', '3r2k1/8/3p4/8/8/8/8/3Q2K1 w', 'Qe2'],
  ['leaves-open-file', 'a pawn covers the file', 'r2q2k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w', 'Kh1'],
  ['open-file', 'the move is played for its check', '8/pp3k2/8/8/8/8/PP6/R5K1 w', 'Rf1+'],
  ['chases-queen', 'the move is a fork', 'r1b1k1nr/ppp2pp1/2pb1q1p/8/3QP3/5N2/PPP2PPP/RNB2RK1 w kq - 1 8', 'e5'],
  ['denies-square', 'the square is on the rim', '2b3k1/8/8/8/1P6/8/8/6K1 w', 'b5'],
  ['guards', 'the defender is pinned', '3r2k1/8/8/8/1b1P4/8/8/2B1K3 w', 'Bd2'],
  ['chases-queen', 'the chaser hangs', after('e4 e5 Qh5 d6 a3'), 'Bg4'],
  ['moves-twice', 'the piece was attacked', after('e4 Nf6 e5'), 'Nd5'],
  ['outruns', 'the king is just inside the square', '8/8/8/4k3/P7/8/8/K7 w', 'a5'],
  ['outruns', 'the pawn is taken en passant', '7k/8/8/8/1p6/8/P7/7K w', 'a4'],
  ['makes-passer', 'the pawn is taken en passant', '7k/8/8/8/1p6/8/P7/7K w', 'a4'],
  ['outruns', 'a piece can stop the pawn', '7n/8/8/5k2/P7/8/8/K7 w', 'a5'],
  ['enters-square', 'the king is a step short', '8/8/8/k7/6P1/8/8/K7 b', 'Kb5'],
  ['opposition', 'pieces are still on', '7r/8/4k3/8/8/4K3/4P3/R7 w', 'Ke4'],
  ['king-to-centre', 'the enemy has a queen', 'q5k1/8/8/8/8/8/5PPP/3Q2K1 w', 'Kf1'],
  ['king-to-king', 'two knights cannot force mate', '4k3/8/8/8/8/8/8/1NN1K3 w', 'Ke2'],
  ['boxes-king', 'the king takes the rook', '8/6k1/8/8/8/8/8/4KR2 w', 'Rf6'],
  ['trades-ahead', 'material is level', '3r2k1/4bppp/8/8/8/1B6/5PPP/3R2K1 w', 'Rxd8+ Bxd8'],
];

test.each(HITS)('%s is seen in %s after %s', (theme, fen, line, words) => {
  expect(told(theme, fen, line)).toMatch(words);
});

test.each(MISSES)('%s is not claimed when %s', (theme, _, fen, line) => {
  expect(told(theme, fen, line)).toBeUndefined();
});

test('every principle is the kind of some reason above', () => {
  const kinds = HITS.map(([theme]) => THEMES[theme][0]);
  expect(PRINCIPLE_IDS.filter((id) => !kinds.includes(id))).toEqual([]);
});
