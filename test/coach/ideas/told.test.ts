import { expect, test } from 'vitest';
import { gameOf } from '../../support/games.ts';
import { coachAt } from '../engine.ts';

const coach = coachAt(100_000);

test.each([
  ['rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ', 'Bxh7+', 'greek-gift', 'move', 'Greek gift'],
  ['rnbqk2r/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R b KQkq', 'O-O', 'greek-gift', 'reply', 'Greek gift'],
  ['8/8/4k3/8/8/3KP3/8/8 w -', 'Ke4', 'opposition', 'move', 'takes the opposition'],
  ['rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ', 'O-O', 'greek-gift', 'better', 'Greek gift'],
  ['8/8/8/8/1P4k1/8/8/7K w -', 'b5', 'pawn-square', 'move', 'outside the square'],
  ['1K6/1P2k3/8/8/8/8/r7/3R4 w -', 'Rd4', 'lucena', 'move', 'builds the bridge'],
  ['8/p4k2/1p2r1p1/7p/7P/6P1/P4K2/4R3 w -', 'Rxe6', 'bad-trade', 'reply', 'on poor terms'],
  ['r1bqr1k1/pp2bppp/2p2nn1/3p2B1/3P4/2NBPN2/PPQ2PPP/1R3RK1 w -', 'b4', 'minority-attack', 'move', 'minority attack'],
  ['7K/8/k1P5/7p/8/8/8/8 w -', 'Kh7', 'promotion', 'reply', 'Better was Kg7, which gives the king two aims'],
  // A mate stays a mate, and the idea follows it.
  ['5r1k/1p2Nppp/8/2R4Q/8/8/5PPP/6K1 w -', 'Qxh7+', 'mate', 'move', "Anastasia's mate"],
  ['r2q1rk1/pp2bppp/8/8/4N3/3Q4/PPB2PPP/5RK1 w -', 'Nf6+', 'mate', 'move', 'clearance sacrifice'],
])('in %s the coach tells %s by its idea', async (position, move, kind, about, words) => {
  const fen = `${position} - 0 20`;
  const { reasons, text } = await coach.explain(gameOf('', fen), gameOf(move, fen).lastMove);
  expect(text).toContain(words);
  expect(reasons[0]).toMatchObject({ kind, about });
});
