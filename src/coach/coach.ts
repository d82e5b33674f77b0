import type { Analyser, Line } from '../engine/analyser.ts';
import { makeSan } from '../engine/notation/san.ts';
import type { Game } from '../engine/rules/game.ts';
import { fromSquare, type Move } from '../engine/rules/move.ts';
import { WHITE } from '../engine/rules/piece.ts';
import { flipScore } from '../engine/score.ts';
import { barsOf } from './bars.ts';
import type { Assessment, ComputerMove, Explanation, Hints, Remark, Tip, Voice } from './explanation.ts';
import { judge, lossOf, markOf } from './judge.ts';

/** Nodes for the main analysis of one position, in a game. */
export const GAME_EFFORT = 250_000;

export interface Asking extends Voice {
  readonly signal?: AbortSignal;
}

/** Every method takes the game as it stands before the move in question, which must have a legal move. */
export class Coach {
  constructor(
    private readonly analyser: Analyser,
    private readonly nodes = GAME_EFFORT,
  ) {}

  private async lineOf(game: Game, { signal }: Asking, only?: Move[]): Promise<Line> {
    return (await this.analyser.analyse({ game, limits: { nodes: this.nodes }, only }, signal)).lines[0];
  }

  async ponder(game: Game, signal?: AbortSignal): Promise<void> {
    await this.lineOf(game, { signal });
  }

  async explain(game: Game, chosen?: Move, asking: Asking = {}): Promise<Explanation> {
    const best = await this.lineOf(game, asking);
    const move = chosen ?? best.moves[0];
    const { score, moves } = move === best.moves[0] ? best : await this.lineOf(game, asking, [move]);
    const verdict = move === best.moves[0] ? 'best' : judge(best.score, score);
    const { position } = game;
    const text = `${makeSan(position, move)}${markOf(verdict)}: ${verdict}.`;
    const loss = lossOf(best.score, score);
    return { position, move, verdict, score, loss, line: moves, best, reasons: [], text, squares: [] };
  }

  why(game: Game, move: Move, asking: Asking = {}): Promise<Remark> {
    return this.explain(game, move, asking);
  }

  whatIf(game: Game, move: Move, asking: Asking = {}): Promise<Explanation> {
    return this.explain(game, move, asking);
  }

  async computerReason(_game: Game, _move: ComputerMove, _asking: Asking = {}): Promise<Remark | undefined> {
    return undefined;
  }

  async tip(_game: Game, _given: readonly string[], _asking: Asking = {}): Promise<Tip | undefined> {
    return undefined;
  }

  async hints(game: Game, asking: Asking = {}): Promise<Hints> {
    const last = await this.explain(game, undefined, asking);
    const idea = { text: 'Look at checks, captures and threats.', squares: [] };
    return { move: last.move, steps: [idea, { text: 'Look at this piece.', squares: [fromSquare(last.move)] }, last] };
  }

  async threat(_game: Game, _asking: Asking = {}): Promise<Remark> {
    return { text: 'No answer yet.', squares: [] };
  }

  async plan(_game: Game, _asking: Asking = {}): Promise<Remark> {
    return { text: 'No answer yet.', squares: [] };
  }

  async assess(game: Game, asking: Asking = {}): Promise<Assessment> {
    const { score } = await this.lineOf(game, asking);
    const forWhite = game.position.turn === WHITE ? score : flipScore(score);
    return { text: 'No answer yet.', squares: [], score: forWhite, bars: barsOf(game) };
  }
}
