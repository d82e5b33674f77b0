import type { Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';

/** Every sum, difference and product in these files is of 32-bit integers, and fits in 32 bits. */
const HOT_PATH = new RegExp(
  [
    'rules.(attacks|bitboard|board|exchange|legality|movegen)',
    'eval.(attack-map|regions|tally|terms.\\w+)',
    'search.(alpha-beta|direct-check|history|margins|move-picker|quiescence|table)',
  ]
    .map((files) => `src.engine.${files}\\.ts$`)
    .join('|'),
);

/**
 * Writes `(a + b | 0)` for `a + b` in the hot path, which spares V8 a check for overflow at each step and the
 * source much noise. A test shows that the search's node count is the same with and without it.
 */
export const integerArithmetic: Plugin = {
  name: 'integer-arithmetic',
  transform(code, id) {
    if (!HOT_PATH.test(id)) return null;
    const characters = code.split('');
    new Visitor({
      BinaryExpression({ operator, start, end }) {
        if (!['+', '-', '*'].includes(operator)) return;
        characters[start] = `(${characters[start]}`;
        characters[end - 1] += ' | 0)';
      },
    }).visit(this.parse(code, { lang: 'ts' }));
    return characters.join('');
  },
};
