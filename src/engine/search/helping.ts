import type { Move } from '../../chess/rules/move.ts';
import type { Core, Footing } from './core.ts';
import { deepen, MAX_DEPTH, rootMoves } from './root.ts';

/** What all threads of a search are to do. */
export interface Task extends Footing {
  readonly only?: readonly Move[];
  /** How many of the best moves get a line. */
  readonly wanted: number;
}

/** The other threads of a search. */
export interface Helpers {
  start(task: Task): void;
  /** In the task at hand. */
  nodes(): number;
  stop(): void;
  /** Waits until none of them touches the table any more. */
  settle(): void;
  dismiss(): void;
}

/** Searches ever deeper until `core.poll` says stop. The answers reach the first thread through the table alone. */
export function assist(core: Core, task: Task): void {
  const tree = core.compiled;
  core.start(task);
  const moves = rootMoves(tree, task.only, () => 0);
  for (let depth = 1; depth <= MAX_DEPTH && !tree.isStopped(); depth++) deepen(tree, moves, task.wanted, depth);
}
