import { expect, test } from 'vitest';
import { parsePgn } from '../../../src/chess/pgn/read.ts';
import { makePgn } from '../../../src/chess/pgn/write.ts';
import { BLACK, WHITE } from '../../../src/chess/rules/piece.ts';
import { type GameTree, mainLine } from '../../../src/chess/tree/tree.ts';
import { annotate } from '../../../src/coach/review/annotate.ts';
import { lessonOf } from '../../../src/coach/review/lesson.ts';
import { bestMoves, keyMoments, mistakesToRetry } from '../../../src/coach/review/moments.ts';
import { gameOf } from '../../support/games.ts';
import { reviewFromScores } from '../../support/records.ts';

const GAME = gameOf('a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6');
const review = (scores: number[], kinds = {}) => reviewFromScores(GAME.upTo(scores.length - 1), scores, kinds);
const parsed = (text: string) => (parsePgn(text)[0] as { game: GameTree }).game;

test('the key moments are the five worst mistakes, in the order played', () => {
  expect(keyMoments(review([0, -120, 300, 0, 130, -300, 0, -250]))).toEqual([1, 2, 4, 5, 6]);
});

test('lesser errors make up three key moments, and good moves never do', () => {
  expect(keyMoments(review([0, -60, 10, -55, 300, 280]))).toEqual([1, 2, 3]);
  expect(keyMoments(review([0, -10, 10, -300]))).toEqual([2]);
});

test('a mistake is not retried if the game was decided before it, or is still won after it', () => {
  expect(mistakesToRetry(review([0, -300]), WHITE)).toEqual([0]);
  expect(mistakesToRetry(review([0, -300]), BLACK)).toEqual([]);
  expect(mistakesToRetry(review([0, -70]), WHITE)).toEqual([]);
  for (const decided of [review([-490, -1000]), review([1000, 490])]) {
    expect([decided.moves[0].verdict, mistakesToRetry(decided, WHITE)]).toEqual(['mistake', []]);
  }
});

test('the best moves are real finds: no recapture, and one for each combination', () => {
  const scores = [0, 0, 300, 300, 300, 300, 300, 300, 300, 300, 300, 300];
  const kinds = { 2: 'fork', 4: 'hanging-piece', 8: 'recapture', 10: 'open-file', 9: 'pin' };
  expect(bestMoves(review(scores, kinds), WHITE)).toEqual([2, 10]);
});

test('the lesson is one sentence on the cause that cost most in all', () => {
  const reviewed = review([0, -200, 0, -300, 0, -200], { 0: 'fork', 2: 'pin', 4: 'fork' });
  expect(lessonOf(reviewed, WHITE)).toMatch(/^Twice, on moves 1 and 3, you allowed a fork: look for squares[^.]*\.$/);
  expect(lessonOf(review([0, -200]), WHITE)).toMatch(/^The lesson is in move 1: [^.]*\.$/);
  expect(lessonOf(review([0, 0, 300]), WHITE)).toMatch(/no error in your/);
  expect(lessonOf(review([0, 0, 300], { 1: 'pin' }), WHITE)).toMatch(/learn from Black's on move 1: notice/);
  expect(lessonOf(review([0, 0, 300]))).toMatch(/^The lesson for Black/);
});

test('annotating adds scores, glyphs, reasons and better lines, and keeps what was there', () => {
  const pgn = parsed('1. e4 {[%eval 9.99] [%clk 0:05:00] Mine} f6 (1... c5 {Sicilian}) 2. d4 *');
  const reviewed = reviewFromScores(mainLine(pgn), [20, 20, 250, 250]);
  const text = makePgn(annotate(pgn, reviewed));
  expect(text.replace(/\s+/g, ' ')).toMatch(
    /1\. e4 \{ ?\[%eval 9\.99\].*\[%clk 0:05:00\] Mine ?\} 1\.\.\. f6 \$4 \{ ?\[%eval 2\.50?\] Comment 1\. ?\} \( ?1\.\.\. \w+ ?\) \( ?1\.\.\. c5 \{ ?Sicilian/,
  );
  expect(makePgn(annotate(parsed(text), reviewed))).toBe(text);
});
