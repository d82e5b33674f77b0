import { testIdea } from './cases.ts';

testIdea('breakthrough', {
  hits: [['7k/ppp5/8/PPP5/8/8/8/6K1 w - - 0 1', 'b6', 'giving up pawns']],
  misses: [['3k4/ppp5/8/PPP5/8/8/8/6K1 w - - 0 1', 'b6', 'the king is near']],
});
