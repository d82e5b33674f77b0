import { expect, test } from 'vitest';
import { edgeLedTo } from '../../src/coach/select/outcome.ts';
import { studyOf } from '../../src/coach/select/study.ts';
import { deedOf } from '../../src/coach/wording/causes.ts';
import { Narrator } from '../../src/coach/wording/narrator.ts';
import { gameOf } from '../support/games.ts';

const FEN = '3r4/pb3pkp/1p4p1/3p4/1P2pP2/P3N2P/6PK/3R4 w - - 0 33';

function study(line, cp) {
  const game = gameOf(line, FEN);
  return studyOf(game.upTo(0), { moves: game.moves, score: { cp } });
}

const blockade = study('Rd4 Kf6 Kg3 Ke6 Kf2 Bc6 g4 Ba4 Ke2 Bb3', -455);

test('an error is told by the principle in which its line ends up behind', () => {
  const played = study('Rc1 d4 Nd1 e3 Nb2 Rc8 Rxc8 Bxc8 b5 Kf6', -800);
  const claim = edgeLedTo(played, blockade);
  expect(claim.about).toBe('reply');
  expect(deedOf(new Narrator({}, played.game.position), claim, played.steps[0])).toBe(
    'leads to a dangerous passed pawn for Black on the e-file',
  );
});

test('an edge that both lines have explains nothing', () => {
  expect(edgeLedTo(study('Kg3 Kf6 Rd4 Ke6 Kf2 Bc6 g4 Ba4 Ke2 Bb3', -800), blockade)).toBeUndefined();
});
