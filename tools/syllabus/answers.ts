/** Whether a lesson takes the answers that Stockfish would take, and no others. */

import {
  type Attempt,
  beginAttempt,
  expectedMove,
  meetsRule,
  ruleOn,
} from '../../src/activities/learn/lesson/attempt.ts';
import { coachRuling, isAsGood } from '../../src/activities/learn/lesson/judge.ts';
import { makeSan } from '../../src/chess/notation/san.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { winPercent } from '../../src/chess/score.ts';
import { Coach } from '../../src/coach/coach.ts';
import type { Analyser } from '../../src/engine/analyser.ts';
import type { Exercise } from '../../src/syllabus/lesson.ts';
import { type Oracle, scoreInWords, wordFaults } from './lessons.ts';

/** A move within this many centipawns of the solution has to be taken. */
const EQUAL_CP = 25;
/** A move that loses this many points of winning chances, which is a mistake, has to be refused. */
const MISTAKE = 10;
/** Our engine's second choice is looked into if a short search puts it this near its first. */
const TEMPTING_CP = 150;
const GLANCE_NODES = 20_000;
const MOST_RIVALS = 4;

export class Answers {
  /** How many moves beside the solutions have been compared. */
  tried = 0;
  private readonly coach: Coach;

  constructor(
    private readonly analyser: Analyser,
    private readonly oracle: Oracle,
  ) {
    this.coach = new Coach(analyser);
  }

  async faults(exercise: Exercise): Promise<string[]> {
    if (exercise.rule || exercise.isRoute) return [];
    const faults: string[] = [];
    for (let attempt: Attempt | undefined = beginAttempt(exercise); attempt; ) {
      for (const move of await this.rivals(attempt)) faults.push(...(await this.compare(attempt, move)));
      const ruling = ruleOn(attempt, expectedMove(attempt), '');
      attempt = ruling?.kind === 'onward' ? ruling.attempt : undefined;
    }
    return faults;
  }

  /** Every move on the theme; or else Stockfish's runners-up while they are equal, and our own engine's. */
  private async rivals(attempt: Attempt): Promise<Move[]> {
    const { exercise, game } = attempt;
    const expected = expectedMove(attempt);
    let others = game.position.legalMoves().filter((move) => move !== expected);
    const { theme } = exercise;
    if (theme) return others.filter((move) => meetsRule(theme, game, move));
    if (others.length === 0) return [];
    const own = await this.oracle(game, [expected]);
    const [first, second] = (await this.analyser.analyse({ game, multiPv: 2, limits: { nodes: GLANCE_NODES } })).lines;
    const tempting = [first, second].filter(({ score }) => isAsGood(score, first.score, TEMPTING_CP));
    const rivals = new Set(tempting.map(({ moves }) => moves[0]).filter((move) => move !== expected));
    while (others.length > 0 && rivals.size < MOST_RIVALS) {
      const { moves, score } = await this.oracle(game, others);
      if (!isAsGood(score, own.score, EQUAL_CP)) break;
      rivals.add(moves[0]);
      others = others.filter((move) => move !== moves[0]);
    }
    return [...rivals];
  }

  private async compare(attempt: Attempt, move: Move): Promise<string[]> {
    const { exercise, game } = attempt;
    this.tried++;
    const { score: own } = await this.oracle(game, [expectedMove(attempt)]);
    const { score } = await this.oracle(game, [move]);
    const isTaken = async (): Promise<boolean> =>
      coachRuling(attempt, await this.coach.explain(game, move)).kind !== 'wrong';
    const what = `${makeSan(game.position, move)} (${scoreInWords(score)} against ${scoreInWords(own)})`;
    if (winPercent(own) - winPercent(score) >= MISTAKE) return (await isTaken()) ? [`${what} is accepted`] : [];
    if (isAsGood(score, own, EQUAL_CP) && !(await isTaken())) return [`${what} is refused`];
    return exercise.theme ? wordFaults(exercise, [move]) : [];
  }
}
