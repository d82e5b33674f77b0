import { expect, test } from 'vitest';
import { START_FEN } from '../../../src/chess/notation/fen.ts';
import { WHITE } from '../../../src/chess/rules/piece.ts';
import { answerDrawOffer } from '../../../src/engine/levels/draw-offer.ts';
import { gameOf } from '../../support/games.ts';

const ROOKS = 'r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - -';
const MIDDLEGAME = 'r2q1rk1/pp2bppp/5n2/3p4/8/4P3/PP2BPPP/RN1Q1RK1 w - -';

test.each([
  [START_FEN, { cp: -150 }, true, /worse/],
  [START_FEN, { mate: -3 }, true, /worse/],
  [START_FEN, { cp: 20 }, false, /too early/],
  [`${MIDDLEGAME} 0 25`, { cp: 0 }, false, /still play/],
  [`${MIDDLEGAME} 0 25`, { cp: 120 }, false, /stand better/],
  [`${MIDDLEGAME} 40 45`, { cp: 0 }, true, /progress/],
  [`${ROOKS} 0 45`, { cp: 10 }, true, /progress/],
  ['6k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 60 70', { cp: 600 }, false, /ahead in material/],
])('%s at %o: accepts is %s', (fen, score, accepts, reason) => {
  expect(answerDrawOffer(gameOf('', fen), WHITE, score)).toEqual({ accepts, reason: expect.stringMatching(reason) });
});
