import { makeFen } from '../chess/notation/fen.ts';
import { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import { outcomeOf } from '../chess/rules/outcome.ts';
import type { Score } from '../chess/score.ts';
import type { Analyser, Line } from '../engine/analyser.ts';

const KEPT = 1024;
/** For a search that only finishes a mating line. */
const MATE_NODES = 20_000;

/** A score after a move, as the side that made the move saw it beforehand. */
export function scoreBefore(score: Score): Score {
  if ('cp' in score) return { cp: 0 - score.cp };
  return { mate: score.mate > 0 ? -score.mate : 1 - score.mate };
}

/** The engine's lines, each searched for once. The same question always has the same answer, cached or not. */
export class Analyses {
  private readonly known = new Map<string, Promise<Line>>();

  constructor(private readonly analyser: Analyser) {}

  /** The game must have a legal move. With `only`, the best of those moves. */
  async best(game: Game, nodes: number, signal?: AbortSignal, only?: readonly Move[]): Promise<Line> {
    const key = `${nodes} ${makeFen(game.start)} ${game.moves.join()} ${only?.join()}`;
    // A search that another caller started may be called off by that caller.
    const pending = this.known.get(key);
    const shared = pending && (await pending.catch(() => undefined));
    signal?.throwIfAborted();
    if (shared) return shared;
    const line = this.search(game, nodes, signal, only);
    this.known.set(key, line);
    if (this.known.size > KEPT) this.known.delete(this.known.keys().next().value as string);
    return line;
  }

  /** The line that starts with `move`, taken from the next position's search so that the two share it. */
  async after(game: Game, move: Move, nodes: number, signal?: AbortSignal): Promise<Line> {
    const next = game.play(move);
    const outcome = outcomeOf(next);
    if (outcome) return { moves: [move], score: outcome.winner === undefined ? { cp: 0 } : { mate: 1 } };
    const { moves, score } = await this.best(next, nodes, signal);
    return { moves: [move, ...moves], score: scoreBefore(score) };
  }

  /** What the side that has just moved would do with a second move. */
  async freeMove(game: Game, nodes: number, signal?: AbortSignal): Promise<Line | undefined> {
    const passed = game.position.pass();
    return passed?.legalMoves().length ? this.best(Game.from(passed), nodes, signal) : undefined;
  }

  private async search(game: Game, nodes: number, signal?: AbortSignal, only?: readonly Move[]): Promise<Line> {
    const [line] = (await this.analyser.analyse({ game, only, limits: { nodes } }, signal)).lines;
    return 'mate' in line.score ? this.completed(game, line, line.score.mate, signal) : line;
  }

  /** A mating line may stop short, where the search met a position that it knew. */
  private async completed(game: Game, line: Line, mate: number, signal?: AbortSignal): Promise<Line> {
    const plies = mate > 0 ? 2 * mate - 1 : -2 * mate;
    const moves = [...line.moves];
    while (moves.length < plies) {
      const end = moves.reduce((played, move) => played.play(move), game);
      const [rest] = (await this.analyser.analyse({ game: end, limits: { nodes: MATE_NODES } }, signal)).lines;
      if (!rest || 'cp' in rest.score) break;
      moves.push(...rest.moves);
    }
    return { moves, score: line.score };
  }
}
