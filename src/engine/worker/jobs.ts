/** What the thread can be asked to do. Arguments and results must survive a structured clone, `game` aside. */

import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Analysis, AnalysisRequest } from '../analyser.ts';
import type { Choice, ChoiceRequest } from '../levels/choice.ts';
import { chooseMove } from '../levels/choose.ts';
import { benchNodes } from '../search/bench.ts';
import type { Searcher } from '../search/searcher.ts';

export const JOBS = {
  analyse: (searcher: Searcher, request: AnalysisRequest & { keepTables?: boolean; threads?: number }): Analysis =>
    searcher.search(request),
  choose: (searcher: Searcher, request: ChoiceRequest): Choice => chooseMove(searcher, request),
  reset: (searcher: Searcher, { hashMegabytes }: { hashMegabytes: number }): void => searcher.reset(hashMegabytes),
  /** Each first move, with the number of sequences of `depth` plies that start with it. */
  perft: (_: Searcher, { game: { position }, depth }: { game: Game; depth: number }): [Move, number][] =>
    position.legalMoves().map((move) => [
      move,
      position
        .play(move)
        .toBoard()
        .perft(depth - 1),
    ]),
  bench: (
    searcher: Searcher,
    { depth, threads }: { depth?: number; threads?: number },
  ): { nodes: number; milliseconds: number } => {
    const began = performance.now();
    return { nodes: benchNodes(searcher, depth, threads), milliseconds: performance.now() - began };
  },
};

export type JobName = keyof typeof JOBS;
export type JobArguments<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
