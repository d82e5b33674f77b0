import { Coach } from '../../src/coach/coach.ts';
import { AnalyserPool } from '../../src/coach/review/analyser-pool.ts';
import type { AnalysisRequest } from '../../src/engine/analyser.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';

const searcher = new Searcher();

/** The real engine on this thread, with just enough effort to see a mate in one or a piece that hangs. */
export const QUICK_ANALYSER = {
  analyse: async (request: AnalysisRequest) => searcher.search({ ...request, limits: { nodes: 1500 } }),
  close() {},
};

/** Services for a session with the real coach. */
export const QUICK_COACHING = {
  coach: async () => new Coach(QUICK_ANALYSER),
  openPool: async () => new AnalyserPool(2, () => QUICK_ANALYSER),
};
