/** Random games and damaged PGN, for property tests and fuzzing. */
import fc from 'fast-check';
import { parseFen, START_FEN } from '../../src/chess/notation/fen.ts';
import { makePgn } from '../../src/chess/pgn/write.ts';
import { pick, type Random, seededRandom } from '../../src/chess/random.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import type { GameTree, MoveNode, Variation } from '../../src/chess/tree/tree.ts';

const STARTS = [
  START_FEN,
  'r3k2r/1P4p1/8/2pP4/8/8/1p4P1/R3K2R w KQkq c6 0 30',
  '1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 b GBgb - 0 9',
  '7k/1N3N2/6pp/8/1N1Q1N2/8/2Q1Q3/K7 b - - 0 60',
].map((fen) => parseFen(fen));
/** Whatever would mean something outside a comment or tag. */
const WORDS = ['good', 'é♞中', '1-0', '*', '1.', 'e4', '(', ')', ';', '%', '$1', '"', '\\', '[a]', '[%clk 0:01:00]'];
const SCRAPS = [...WORDS, ...'{}[]\n\r\0\x1b\ufeff <>.!?', '\n\n', '--', 'O-O', 'bxc3', '[Event "', '[FEN "8/8"]', '½'];
const DEEPEST = 3;

/** One or two things, now and then. */
function some<T>(random: Random, chance: number, make: () => T): T[] | undefined {
  return random() < chance ? Array.from({ length: pick(random, [1, 2]) }, make) : undefined;
}

const textOf = (random: Random): string =>
  Array.from({ length: pick(random, [1, 3, 25]) }, () => pick(random, WORDS)).join(' ');

const commentsOf = (random: Random): string[] | undefined => some(random, 0.2, () => textOf(random));

/** It stops short of mate and stalemate, which would decide the result. */
function lineFrom(start: Position, random: Random, depth: number): Variation {
  const moves: MoveNode[] = [];
  for (let position = start, left = pick(random, depth === 0 ? [0, 9, 30] : [1, 3]); left > 0; left--) {
    const [before, move] = [position, pick(random, position.legalMoves())];
    position = before.play(move);
    if (position.legalMoves().length === 0) break;
    const lines = some(random, depth < DEEPEST ? 0.15 : 0, () => lineFrom(before, random, depth + 1));
    const variations = lines?.filter((line) => line.moves.length > 0);
    const nags = some(random, 0.2, () => Math.floor(256 * random()));
    moves.push({ move, nags, comments: commentsOf(random), variations: variations?.length ? variations : undefined });
  }
  return { comments: commentsOf(random), moves, commentsAfter: depth > 0 ? commentsOf(random) : undefined };
}

export const pgnGames: fc.Arbitrary<GameTree> = fc.noBias(fc.nat()).map((seed) => {
  const random = seededRandom(seed);
  const start = pick(random, STARTS);
  const tags = { White: textOf(random), Own_Tag1: textOf(random), Result: pick(random, ['1-0', '1/2-1/2', '*']) };
  return { tags: new Map(Object.entries(tags)), start, ...lineFrom(start, random, 0) };
});

const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(12), fc.constantFrom('', ...SCRAPS)), { maxLength: 5 });

/** Some exported games with pieces cut out and put in, or nothing but scraps. */
export const damagedPgn: fc.Arbitrary<string> = fc.oneof(
  fc.array(fc.constantFrom(...SCRAPS), { maxLength: 30, size: 'max' }).map((scraps) => scraps.join('')),
  fc.tuple(fc.array(pgnGames, { minLength: 1, maxLength: 2 }), edits).map(([games, changes]) =>
    changes.reduce((text, [place, length, scrap]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + scrap + text.slice(at + length);
    }, games.map(makePgn).join('')),
  ),
);
