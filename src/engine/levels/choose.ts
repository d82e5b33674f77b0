import type { Searcher } from '../search/searcher.ts';
import type { Choice, ChoiceRequest } from './choice.ts';
import { LEVELS } from './levels.ts';

export function chooseMove(searcher: Searcher, { game, level, limits, only }: ChoiceRequest): Choice {
  const request = { game, only, knows: LEVELS[level].knows, limits: limits ?? { movetime: 1000 }, keepTables: true };
  const { lines, depth, nodes } = searcher.search(request);
  return { move: lines[0].moves[0], line: lines[0].moves, score: lines[0].score, depth, nodes };
}
