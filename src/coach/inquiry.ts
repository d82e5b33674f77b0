import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import type { Line } from '../engine/analyser.ts';
import type { Analyses } from './analyses.ts';
import { mayBeInZugzwang } from './facts.ts';
import { threatOf } from './select/study.ts';
import type { Tactic } from './verify/tactic.ts';

/** Shares of the effort: for a search with a free move or of a side line, and for a second look. */
const GLANCE = 1 / 8;
const DEEPER = 3;

/** The searches made to answer one question, at one effort. */
export class Inquiry {
  constructor(
    private readonly analyses: Analyses,
    private readonly nodes: number,
    private readonly signal?: AbortSignal,
  ) {}

  best(game: Game): Promise<Line> {
    return this.analyses.best(game, this.nodes, this.signal);
  }

  /** The best of some legal moves, if there are any. */
  async among(game: Game, moves: readonly Move[]): Promise<Line | undefined> {
    return moves.length > 0 ? this.analyses.best(game, this.nodes, this.signal, moves) : undefined;
  }

  /** The best move but for these. */
  except(game: Game, ...moves: readonly Move[]): Promise<Line | undefined> {
    return this.among(
      game,
      game.position.legalMoves().filter((move) => !moves.includes(move)),
    );
  }

  after(game: Game, move: Move): Promise<Line> {
    return this.analyses.after(game, move, this.nodes, this.signal);
  }

  /** Where zugzwang is possible the score is compared with the main search's, so it gets the same effort. */
  freeMove(game: Game): Promise<Line | undefined> {
    const share = mayBeInZugzwang(game.position) ? 1 : GLANCE;
    return this.analyses.freeMove(game, Math.ceil(this.nodes * share), this.signal);
  }

  /** What the side that has just moved would mate or win with another move. */
  async threat(game: Game): Promise<Tactic | undefined> {
    const { score } = await this.best(game);
    return threatOf(game, await this.freeMove(game), score);
  }

  /** For side lines, which only have to show a short combination. */
  glance(): Inquiry {
    return this.scaled(GLANCE);
  }

  deeper(): Inquiry {
    return this.scaled(DEEPER);
  }

  scaled(share: number): Inquiry {
    return new Inquiry(this.analyses, Math.ceil(this.nodes * share), this.signal);
  }
}
