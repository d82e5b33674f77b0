/** Whether a lesson takes the answers that Stockfish would take, and no others. */

import { isAsGood, judgeByCoach } from '../../src/activities/learn/lesson/judge.ts';
import {
  expectedMove,
  firstStage,
  judgeByRules,
  meetsRule,
  type Stage,
} from '../../src/activities/learn/lesson/rules.ts';
import { makeSan } from '../../src/chess/notation/san.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { winPercent } from '../../src/chess/score.ts';
import { Coach } from '../../src/coach/coach.ts';
import type { Analyser } from '../../src/engine/analyser.ts';
import type { Problem } from '../../src/syllabus/lesson.ts';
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

  async faults(problem: Problem): Promise<string[]> {
    if (problem.rule || problem.isRoute) return [];
    const faults: string[] = [];
    for (let stage: Stage | undefined = firstStage(problem); stage; ) {
      for (const move of await this.rivals(stage)) faults.push(...(await this.compare(stage, move)));
      const verdict = judgeByRules(stage, expectedMove(stage), '');
      stage = verdict?.kind === 'onward' ? verdict.stage : undefined;
    }
    return faults;
  }

  /** Every move on the theme; or else Stockfish's runners-up while they are equal, and our own engine's. */
  private async rivals(stage: Stage): Promise<Move[]> {
    const { problem, game } = stage;
    const expected = expectedMove(stage);
    let others = game.position.legalMoves().filter((move) => move !== expected);
    const { theme } = problem;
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

  private async compare(stage: Stage, move: Move): Promise<string[]> {
    const { problem, game } = stage;
    this.tried++;
    const { score: own } = await this.oracle(game, [expectedMove(stage)]);
    const { score } = await this.oracle(game, [move]);
    const isTaken = async (): Promise<boolean> =>
      judgeByCoach(stage, await this.coach.explain(game, move)).kind !== 'wrong';
    const what = `${makeSan(game.position, move)} (${scoreInWords(score)} against ${scoreInWords(own)})`;
    if (winPercent(own) - winPercent(score) >= MISTAKE) return (await isTaken()) ? [`${what} is accepted`] : [];
    if (isAsGood(score, own, EQUAL_CP) && !(await isTaken())) return [`${what} is refused`];
    return problem.theme ? wordFaults(problem, [move]) : [];
  }
}
