import { expect, test } from 'vitest';
import { runProgram } from '../../support/program.ts';

test("a review keeps a file's own scores, adds the missing ones, and adds nothing a second time", async () => {
  const review = async (input: string) => (await runProgram(['review', '-', '--pgn', '-'], { input })).stdout;
  const once = await review('[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Kh1 {[%eval 0.36,22] mine} h6 *');
  expect(once.match(/\[%eval [^\]]*\]/g)).toEqual(['[%eval 0.36,22]', expect.any(String)]);
  expect(await review(once)).toBe(once);
});
