import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeUciMove } from '../../../src/chess/notation/uci-move.ts';
import { EngineFault, lineReader, parseBestMove, parseGreeting } from '../../../src/engine/uci/engine-output.ts';
import { gameOf } from '../../support/games.ts';

const SEEDED = { seed: 5, numRuns: 300 };
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;
/** White can castle both ways, promote and take en passant. */
const { position } = gameOf('d5', 'r3k2r/1P1p4/8/4P3/8/8/8/R3K2R b KQkq - 0 1');

const anyText = fc.string({ unit: 'binary' });
const PIECES = ['id', 'name', 'option', 'bestmove', 'e1g1', ' ', ' ', '\t', '\n', '\r\n', '\r', '\x1b[2J', '\u202e'];
const output = fc.array(fc.oneof(fc.constantFrom(...PIECES), anyText), { maxLength: 40 });
const blank = fc.string({ unit: fc.constantFrom(' ', '\t'), minLength: 1 });

test('the lines do not depend on where the output is cut', () => {
  fc.assert(
    fc.property(output, fc.integer({ min: 1, max: 9 }), (pieces, size) => {
      const text = pieces.join('');
      const chunks = text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
      expect(chunks.flatMap(lineReader())).toEqual(lineReader()(text));
    }),
    SEEDED,
  );
});

test('a line is not read before it ends', () => {
  const linesOf = lineReader();
  expect([linesOf('bestmove b7b8'), linesOf('n\r'), linesOf('\n')]).toEqual([[], [['bestmove', 'b7b8n']], []]);
});

test('every legal move is read, however its line is spaced and ended', () => {
  const moves = fc.constantFrom(...position.legalMoves());
  const ending = fc.constantFrom('\n', '\r\n', ' ponder e8e7\n');
  fc.assert(
    fc.property(moves, fc.boolean(), blank, ending, (move, isChess960, gap, end) => {
      const [words] = lineReader()(`${gap}bestmove${gap}${makeUciMove(move, isChess960)}${end}`);
      expect(parseBestMove(position, words)).toBe(move);
    }),
    SEEDED,
  );
});

test('any other answer is a legal move, or a short fault that is safe to print', () => {
  const nearMove = fc.stringMatching(/^[a-i][0-9][a-i][0-9][qrbnkp]?$/);
  fc.assert(
    fc.property(fc.oneof(nearMove, anyText, fc.constant('x'.repeat(9999))), (text) => {
      let move: number;
      try {
        move = parseBestMove(position, ['bestmove', text]);
      } catch (error) {
        expect(error).toBeInstanceOf(EngineFault);
        expect(String(error)).not.toMatch(UNSAFE);
        expect(String(error).length).toBeLessThan(200);
        return;
      }
      expect(position.legalMoves()).toContain(move);
    }),
    SEEDED,
  );
});

test('any name is short and safe to print', () => {
  fc.assert(
    fc.property(output, (pieces) => {
      const { name = '' } = parseGreeting(lineReader()(`id name ${pieces.join('')}\n`));
      expect(name).not.toMatch(UNSAFE);
      expect(name.length).toBeLessThanOrEqual(120);
    }),
    SEEDED,
  );
});
