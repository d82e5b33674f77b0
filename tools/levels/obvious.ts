/** How often the plainest things are missed, by people and by a level in the same positions. */

import { toSquare } from '../../src/chess/rules/move.ts';
import { type Color, EMPTY, opposite, POINTS, QUEEN, roleOf } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { pawnGuards } from '../../src/engine/levels/structure.ts';
import { isCounted, type People, percent, replayedBy, type Turn } from './people.ts';
import type { Player } from './players.ts';

const PIECE_POINTS = 3;

const isQueenAtPawn = (position: Position, color: Color): boolean =>
  position.squaresOf(color, QUEEN).some((queen) => pawnGuards(position, opposite(color), queen));

function canTakeBack({ game: { position, positions, lastMove } }: Turn): boolean {
  if (lastMove === undefined || positions[positions.length - 2].victimOf(lastMove) === EMPTY) return false;
  return position
    .legalMoves()
    .some((move) => toSquare(move) === toSquare(lastMove) && position.exchange(move) >= PIECE_POINTS);
}

/** Whether the other side can now gain this many points by one exchange, beyond what the move took. */
const hangs =
  (points: number) =>
  ({ game, move }: Turn, after: Position): boolean => {
    const taken = POINTS[roleOf(game.position.victimOf(move))];
    return after
      .legalMoves()
      .some((reply) => after.victimOf(reply) !== EMPTY && after.exchange(reply) - taken >= points);
  };

/** A check or another capture may be a good move in between, so only a quiet move counts as a miss. */
const CASES: Record<string, { arises(turn: Turn): boolean; isMissed(turn: Turn, after: Position): boolean }> = {
  'does not take a piece back': {
    arises: canTakeBack,
    isMissed: ({ game, move }, after) => game.position.victimOf(move) === EMPTY && !after.isCheck(),
  },
  'leaves the queen to a pawn': {
    arises: ({ game: { position } }) => isQueenAtPawn(position, position.turn) && !position.isCheck(),
    isMissed: ({ game: { position }, move }, after) =>
      isQueenAtPawn(after, position.turn) && !after.isCheck() && roleOf(position.victimOf(move)) !== QUEEN,
  },
  'hangs two points or more': { arises: isCounted, isMissed: hangs(2) },
  'hangs six points or more': { arises: isCounted, isMissed: hangs(6) },
};

export async function obviousMisses(player: Player, people: People, rating: number, count: number): Promise<string> {
  const reports: string[] = [];
  for (const [name, { arises, isMissed }] of Object.entries(CASES)) {
    const turns = people.turns(rating, count, arises);
    const share = (played: readonly Turn[]): string =>
      percent(played.filter((turn) => isMissed(turn, turn.game.position.play(turn.move))).length, turns.length);
    const own = share(await replayedBy(player, turns));
    reports.push(`${player.name} ${name} in ${own} of ${turns.length} turns, people in ${share(turns)}`);
  }
  return reports.join('\n');
}
