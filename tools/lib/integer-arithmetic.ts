import type { Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';

/** Every sum, difference and product in these files is of 32-bit integers, and fits in 32 bits. */
const HOT_PATH = new RegExp(
  [
    'rules.(attacks|bitboard|board|exchange|legality|movegen)',
    'eval.(attack-map|regions|tally|terms.\\w+)',
    'search.(alpha-beta|direct-check|history|margins|move-picker|quiescence|table)',
  ]
    .map((files) => `src.(engine|chess).${files}\\.ts$`)
    .join('|'),
);

/**
 * Writes `(a + b | 0)` for `a + b` in the hot path, and `Math.imul` for a product, which spares V8 a check for overflow at each step and the
 * source much noise. A test shows that the search's node count is the same with and without it.
 */
export const integerArithmetic: Plugin = {
  name: 'integer-arithmetic',
  transform(code, id) {
    if (!HOT_PATH.test(id)) return null;
    const characters = code.split('');
    new Visitor({
      'BinaryExpression:exit'({ operator, left, start, end }) {
        if (!['+', '-', '*'].includes(operator)) return;
        const isProduct = operator === '*';
        characters[start] = `${isProduct ? 'Math.imul(' : '('}${characters[start]}`;
        if (isProduct) characters[code.indexOf('*', left.end)] = ',';
        characters[end - 1] += isProduct ? ')' : ' | 0)';
      },
    }).visit(this.parse(code, { lang: 'ts' }));
    return characters.join('');
  },
};
