import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeUciMove, parseUciMove } from '../../src/chess/notation/uci-move.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { chooseMove } from '../../src/engine/levels/choose.ts';
import { LEVELS, type LevelId } from '../../src/engine/levels/levels.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { Peer } from '../lib/peer.ts';

/** About a hundredth of what Master searches in its usual second, so that its matches are affordable. */
export const MASTER_NODES = 5000;
const STOCKFISH_ELO = { least: 1350, most: 2850 };
const STOCKFISH_NODES = 15_000;

export interface Player {
  readonly name: string;
  move(game: Game, seed: number): Move | Promise<Move>;
  quit?(): void;
}

const searcher = new Searcher();

export function levelPlayer(level: LevelId): Player {
  const limits = level === 'master' ? { nodes: MASTER_NODES } : undefined;
  return { name: LEVELS[level].name, move: (game, seed) => chooseMove(searcher, { game, level, seed, limits }).move };
}

export const RANDOM_PLAYER: Player = {
  name: 'random moves',
  move: (game, seed) => pick(seededRandom(seed, game.moves.length), game.position.legalMoves()),
};

function peerPlayer(name: string, peer: Peer, limits: string): Player {
  return {
    name,
    async move(game) {
      const moves = game.moves.map((move) => makeUciMove(move)).join(' ');
      const answer = await peer.search(`fen ${makeFen(game.start)} moves ${moves}`, limits);
      const move = parseUciMove(game.position, answer.move ?? '');
      if (move === undefined) throw new Error(`${name} played ${answer.move}`);
      return move;
    },
    quit: () => peer.quit(),
  };
}

/** Stockfish at the `UCI_Elo` nearest to the level's aim. */
export function stockfishLike(level: LevelId): Player {
  const elo = Math.max(STOCKFISH_ELO.least, LEVELS[level].aim ?? STOCKFISH_ELO.most);
  // It picks its move at a depth set by the Elo, 2 at most up to 1400 and 6 at 1800: searching on changes nothing.
  const limits = elo <= 1800 ? `depth ${elo <= 1400 ? 2 : 6}` : `nodes ${STOCKFISH_NODES}`;
  return peerPlayer(`Stockfish ${elo}`, new Peer(undefined, { UCI_LimitStrength: true, UCI_Elo: elo }), limits);
}

/** Plays until the game ends, or has `plies` plies. `players` are White and Black. */
export async function playOut(start: Game, players: readonly Player[], seed: number, plies = Infinity): Promise<Game> {
  let game = start;
  while (game.moves.length < plies && !outcomeOf(game)) {
    const { turn } = game.position;
    game = game.play(await players[turn].move(game, 2 * seed + turn));
  }
  return game;
}
