import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../src/chess/rules/piece.ts';
import { keyMoments } from '../../../src/coach/review/moments.ts';
import { reviewGame } from '../../../src/coach/review/review-game.ts';
import { storyOf } from '../../../src/coach/review/story.ts';
import { QUICK_ANALYSER } from '../../support/analysis.ts';
import { gameOf } from '../../support/games.ts';
import { reviewFromScores } from '../../support/records.ts';

const GAME = gameOf('a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6');
const review = (scores: number[], kinds = {}) => reviewFromScores(GAME.upTo(scores.length - 1), scores, kinds);
const story = (reviewed, record = {}) => storyOf(reviewed, { side: WHITE, tags: {}, clocks: [], ...record });

test("it has three sentences and a lesson, from the player's side", () => {
  const reviewed = review([0, 0, 0, 0, 0, -400, -400], { 4: 'fork' });
  expect(story(reviewed, { tags: { Result: '0-1' } })).toEqual({
    account: expect.stringMatching(
      /^[^.]*the game was level\. It turned at c3 on move 3, when you allowed a fork, and from there Black was winning\. Black won on move 3\.$/,
    ),
    lesson: expect.stringMatching(/^The lesson is in move 3: look for squares[^.]*\.$/),
  });
  expect(story(reviewed, { side: BLACK }).account).toContain('when White allowed a fork, and from there you were');
});

test('the turn is the error that was never made good, not the largest', () => {
  const { account } = story(review([0, -600, 300, -250, -250, -300]));
  expect(account).toContain('turned at b3 on move 2');
});

test('a game without a serious mistake has no turn invented for it', () => {
  expect(story(review([0, -40, -40, -90, -90, -140, -140, -190])).account).toContain(
    "Black's lead grew by small steps",
  );
  expect(story(review([0, 0, 0, 0])).account).toContain('Neither side made a serious mistake');
});

test('the clock is told only where it mattered', () => {
  const reviewed = review([0, 0, 0, -150, 0, -400, -400]);
  expect(JSON.stringify(story(reviewed, { clocks: [180e3, 180e3, 170e3, 170e3, 160e3, 160e3] }))).not.toMatch(
    /second|time/,
  );
  expect(story(reviewed, { clocks: [180e3, 180e3, 20e3, 170e3, 9e3, 160e3] })).toEqual({
    account: expect.stringContaining('when you, with 9 seconds left,'),
    lesson: expect.stringContaining('on moves 2 and 3, you went wrong with little time left'),
  });
  const flagged = story(review([0, 0, 500]), { tags: { Result: '0-1', Termination: 'Time forfeit' } });
  expect(flagged.account).toContain('You lost on time on move 1, though you were winning on the board');
});

test('a capture that is allowed and missed move after move is one key moment', async () => {
  const game = gameOf('e4 e5 Nf3 Qh4 a3 a6 b3 b6');
  const reviewed = await reviewGame(game, { ...QUICK_ANALYSER, size: 1 });
  const told = keyMoments(reviewed).filter((ply) => reviewed.moves[ply].text.includes('Nxh4'));
  expect(reviewed.moves.filter(({ text }) => text.includes('Nxh4')).length).toBeGreaterThan(3);
  expect(told).toHaveLength(1);
});
