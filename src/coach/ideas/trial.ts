import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { flipScore, type Score, winPercent } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import type { Inquiry } from '../inquiry.ts';
import { movesOf, type Step, stepOf, stepsOf } from '../step.ts';
import type { Idea } from './idea.ts';

/** A quiet idea that the line does not carry out has to be worth this many points of Win%. */
export const MIN_SIZE = 2;
/** Where a pass costs more than this, it loses to a threat, and meeting that is no merit of a plan. */
const MAX_QUIET_SIZE = 10;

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

  /** The points of Win% by which the move beats a pass; 0 in check. */
  async gain(): Promise<number> {
    return Math.max(0, this.chances - ((await this.ifPassing()) ?? this.chances));
  }

  /** What a quiet idea is worth: the gain, as far as a plan can account for it. */
  async quietGain(): Promise<number> {
    return Math.min(MAX_QUIET_SIZE, await this.gain());
  }

  /** The mover's Win% if the opponent could pass after the move. A move that checks allows no pass. */
  async ifMovingTwice(): Promise<number | undefined> {
    const free = await this.inquiry.freeMove(this.game.play(this.step.move));
    return free && winPercent(free.score);
  }

  /** What the mover would play if the opponent could pass after the move. */
  async secondMove(): Promise<Step | undefined> {
    const [passed, free] = [this.step.after.pass(), await this.inquiry.freeMove(this.game.play(this.step.move))];
    return passed && free && stepOf(passed, free.moves[0]);
  }

  /** The mover's Win% after a pass in place of the move. In check there is no pass. */
  async ifPassing(): Promise<number | undefined> {
    const free = await this.inquiry.freeMove(this.game);
    return free && winPercent(flipScore(free.score));
  }

  private async search(moves: readonly Move[]): Promise<Variation> {
    const last = moves[moves.length - 1];
    const game = moves.slice(0, -1).reduce((played, move) => played.play(move), this.game);
    const line = await this.inquiry.glance().after(game, last);
    const steps = stepsOf(this.game.position, [...moves.slice(0, -1), ...line.moves]);
    return { steps, chances: winPercent(game.position.turn === this.step.us ? line.score : flipScore(line.score)) };
  }
}
