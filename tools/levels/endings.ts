import { parseFen } from '../../src/chess/notation/fen.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { fromSquare } from '../../src/chess/rules/move.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { WHITE } from '../../src/chess/rules/piece.ts';
import { levelPlayer, type Player, playOut } from './players.ts';

/** White to move, with the bare king in the centre: `X` is the queen or rook. */
const STARTS = [
  '8/8/8/4k3/8/8/8/KX6',
  '7K/8/8/8/3k4/8/8/1X6',
  '1X6/8/8/8/4k3/8/8/7K',
  '8/8/8/3k4/8/8/7X/4K3',
  'K7/8/8/8/8/4k3/8/7X',
];

/** How often the player mates Master's bare king with this piece, within the fifty moves. */
export async function mateWith(player: Player, piece: 'Q' | 'R', games: number, firstSeed: number): Promise<string> {
  const lengths: number[] = [];
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const start = parseFen(`${STARTS[seed % STARTS.length].replace('X', piece)} w - - 0 1`);
    const random = seededRandom(seed);
    const kingMoves = start.legalMoves().filter((move) => fromSquare(move) === start.kingOf(WHITE));
    const game = await playOut(
      Game.from(start, [pick(random, kingMoves)]),
      [player, levelPlayer({ level: 'master' })],
      seed,
    );
    if (outcomeOf(game)?.winner === WHITE) lengths.push(game.position.fullmoves);
  }
  return `${player.name} with K${piece}: ${lengths.length} of ${games}, in ${Math.max(0, ...lengths)} moves at most`;
}
