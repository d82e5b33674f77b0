import type { Opening } from '../opening.ts';

export const RARE_FIRST_MOVES: readonly Opening[] = [
  {
    eco: 'A00',
    name: "Anderssen's Opening",
    idea: "White waits, ready to play a defence of Black's with a3 thrown in.",
    moves: 'a3',
  },
  {
    eco: 'A00',
    name: 'Ware Opening',
    idea: "The rook's pawn gains a little room and leaves the centre to Black.",
    moves: 'a4',
  },
  {
    eco: 'A00',
    name: 'Polish Opening',
    idea: 'White gains queenside space and puts the bishop on b2.',
    moves: 'b4',
  },
  {
    eco: 'A00',
    name: 'Saragossa Opening',
    idea: "White prepares d4, but takes the best square from the queen's knight.",
    moves: 'c3',
  },
  {
    eco: 'A00',
    name: 'Mieses Opening',
    idea: "A modest start that frees the queen's bishop and lets Black choose the centre.",
    moves: 'd3',
  },
  {
    eco: 'A00',
    name: 'Barnes Opening',
    idea: "The pawn takes the knight's best square and opens a diagonal to the king.",
    moves: 'f3',
  },
  {
    eco: 'A00',
    name: 'Grob Opening',
    idea: 'White makes room for Bg2, at the price of a loose kingside.',
    moves: 'g4',
  },
  {
    eco: 'A00',
    name: 'Clemenz Opening',
    idea: 'A waiting move that guards g4 and develops nothing.',
    moves: 'h3',
  },
  {
    eco: 'A00',
    name: 'Kádas Opening',
    idea: "The rook's pawn runs before there is anything to attack.",
    moves: 'h4',
  },
  {
    eco: 'A00',
    name: 'Sodium Attack',
    idea: 'The knight starts on the rim, hoping to come back by c4 or c2.',
    moves: 'Na3',
  },
  {
    eco: 'A00',
    name: 'Van Geet Opening',
    idea: 'The knight comes out first, and White decides later on e4 or d4.',
    moves: 'Nc3',
  },
  {
    eco: 'A00',
    name: 'Amar Opening',
    idea: 'The knight goes to the rim, where it has few squares.',
    moves: 'Nh3',
  },
  {
    eco: 'A00',
    name: 'Hungarian Opening: Sicilian Invitation',
    idea: 'Black takes a share of d4 and keeps both centre pawns back.',
    moves: 'g3 c5',
  },
  {
    eco: 'A00',
    name: 'Hungarian Opening: Indian Defence',
    idea: "Black develops and waits to see White's pawns.",
    moves: 'g3 Nf6',
  },
  {
    eco: 'A00',
    name: 'Polish Opening: Bugayev Attack',
    idea: 'White guards b4 before the bishop goes to b2.',
    moves: 'b4 e5 a3',
  },
  {
    eco: 'A01',
    name: 'Nimzo-Larsen Attack: Modern Variation',
    idea: "Black takes the centre, and White's bishop will aim at e5.",
    moves: 'b3 e5',
  },
  {
    eco: 'A01',
    name: 'Nimzo-Larsen Attack: Classical Variation',
    idea: 'Black takes the light squares and White plays for e5.',
    moves: 'b3 d5',
  },
  {
    eco: 'A02',
    name: "Bird Opening: From's Gambit",
    idea: "Black gives a pawn to get at the dark squares by White's king.",
    moves: 'f4 e5',
  },
  {
    eco: 'A03',
    name: 'Bird Opening: Dutch Variation',
    idea: 'White plays a Dutch Defence with a move in hand.',
    moves: 'f4 d5',
  },
];
