/** Of several good lines the engine takes any. A teacher takes the one that starts with the capture that anybody sees. */
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { EMPTY } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { flipScore } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, lossOf } from '../judge.ts';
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

async function plainMoves(inquiry: Inquiry, game: Game, line: Line, drop: number): Promise<readonly Move[]> {
  const [first, reply, ...rest] = line.moves;
  if (first === undefined || 'mate' in line.score) return line.moves;
  const capture = richerCapture(game.position, first);
  if (capture !== undefined) {
    const { moves, score } = await inquiry.scaled(EFFORT).after(game, capture);
    if (lossOf(line.score, score) <= SLACK && cpOf(line.score) - cpOf(score) <= SLACK_SHARE * drop) return moves;
  }
  // After a fork with check, the engine may pick up small change before it takes the piece.
  if (reply === undefined || !game.position.play(first).isCheck()) return line.moves;
  return [
    first,
    reply,
    ...(await plainMoves(inquiry, game.play(first).play(reply), { ...line, moves: rest }, Infinity)),
  ];
}

/** The judgement of an error, with the plainest answer and the plainest better move. The scores stay. */
export async function plainest(inquiry: Inquiry, game: Game, judgement: Judgement): Promise<Judgement> {
  const { verdict, played, best } = judgement;
  const [move, ...answer] = played.moves;
  const drop = cpOf(best.score) - cpOf(played.score);
  const reply = await plainMoves(inquiry, game.play(move), { moves: answer, score: flipScore(played.score) }, drop);
  const better = await plainMoves(inquiry, game, best, drop);
  return {
    verdict,
    played: { ...played, moves: [move, ...reply] },
    best: better[0] === move ? best : { ...best, moves: better },
  };
}
