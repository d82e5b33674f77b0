/** Of several good lines the engine takes any. A teacher takes the one that starts with the capture that anybody sees. */

import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { EMPTY } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { flipScore } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, lossOf } from '../judge.ts';
import { isForcing, stepOf } from '../step.ts';
import { captureGain } from '../verify/captures.ts';
import type { Judgement } from './verdict.ts';

/** The capture may score less than the engine's move by this many points of Win%, and by this share of the error. */
const SLACK = 2;
const SLACK_SHARE = 0.3;
const EFFORT = 1 / 3;

/** The capture that pays best on its own square, if it gains more than `move` does. */
function richerCapture(position: Position, move: Move): Move | undefined {
  const [capture] = position
    .legalMoves()
    .filter((other) => position.victimOf(other) !== EMPTY && position.exchange(other) > 0)
    .sort((a, b) => position.exchange(b) - position.exchange(a));
  const isRicher = capture !== undefined && position.exchange(capture) > Math.max(0, position.exchange(move));
  return isRicher && captureGain(position, capture) > 0 ? capture : undefined;
}

/** The line of the obvious capture, if that scores no more than `slack` centipawns less than `line`. */
async function captureLine(
  inquiry: Inquiry,
  game: Game,
  line: Line,
  slack: number,
): Promise<readonly Move[] | undefined> {
  const capture = line.moves.length > 0 && 'cp' in line.score ? richerCapture(game.position, line.moves[0]) : undefined;
  if (capture === undefined) return undefined;
  const { moves, score } = await inquiry.scaled(EFFORT).after(game, capture);
  return lossOf(line.score, score) <= SLACK && cpOf(line.score) - cpOf(score) <= slack ? moves : undefined;
}

/** The line, with the obvious capture as its first move or, after a forcing one, as its second. */
async function plainMoves(inquiry: Inquiry, game: Game, line: Line, slack: number): Promise<readonly Move[]> {
  const [first, reply, ...rest] = line.moves;
  const atOnce = await captureLine(inquiry, game, line, slack);
  if (atOnce || reply === undefined || !isForcing(stepOf(game.position, first))) return atOnce ?? line.moves;
  // After a fork with check the engine may pick up small change first, where any player would take the piece.
  const next = game.play(first);
  const later = await captureLine(
    inquiry,
    next.play(reply),
    { ...line, moves: rest },
    next.position.isCheck() ? Infinity : slack,
  );
  return [first, reply, ...(later ?? rest)];
}

/** The judgement of an error, with the plainest answer and the plainest better move. The scores stay. */
export async function plainest(inquiry: Inquiry, game: Game, judgement: Judgement): Promise<Judgement> {
  const { verdict, played, best } = judgement;
  const [move, ...answer] = played.moves;
  const slack = SLACK_SHARE * (cpOf(best.score) - cpOf(played.score));
  const [reply, better] = await Promise.all([
    plainMoves(inquiry, game.play(move), { moves: answer, score: flipScore(played.score) }, slack),
    plainMoves(inquiry, game, best, slack),
  ]);
  return {
    verdict,
    played: { ...played, moves: [move, ...reply] },
    best: better[0] === move ? best : { ...best, moves: better },
  };
}
