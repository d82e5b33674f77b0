import { open as openRoute } from '../../../src/activities/puzzles/open.ts';
import { parseListing } from '../../../src/activities/puzzles/shipped.ts';
import { Coach } from '../../../src/coach/coach.ts';
import { Searcher } from '../../../src/engine/search/searcher.ts';
import { openSession } from '../../support/session.ts';

export const FORK =
  'fork | 1000 | fork | 3r1rk1/p1p2ppp/1p6/3Pn3/4P1P1/P1P5/3B1P2/R4RK1 w - - 1 20 | Bg5 Nf3+ Kg2 Nxg5 | f3 f6';
export const TWO_MATES =
  'mates | 1000 | back-rank-mate mate mate-in-1 | 6k1/p4ppp/8/8/8/8/q4PPP/3RR1K1 b - - 0 1 | a6 Rd8#';
export const TWO_CAPTURES = 'takes | 1000 | hanging-piece | 3q2k1/5ppp/8/8/8/2N1N3/5PPP/6K1 b - - 0 1 | Qd5 Ncxd5';
export const THREAT =
  'threat | 900 | threat defence | 2b2rk1/pp3ppp/1q6/8/8/8/PPBQ1PPP/5RK1 w - - 0 20 | Qd3 g6 | b3 Be6 | Qxh7# | h6 Qh7#';

const searcher = new Searcher();
const coach = new Coach({ analyse: async (request) => searcher.search(request) }, 6000);

/** A session on these rows alone. `theme` may also be `run` or `streak`. */
export function open(
  rows: string[],
  { theme = undefined, fileName = undefined, count = undefined, ...overrides } = {},
) {
  const listings = rows.map(parseListing);
  return openSession(openRoute({ words: theme, collection: { listings: () => listings, fileName }, count }), {
    coach: async () => coach,
    ...overrides,
  });
}
