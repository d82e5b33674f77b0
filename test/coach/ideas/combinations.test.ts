import { testIdea } from './cases.ts';

testIdea('greek-gift', {
  hits: [['rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ - 5 7', 'Bxh7+', 'Qh5 threatens mate']],
  misses: [
    ['rnbq1rk1/pppnbppp/4p3/3pP3/3P4/2NB1N2/PPP2PPP/R1BQK2R w KQ - 5 7', 'Bxh7+', 'a bishop guards g5'],
    ['rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB4/PPP2PPP/R1BQK1NR w KQ - 5 7', 'Bxh7+', 'no knight follows'],
  ],
});

testIdea('legal-trap', {
  hits: [['r2qkbnr/ppp2ppp/2np4/4p2b/2B1P3/2N2N1P/PPPP1PP1/R1BQK2R w KQkq - 1 6', 'Nxe5', 'Bxf7+ Ke7 Nd5#']],
  misses: [['r2qkbnr/ppp2ppp/2np4/4p2b/2B1P3/5N1P/PPPP1PP1/RNBQK2R w KQkq - 1 6', 'Nxe5', 'no second knight']],
});

testIdea('overloading', {
  hits: [['3r2k1/5ppp/8/3b4/8/8/3Q1PPP/4R1K1 w - - 0 30', 'Qxd5', "can't guard both d5 and e8"]],
  misses: [['3r2k1/5pp1/7p/3b4/8/8/3Q1PPP/4R1K1 w - - 0 30', 'Qxd5', 'the king has air']],
});

testIdea('interference', {
  hits: [['4k3/p4ppp/8/q2n4/P7/7P/5PP1/3Q1BK1 w - - 0 30', 'Bb5+', 'cuts the queen on a5 off from d5']],
  misses: [['4k3/p4ppp/4p3/q2n4/P7/7P/5PP1/3Q1BK1 w - - 0 30', 'Bb5+', 'a pawn guards the knight too']],
});

testIdea('clearance', {
  hits: [['r2q1rk1/pp2bppp/8/8/4N3/3Q4/PPB2PPP/5RK1 w - - 0 30', 'Nf6+', 'the way for the queen on d3']],
  misses: [['r2q1rk1/pp2bppp/8/8/4N3/3Q4/PP3PPP/2B2RK1 w - - 0 30', 'Nf6+', 'nothing backs up the queen']],
});
