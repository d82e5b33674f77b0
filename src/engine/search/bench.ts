import { parseFen, START_FEN } from '../../chess/notation/fen.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Searcher } from './searcher.ts';

export const BENCH_DEPTH = 15;

/** Openings, middlegames and endings, quiet and sharp. */
const POSITIONS = [
  START_FEN,
  'r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9',
  'r2q1rk1/pp1bppbp/2np1np1/8/2BNP3/2N1BP2/PPPQ2PP/2KR3R b - - 6 10',
  'r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 8 11',
  'r1bq1rk1/pppnn1bp/3p4/3Pp1p1/2P1Pp2/2N2P2/PP2BBPP/R2QNRK1 w - - 0 13',
  '2r2rk1/1b2qppp/p3pn2/1p6/3P4/1BN2Q2/PP3PPP/3RR1K1 w - - 0 18',
  'r4rk1/1p2bppp/p1n1b3/4p3/2P1N3/1P2B1P1/P4PBP/R2R2K1 w - - 1 19',
  '3r2k1/5pp1/1q2p2p/p7/P1Q5/1P4P1/4RP1P/6K1 b - - 2 31',
  '8/pp3kpp/2n1pp2/3p4/3P1P2/2P1B3/PP2K1PP/8 w - - 0 27',
  '8/5pk1/R5p1/P6p/7P/r5P1/5PK1/8 w - - 3 44',
  '8/1p3k2/p5p1/2P2p1p/1P3P1P/4K1P1/8/8 w - - 0 41',
  '6k1/5p2/3b2p1/7p/2B4P/1P4P1/4KP2/8 w - - 0 38',
];

/** The nodes that a fixed depth takes: the search's signature, on one thread the same on every machine. */
export function benchNodes(searcher: Searcher, depth = BENCH_DEPTH, threads = 1): number {
  return POSITIONS.reduce(
    (nodes, fen) => nodes + searcher.search({ game: Game.from(parseFen(fen)), limits: { depth }, threads }).nodes,
    0,
  );
}
