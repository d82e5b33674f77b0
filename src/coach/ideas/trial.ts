import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { flipScore, type Score, winPercent } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import type { Inquiry } from '../inquiry.ts';
import { movesOf, type Step, stepsOf } from '../step.ts';
import type { Idea } from './idea.ts';

/** Win% in a level game, and from where a game counts as won or lost. */
export const LEVEL = 50;
export const WON = 72;
export const LOST = 100 - WON;

/** A line from the position before the move, with the mover's Win% at its end. */
export interface Variation {
  readonly steps: readonly Step[];
  readonly chances: number;
}

/** Looks for one idea: by geometry first, and with a search only if that fits. */
export type Detector = (trial: Trial) => Promise<Idea | undefined> | Idea | undefined;

/** A move with its expected line, and the small searches that test an idea behind it. */
export class Trial implements Variation {
  readonly steps: readonly Step[];
  readonly step: Step;
  readonly score: Score;
  readonly chances: number;

  constructor(
    private readonly inquiry: Inquiry,
    readonly game: Game,
    line: Line,
  ) {
    this.steps = stepsOf(game.position, line.moves);
    this.step = this.steps[0];
    this.score = line.score;
    this.chances = winPercent(line.score);
  }

  /** Best play after `moves`, which start from the position before the move. */
  async after(...moves: readonly Move[]): Promise<Variation> {
    const isExpected = moves.length < this.steps.length && moves.every((move, ply) => this.steps[ply].move === move);
    return isExpected ? this : this.search(moves);
  }

  /** The variation carried on to `plies`, since the engine's lines may stop short. */
  async extended(variation: Variation, plies: number): Promise<readonly Step[]> {
    if (variation.steps.length >= plies) return variation.steps;
    const longer = await this.search(movesOf(variation.steps));
    return longer.steps.length > variation.steps.length ? this.extended(longer, plies) : variation.steps;
  }

  /** The points of Win% by which the move beats a pass. In check there is no pass, and the answer is 0. */
  async gain(): Promise<number> {
    const free = await this.inquiry.freeMove(this.game);
    return free ? Math.max(0, this.chances - winPercent(flipScore(free.score))) : 0;
  }

  private async search(moves: readonly Move[]): Promise<Variation> {
    const last = moves[moves.length - 1];
    const game = moves.slice(0, -1).reduce((played, move) => played.play(move), this.game);
    const line = await this.inquiry.glance().after(game, last);
    const steps = stepsOf(this.game.position, [...moves.slice(0, -1), ...line.moves]);
    return { steps, chances: winPercent(game.position.turn === this.step.us ? line.score : flipScore(line.score)) };
  }
}
