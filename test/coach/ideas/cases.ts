import { expect, test } from 'vitest';
import { faultOf, ideaInWords, ideasOf } from '../../../src/coach/ideas/ideas.ts';
import { gameOf } from '../../support/games.ts';
import { inquiryAt } from '../engine.ts';
import { narratorOf } from '../lines.ts';

const inquiry = inquiryAt(80_000);

/** The ideas behind the last of `moves`. */
async function ideasAfter(fen: string, moves: string) {
  const played = gameOf(moves, fen);
  const game = played.upTo(played.moves.length - 1);
  return ideasOf(inquiry, game, await inquiry.after(game, played.lastMove));
}

/** What is said against a move that loses 10 points. */
export async function faultAfter(fen: string, move: string) {
  const game = gameOf('', fen);
  const fault = faultOf(inquiry, game, await inquiry.after(game, gameOf(move, fen).lastMove), 10);
  const words = fault && ideaInWords(narratorOf(fen), fault);
  return words && `${words.deed}. ${words.point}`;
}

/** A hit has words that its telling must contain; a near miss says what is different. */
export function testIdea(kind: string, { hits, misses }: Record<'hits' | 'misses', [string, string, string][]>) {
  test.each(hits)(`${kind}: %s, %s`, async (fen, moves, words) => {
    const idea = (await ideasAfter(fen, moves)).find((found) => found.kind === kind);
    expect(idea?.kind).toBe(kind);
    const [full, plain] = [false, true].map((isSimple) =>
      ideaInWords(narratorOf(fen, { isSimple, isInWords: isSimple }), idea),
    );
    expect(`${full.deed}. ${full.point}`).toContain(words);
    expect(`${plain.deed}. ${plain.point}`).toMatch(/^[a-z][^.]+\. [A-Z].+\.$/);
    expect(`${plain.deed}. ${plain.point}`).not.toMatch(/undefined|\b[KQRBN][a-h]?x?[a-h][1-8]/);
  });
  test.each(misses)(`no ${kind}: %s, %s: %s`, async (fen, moves) => {
    expect((await ideasAfter(fen, moves)).map((found) => found.kind)).not.toContain(kind);
  });
}
