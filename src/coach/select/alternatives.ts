/** Why not the obvious move? The engine's line never says, so that move is searched too. */
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { EMPTY } from '../../chess/rules/piece.ts';
import { type Score, winPercent } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import { scoreBefore } from '../analyses.ts';
import type { Measured } from '../claim.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, isMated, isMating, lossOf } from '../judge.ts';
import { dearestFirst, isForcing, isRecapture, menOf, stepOf, worth } from '../step.ts';
import { temptingCapture } from '../verify/captures.ts';
import { isWin, mateOf, type Tactic, winOf } from '../verify/tactic.ts';
import { replyOf, type Study, studyOf, tacticOf } from './study.ts';

/** A refutation has to be this short to be worth telling. */
const MAX_PLIES = 7;
const MAX_EVASIONS = 3;
/** In points of winning chances: what a move must lose to be warned against, and all others for one to be the only move. */
const FAILING = 10;
const ONLY = 20;
/** A first look at the other moves is trusted unless it lands this near to `ONLY`. */
const DOUBT = 10;
/** The share of the effort that stands for a player's first look. */
const FIRST_LOOK = 1 / 200;

/** How the other side punishes the first move of `line`, if that is short enough to tell. */
function refutationOf(game: Game, line: Line): Tactic | undefined {
  const study = studyOf(game, line);
  if (study.steps.length < 2) return undefined;
  const reply = replyOf(study);
  const tactic = isMated(line.score) ? mateOf(reply.steps, reply.score) : winOf(reply.steps, [study.steps[0]]);
  if (!tactic || tactic.steps.length > MAX_PLIES) return undefined;
  if (!isWin(tactic)) return tactic.moves === undefined ? undefined : tactic;
  return isForcing(tactic.steps[0]) || tactic.motifs.some(({ ply }) => ply === 0) ? tactic : undefined;
}

/** Why the man that the move leaves hanging can't be taken. */
export async function baitOf(
  inquiry: Inquiry,
  { game, steps: [step, reply], score }: Study,
): Promise<Measured | undefined> {
  const paid = step.victim ? worth(step.victim) : 0;
  const [capture] = dearestFirst(menOf(step.after, step.us))
    .filter((man) => worth(man) > paid && (man.square === step.to || worth(man) > 1))
    .flatMap((man) => temptingCapture(step.after, man) ?? []);
  if (capture === undefined || !reply || reply.to === stepOf(step.after, capture).to) return undefined;
  const line = await inquiry.glance().after(game.play(step.move), capture);
  const taken = studyOf(game, { moves: [step.move, ...line.moves], score: scoreBefore(line.score) });
  const tactic = tacticOf(taken);
  if (!tactic || tactic.steps.length < 3 || tactic.steps.length > MAX_PLIES || (isMating(score) && isWin(tactic)))
    return undefined;
  return { type: 'bait', tactic, size: 0 };
}

async function failing(
  inquiry: Inquiry,
  { game, score }: Study,
  move: Move,
  why: 'tempting' | 'evasion',
): Promise<Measured | undefined> {
  const line = await inquiry.glance().after(game, move);
  const refutation = isMated(line.score) || lossOf(score, line.score) >= FAILING ? refutationOf(game, line) : undefined;
  return refutation && { type: 'alternative', why, other: stepOf(game.position, move), refutation, size: 0 };
}

/** The capture that seems to pay best, or another way out of check, where that fails. */
export async function obviousMove(inquiry: Inquiry, study: Study): Promise<Measured | undefined> {
  const [step] = study.steps;
  const { before } = step;
  const others = before.legalMoves().filter((move) => move !== step.move);
  const own = step.victim ? before.exchange(step.move) : 0;
  const [capture] = others
    .filter((move) => before.victimOf(move) !== EMPTY && before.exchange(move) >= Math.max(1, own))
    .sort((a, b) => before.exchange(b) - before.exchange(a));
  if (capture !== undefined) return failing(inquiry, study, capture, 'tempting');
  if (!before.isCheck() || step.victim) return undefined;
  // Nobody needs telling why a piece is not thrown in the way for nothing.
  for (const move of others.filter((other) => before.exchange(other) >= 0).slice(0, MAX_EVASIONS)) {
    const cause = await failing(inquiry, study, move, 'evasion');
    if (cause) return cause;
  }
  return undefined;
}

/** The best of the other moves, if it loses so much that `move` is the only one. */
export async function nextBest(inquiry: Inquiry, game: Game, move: Move, score: Score): Promise<Line | undefined> {
  if (winPercent(score) < ONLY) return undefined;
  const first = await inquiry.glance().except(game, move);
  const isClose = first && Math.abs(lossOf(score, first.score) - ONLY) < DOUBT;
  const line = isClose ? await inquiry.except(game, move) : first;
  return line && lossOf(score, line.score) >= ONLY ? line : undefined;
}

/** What happens after the next best move. */
export function onlyMove({ game, score }: Study, next: Line): Measured {
  const other = stepOf(game.position, next.moves[0]);
  return {
    type: 'alternative',
    why: 'only',
    other,
    refutation: refutationOf(game, next),
    size: cpOf(score) - cpOf(next.score),
  };
}

/** Whether a first look passes the move by, and sees little in it. */
export async function isHardToFind(inquiry: Inquiry, { game, steps: [step], score, prior }: Study): Promise<boolean> {
  if (isRecapture(step, prior)) return false;
  const look = inquiry.scaled(FIRST_LOOK);
  const [first, seen] = [await look.best(game), await look.among(game, [step.move])];
  return (
    !!seen && first.moves[0] !== step.move && cpOf(seen.score) < cpOf(first.score) && lossOf(score, seen.score) >= ONLY
  );
}
