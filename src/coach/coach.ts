import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import type { Analyser, Line } from '../engine/analyser.ts';
import { assessmentOf, standingOf } from './advice/assess.ts';
import { hintsFor } from './advice/hints.ts';
import { planFor } from './advice/plan/plan.ts';
import { threatAgainst } from './advice/threat.ts';
import { tipFor } from './advice/tips.ts';
import { lineTried } from './advice/what-if.ts';
import { Analyses } from './analyses.ts';
import type { ClaimOf } from './claim.ts';
import type {
  Advice,
  Assessment,
  ComputerMove,
  Explanation,
  Hints,
  Remark,
  Standing,
  Tip,
  Voice,
} from './explanation.ts';
import { Inquiry } from './inquiry.ts';
import { lossOf } from './judge.ts';
import { motivesOf } from './select/computer.ts';
import { examine, type Finding, praiseOf } from './select/examine.ts';
import { studyOf } from './select/study.ts';
import { movesOf, stepOf } from './step.ts';
import { isWin } from './verify/tactic.ts';
import { accountOf } from './wording/account.ts';
import { reasonsOf, topicOf } from './wording/claims.ts';
import { meritsInWords } from './wording/clauses.ts';
import { commentOn } from './wording/comment.ts';
import { mateAnnounced, motivesInWords } from './wording/computer.ts';
import { Narrator } from './wording/narrator.ts';
import { meritsTold, pointBehind } from './wording/told.ts';

/** Nodes for the main analysis of one position, in a game. */
export const GAME_EFFORT = 200_000;
/** How much of the expected play is shown where no claim gives a line. */
const LINE_PLIES = 5;

export interface Asking extends Voice {
  readonly signal?: AbortSignal;
}

/** How much of the played line a tactic takes up. A mate that the line does not bear out has only its first move. */
function pliesOf({ about, tactic }: ClaimOf<'tactic'>): number {
  if (!isWin(tactic) && tactic.moves === undefined) return LINE_PLIES;
  return tactic.steps.length + (about === 'reply' ? 1 : 0);
}

function explanationOf(finding: Finding, voice: Voice): Explanation {
  const { verdict, played, bestLine: best, claims } = finding;
  const [step] = played.steps;
  const say = new Narrator(voice, step.before);
  const told = [...meritsTold(claims), claims[0]?.about === 'move' && pointBehind(claims)];

  const reasons = claims
    .toSorted((a, b) => Number(told.includes(b)) - Number(told.includes(a)))
    .flatMap((claim) => reasonsOf(claim, step, voice));
  const proof = claims.find((claim) => claim.type === 'tactic' && claim.about !== 'better');
  return {
    ...say.remark(commentOn(say, finding)),
    position: step.before,
    move: step.move,
    verdict,
    score: played.score,
    loss: verdict === 'book' ? 0 : lossOf(best.score, played.score),
    line: movesOf(played.steps.slice(0, proof?.type === 'tactic' ? pliesOf(proof) : LINE_PLIES)),
    best,
    reasons,
    ...(finding.isOnly && { isOnly: true }),
  };
}

/**
 * Every method takes the game as it stands before the move in question, which must have a legal move. Answers
 * depend on the game and the effort alone: what was asked before only makes them faster.
 */
export class Coach {
  private readonly analyses: Analyses;

  constructor(
    analyser: Analyser,
    private readonly nodes = GAME_EFFORT,
  ) {
    this.analyses = new Analyses(analyser);
  }

  /** Makes ahead of time the searches that a verdict, a tip or a hint on this position will need. */
  async ponder(game: Game, signal?: AbortSignal): Promise<void> {
    const inquiry = this.inquiry({ signal });
    const { moves } = await inquiry.best(game);
    await inquiry.threat(game);
    await examine(inquiry, game, moves[0]);
    await inquiry.after(game, (await inquiry.deeper().best(game)).moves[0]);
  }

  /** The verdict on a move and its reasons. Without a move, on the best one. */
  async explain(game: Game, move?: Move, asking: Asking = {}): Promise<Explanation> {
    const inquiry = this.inquiry(asking);
    return explanationOf(await examine(inquiry, game, move ?? (await inquiry.best(game)).moves[0]), asking);
  }

  async why(game: Game, move: Move, asking: Asking = {}): Promise<Remark> {
    const [inquiry, say] = [this.inquiry(asking), new Narrator(asking, game.position)];
    const finding = await examine(inquiry, game, move);
    return say.remark(accountOf(say, finding), topicOf(finding.claims[0]));
  }

  /** What the first move of a sound line does, by that line itself. Undefined if no cause could be shown. */
  async pointOfLine(game: Game, line: Line, asking: Asking = {}): Promise<Remark | undefined> {
    const [study, say] = [studyOf(game, line), new Narrator(asking, game.position)];
    const claims = await praiseOf(this.inquiry(asking), study);
    const deed = meritsInWords(say, claims, study.steps[0]);
    return deed ? say.remark(`${say.move(study.steps[0])} ${deed}.`, topicOf(claims[0])) : undefined;
  }

  /** As `explain` on the first of `moves`, with words on the whole line and on the answer to expect. */
  whatIf(game: Game, moves: readonly Move[], asking: Asking = {}): Promise<Explanation> {
    return lineTried(game, moves, asking, (before, move) => this.explain(before, move, asking));
  }

  /** Undefined when the level has nothing to say for its move. */
  async computerReason(game: Game, chosen: ComputerMove, asking: Asking = {}): Promise<Remark | undefined> {
    const [step, say] = [stepOf(game.position, chosen.line[0]), new Narrator(asking, game.position)];
    const mate = step.after.isCheckmate() ? 1 : chosen.mate;
    if (mate !== undefined) return say.remark(mateAnnounced(say, step, mate), 'mate');
    const motives = await motivesOf(this.inquiry(asking), game, chosen);
    const text = motivesInWords(say, motives, chosen, step);
    return text === undefined ? undefined : say.remark(text, topicOf(motives[0]));
  }

  /** `given` are the keys of the tips given so far in this game, oldest first. */
  tip(game: Game, given: readonly string[], asking: Asking = {}): Promise<Tip | undefined> {
    return tipFor(this.inquiry(asking), game, given, asking);
  }

  hints(game: Game, asking: Asking = {}): Promise<Hints> {
    return hintsFor(this.inquiry(asking), game, asking);
  }

  async threat(game: Game, asking: Asking = {}): Promise<Advice> {
    const advice = await threatAgainst(this.inquiry(asking), game, new Narrator(asking, game.position));
    return { ...advice, warnsOf: advice.line[0] };
  }

  async plan(game: Game, asking: Asking = {}): Promise<Advice> {
    const advice = await planFor(this.inquiry(asking), game, new Narrator(asking, game.position));
    return { ...advice, advises: advice.line[0] };
  }

  /** The score and the bars of `assess`, without the searches that its words take. */
  standing(game: Game, asking: Asking = {}): Promise<Standing> {
    return standingOf(this.inquiry(asking), game);
  }

  assess(game: Game, asking: Asking = {}): Promise<Assessment> {
    return assessmentOf(this.inquiry(asking), game, new Narrator(asking, game.position));
  }

  private inquiry({ signal }: Asking): Inquiry {
    return new Inquiry(this.analyses, this.nodes, signal);
  }
}
