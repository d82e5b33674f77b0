import { Coach } from '../../src/coach/coach.ts';
import { chooseMove } from '../../src/engine/levels/choose.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';

const NODES = 5000;
const searcher = new Searcher();

export const analyser = {
  analyse: async (request) => searcher.search(request),
};

/** The real coach and the real Master, with little effort. */
export const QUICK_SERVICES = {
  analyser,
  coach: async () => new Coach(analyser, NODES),
  choose: async (request) => chooseMove(searcher, { ...request, limits: { nodes: NODES } }),
};
