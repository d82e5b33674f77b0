import { afterEach, expect, test, vi } from 'vitest';
import { FEATURES } from '../../../src/engine/eval/feature.ts';
import '../../../src/engine/eval/features.ts';
import weights from '../../../src/engine/eval/weights.json' with { type: 'json' };
import { LEVELS, type LevelId } from '../../../src/engine/levels/levels.ts';

const FENS = [
  'r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 9',
  'r4rk1/pp2bppp/5n2/3p4/8/4P3/PP2BPPP/RN3RK1 w - - 0 20',
  '8/5pk1/r5p1/P7/8/6P1/5PK1/3R4 w - - 0 40',
];
const WEIGHTS_FILE = '../../../src/engine/eval/weights.json';

afterEach(() => vi.doUnmock(WEIGHTS_FILE));

/** The level's choices in an engine whose weights are turned on their head for the given principles. */
async function choicesWith(level: LevelId, isUpset: (principle: string) => boolean) {
  const upset = (values: number[]) => values.map((value) => 40 - value);
  const changed = Object.entries(weights).map(([name, columns]) => {
    const principle = FEATURES.find((feature) => feature.name === name)?.principle ?? '';
    const upsetColumns = Object.entries(columns).map(([column, values]) => [column, upset(values)]);
    return [name, isUpset(principle) ? Object.fromEntries(upsetColumns) : columns];
  });
  vi.resetModules();
  vi.doMock(WEIGHTS_FILE, () => ({ default: Object.fromEntries(changed) }));
  const { chooseMove } = await import('../../../src/engine/levels/choose.ts');
  const { Searcher } = await import('../../../src/engine/search/searcher.ts');
  const { gameOf } = await import('../../support/games.ts');
  return FENS.map((fen) => chooseMove(new Searcher(), { game: gameOf('', fen), level, seed: 1 }));
}

test.each(['beginner', 'casual', 'club'] as const)('only what %s knows can sway it', async (level) => {
  const knows = (principle: string) => LEVELS[level].knows.some((known) => known === principle);
  const usual = await choicesWith(level, () => false);
  expect(await choicesWith(level, (principle) => !knows(principle))).toEqual(usual);
  expect(await choicesWith(level, knows)).not.toEqual(usual);
});
