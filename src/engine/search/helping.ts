import type { Move } from '../../chess/rules/move.ts';
import type { Core, Footing } from './core.ts';
import { deepen, MAX_DEPTH, rootMoves } from './root.ts';

/** What all threads of a search are to do. */
export interface Task extends Footing {
  readonly only?: readonly Move[];
  /** How many of the best moves get a line. */
  readonly wanted: number;
}

/** The best line of a finished iteration. */
export interface Iteration {
  readonly depth: number;
  readonly value: number;
  readonly line: readonly Move[];
}

/** The other threads of a search. */
export interface Helpers {
  start(task: Task): void;
  /** In the task at hand. */
  nodes(): number;
  /** The deepest that any of them has finished, in the task at hand. */
  deepest(): Iteration | undefined;
  stop(): void;
  /** Waits until none of them touches the table any more. */
  settle(): void;
  dismiss(): void;
}

/** Searches ever deeper until `core.poll` says stop. */
export function assist(core: Core, task: Task, report: (iteration: Iteration) => void): void {
  const tree = core.compiled;
  core.start(task);
  const moves = rootMoves(tree, task.only, () => 0);
  for (let depth = 1; depth <= MAX_DEPTH; depth++) {
    deepen(tree, moves, task.wanted, depth);
    if (tree.isStopped()) return;
    report({ depth, value: moves[0].value, line: moves[0].line });
  }
}
