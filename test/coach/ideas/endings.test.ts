import { testIdea } from './cases.ts';

testIdea('breakthrough', {
  hits: [
    ['7k/ppp5/8/PPP5/8/8/8/6K1 w - - 0 1', 'b6', 'giving up pawns'],
    ['8/1pp5/8/PPP5/8/6k1/6p1/6K1 w - - 0 1', 'c6', 'runs through to queen'],
  ],
  misses: [
    ['3k4/ppp5/8/PPP5/8/8/8/6K1 w - - 0 1', 'b6', 'the king is near'],
    ['1k6/1pp5/8/PPP5/8/8/6p1/6K1 w - - 0 1', 'c6', 'the king is near'],
  ],
});

testIdea('pawn-square', {
  hits: [
    ['8/8/8/8/1P4k1/8/8/7K w - - 0 30', 'b5', 'from b5 to e8'],
    ['k7/8/8/8/2p3K1/8/8/8 w - - 0 30', 'Kf3', 'steps into the square'],
  ],
  misses: [
    ['8/8/8/8/1P3k2/8/8/7K w - - 0 30', 'b5', 'the king steps inside'],
    ['k7/8/8/8/2p4K/8/8/8 w - - 0 30', 'Kg3', 'one file short'],
  ],
});

testIdea('key-squares', {
  hits: [
    ['8/4k3/8/8/3K4/4P3/8/8 w - - 0 30', 'Ke5', 'takes a key square'],
    ['5k2/8/8/8/1P6/8/8/3K4 w - - 0 30', 'Kc2', 'heads for a6'],
  ],
  misses: [
    ['8/8/4k3/8/8/3KP3/8/8 w - - 0 30', 'Kd4', 'the king is kept out'],
    ['8/8/2k5/8/1P6/8/8/3K4 w - - 0 30', 'Kc2', 'the defender is there first'],
  ],
});

testIdea('opposition', {
  hits: [
    ['8/8/4k3/8/8/3KP3/8/8 w - - 0 30', 'Ke4', "give way to White's king"],
    ['3k4/8/8/4K3/4P3/8/8/8 b - - 0 30', 'Ke7', "can't get the king past"],
  ],
  misses: [
    ['8/3k4/8/8/4K3/8/4P3/8 b - - 0 30', 'Ke6', 'the pawn has a move to spare'],
    ['3k4/8/4K3/4P3/8/8/8/8 b - - 0 30', 'Ke8', 'it loses anyway'],
  ],
});

testIdea('triangulation', {
  hits: [
    ['2k5/8/p1P5/P2K4/8/8/8/8 w - - 0 30', 'Kc4', 'starts a triangulation, by c4, d4 and d5'],
    ['8/1p1k4/1P6/2PK4/8/8/8/8 w - - 0 30', 'Ke5 Kc6 Kd4 Kd7 Kd5', 'completes'],
  ],
  misses: [
    ['2k5/8/p1P5/P2K4/8/8/7P/8 w - - 0 30', 'Kc4', 'a pawn has moves to spare'],
    ['8/2k5/p1P5/P2K4/8/8/8/8 w - - 0 30', 'Kc5', 'no move needs losing'],
  ],
});

testIdea('reti', {
  hits: [['7K/8/k1P5/7p/8/8/8/8 w - - 0 30', 'Kg7', 'chases the pawn on h5 and comes to help the pawn on c6']],
  misses: [['7K/8/1kP5/8/7p/8/8/8 w - - 0 30', 'Kg7', 'it is too late for both']],
});

testIdea('lucena', {
  hits: [
    ['1K6/1P2k3/8/8/8/8/r7/3R4 w - - 0 30', 'Rd4', 'builds the bridge'],
    ['1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 30', 'Rd1+', 'drives the king'],
    ['8/1PK1k3/8/8/3R4/8/8/2r5 w - - 0 30', 'Kb6', 'walks toward'],
    ['8/1P2k3/8/1K6/3R4/8/8/1r6 w - - 0 30', 'Rb4', 'completes'],
  ],
  misses: [
    ['K7/P3k3/8/8/8/8/1r6/3R4 w - - 0 30', 'Rd4', "a rook's pawn"],
    ['1K6/1P2k3/8/8/8/8/r7/3R4 w - - 0 30', 'Rd3', 'the wrong rank'],
    ['1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 30', 'Rc4', 'the king has not been driven off'],
    ['1K6/4k3/1P6/8/8/8/r7/3R4 w - - 0 30', 'Rd4', 'the pawn is not yet on the seventh'],
  ],
});

testIdea('philidor', {
  hits: [
    ['4k3/R7/8/4PK2/8/8/8/1r6 b - - 0 30', 'Rb6', "fences off White's king"],
    ['4k3/7R/1r2P3/3K4/8/8/8/8 b - - 0 30', 'Rb1', 'gets ready to check from behind'],
    ['4k3/R7/4PK2/8/8/8/8/1r6 b - - 0 30', 'Rf1+', 'checks from behind'],
  ],
  misses: [
    ['8/R7/7k/4PK2/8/8/8/1r6 b - - 0 30', 'Rb6', 'the king is not in front'],
    ['4k3/R7/5K2/4P3/8/8/8/1r6 b - - 0 30', 'Rb6+', 'the king is already through'],
    ['4k3/7R/1r6/3KP3/8/8/8/8 b - - 0 30', 'Rb1', 'the pawn still gives shelter'],
  ],
});

testIdea('wrong-bishop', {
  hits: [
    ['8/5k2/8/7P/5K2/8/4B3/8 b - - 0 30', 'Kg7', 'never drive a king out of h8'],
    ['7k/8/5n2/7P/5KP1/8/4B3/8 b - - 0 30', 'Nxg4', 'leaving only a pawn on the edge'],
    ['5k2/8/7P/8/5K2/3B4/8/8 w - - 0 30', 'Bh7', 'keeps the king away'],
  ],
  misses: [
    ['8/5k2/8/7P/5K2/8/3B4/8 b - - 0 30', 'Kg7', 'the bishop covers the corner'],
    ['7k/8/5n2/7P/5KP1/8/3B4/8 b - - 0 30', 'Nxg4', 'the bishop covers the corner'],
    ['8/5k2/8/6P1/5K2/8/4B3/8 b - - 0 30', 'Kg7', "a knight's pawn"],
  ],
});

testIdea('stalemate', {
  hits: [
    ['7k/5Q2/8/6K1/8/8/8/r7 b - - 0 30', 'Rg1+', 'keeps checking and offering itself'],
    ['7k/7p/7P/8/8/6Q1/r7/6K1 b - - 0 30', 'Rg2+', 'After Qxg2 Black has no legal move'],
  ],
  misses: [
    ['7k/5Q2/8/p5K1/8/8/8/r7 b - - 0 30', 'Rg1+', 'a pawn can move'],
    ['7k/p6p/7P/8/8/6Q1/r7/6K1 b - - 0 30', 'Rg2+', 'a pawn can move'],
  ],
});

testIdea('underpromotion', {
  hits: [['8/5P1k/5K2/8/8/8/8/8 w - - 0 30', 'f8=R', 'to avoid stalemate']],
  misses: [['8/5P2/5K1k/8/8/8/7p/8 w - - 0 30', 'f8=R', 'a queen would not stalemate']],
});
