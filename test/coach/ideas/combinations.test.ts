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
