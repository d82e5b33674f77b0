/** Why not the obvious move? The engine's line never says, so that move is searched too. */

import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { EMPTY } from '../../chess/rules/piece.ts';
import { type Score, winPercent } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import { scoreBefore } from '../analyses.ts';
import type { Measured } from '../claim.ts';
import { isPiece } from '../facts.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, isMated, isMating, lossOf } from '../judge.ts';
import { dearestFirst, isForcing, isRecapture, menOf, stepOf, worth } from '../step.ts';
import { temptingCapture } from '../verify/captures.ts';
import { isWin, mateOf, type Tactic, winOf } from '../verify/tactic.ts';
import { replyOf, type Study, studyOf, tacticOf } from './study.ts';

/** A refutation has to be this short to be worth telling. */
const MAX_PLIES = 7;
const MAX_EVASIONS = 3;
/** What a move must lose to be warned against. */
const FAILING_CP = 150;
/** The points of winning chances that all other moves must lose for one to be the only move. */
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
  if (!tactic || tactic.steps.length < 3 || tactic.steps.length > MAX_PLIES) return undefined;
  const { victim } = tactic.steps[1];
  const isOffered = victim?.square === step.to && isPiece(step);
  if (isMating(score) && (isWin(tactic) || !isOffered)) return undefined;
  // A piece that can't be taken is the point of the move that offers it. Any other man is a remark.
  return { type: 'bait', tactic, size: isOffered ? 100 * worth(step) : 0 };
}

async function failing(
  inquiry: Inquiry,
  { game, score }: Study,
  move: Move,
  why: 'tempting' | 'evasion',
): Promise<Extract<Measured, { type: 'alternative' }> | undefined> {
  const line = await inquiry.glance().after(game, move);
  const refutation = cpOf(score) - cpOf(line.score) >= FAILING_CP ? refutationOf(game, line) : undefined;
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
  if (capture !== undefined) {
    const cause = await failing(inquiry, study, capture, 'tempting');
    // A capture that fails to what could be played anyway holds no lesson.
    const blow = cause?.refutation?.steps[0];
    const free = blow && (await inquiry.freeMove(study.game));
    return free && free.moves[0] === blow.move ? undefined : cause;
  }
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
export function onlyMove({ game, score, steps: [, reply] }: Study, next: Line): Measured {
  const [other, refutation] = [stepOf(game.position, next.moves[0]), refutationOf(game, next)];
  // What is lost after the move played too is not what is wrong with the other.
  const isShared = refutation && isWin(refutation) && refutation.steps[0].move === reply?.move;
  return {
    type: 'alternative',
    why: 'only',
    other,
    refutation: isShared ? undefined : refutation,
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
