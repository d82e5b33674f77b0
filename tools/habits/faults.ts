/** A level with one fault put in. Each fault changes how a move is chosen, and knows nothing of how it is diagnosed. */
import { pick, type Random } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { type Move, toSquare } from '../../src/chess/rules/move.ts';
import { EMPTY } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { clampedCp } from '../../src/chess/score.ts';
import { phaseOf } from '../../src/engine/eval/phase.ts';
import type { Choice } from '../../src/engine/levels/choice.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import type { HabitId } from '../../src/records/habits/habits.ts';

/** A careless player looks at only so many moves, picked at random. */
const MOVES_GLANCED_AT = 4;
const GLANCE_NODES = 600;
/** In points of material: more than a pawn. */
const PIECE = 2;

export interface Turn {
  readonly game: Game;
  /** What the level would play. */
  readonly usual: Choice;
  readonly random: Random;
  /** Whether the move is played at once, or with the clock nearly run out, or soon after a forgotten line. */
  readonly isRushed: boolean;
  readonly isShortOfTime: boolean;
  readonly isUnprepared: boolean;
  /** Whether it has thought the game won for a few turns, now or earlier. */
  readonly hasBeenWinning: boolean;
  /** The level's choice among these moves, or in another game. */
  choose(only: readonly Move[] | undefined, game?: Game): Choice;
}

interface Fault {
  /** The share of the turns on which it may strike. */
  readonly share: number;
  /** Undefined where it has no chance to. */
  move(turn: Turn): Move | undefined;
}

const searcher = new Searcher();

const among = ({ choose }: Turn, moves: readonly Move[]): Move | undefined =>
  moves.length > 0 ? choose(moves).move : undefined;

const isCapture = (position: Position, move: Move): boolean => position.victimOf(move) !== EMPTY;
const bestCapture = (position?: Position): number =>
  Math.max(0, ...(position?.legalMoves().map((move) => position.exchange(move)) ?? []));

const glancedAt = ({ game, random }: Turn, count: number): Move[] => [
  ...new Set(Array.from({ length: count }, () => pick(random, game.position.legalMoves()))),
];
const careless = (turn: Turn): Move | undefined => among(turn, glancedAt(turn, MOVES_GLANCED_AT));

/** With nothing under attack, it makes a quiet move after which an unguarded piece can be taken. */
function hang(turn: Turn): Move | undefined {
  const { position } = turn.game;
  if (position.isCheck() || bestCapture(position.pass()) > 0 || bestCapture(position) > 0) return undefined;
  const hangs = (move: Move): boolean => {
    const after = position.play(move);
    const isFree = (reply: Move): boolean => after.attackersOf(toSquare(reply), position.turn).length === 0;
    return after.legalMoves().some((reply) => after.exchange(reply) >= PIECE && isFree(reply));
  };
  return among(
    turn,
    position.legalMoves().filter((move) => !isCapture(position, move) && hangs(move)),
  );
}

/** When the last move attacks something, it plays what it had meant to play before that move. */
function carryOn({ game, choose }: Turn): Move | undefined {
  const earlier = game.positions.at(-2)?.pass();
  if (!earlier?.legalMoves().length || bestCapture(game.position.pass()) === 0) return undefined;
  const { move } = choose(undefined, Game.from(earlier));
  return game.position.isLegal(move) && bestCapture(game.position) < PIECE ? move : undefined;
}

/** It takes back, but does not see another check or capture that gains. */
function lookAway(turn: Turn): Move | undefined {
  const { game, usual } = turn;
  const { position, lastMove } = game;
  const isForcing = (move: Move): boolean => isCapture(position, move) || position.play(move).isCheck();
  const isTakingBack = lastMove !== undefined && isCapture(game.positions[game.moves.length - 1], lastMove);
  if (isTakingBack || !isForcing(usual.move)) return undefined;
  return among(
    turn,
    position.legalMoves().filter((move) => !isForcing(move)),
  );
}

/** It takes a guarded man, and comes out behind. */
function miscount(turn: Turn): Move | undefined {
  const { position } = turn.game;
  if (bestCapture(position) > 0) return undefined;
  return among(
    turn,
    position.legalMoves().filter((move) => isCapture(position, move) && position.exchange(move) <= -PIECE),
  );
}

/** With nothing threatened, it makes a move that leaves nothing to be taken at once, but loses to a combination. */
function walkIn(turn: Turn): Move | undefined {
  const { position } = turn.game;
  const cpOf = (game: Game): number => {
    const [line] = searcher.search({ game, limits: { nodes: GLANCE_NODES } }).lines;
    return line ? clampedCp(line.score) : 0;
  };
  const passed = position.pass();
  if (!passed || bestCapture(passed) > 0 || bestCapture(position) > 0) return undefined;
  const now = cpOf(turn.game);
  if (Math.abs(now) > 500 || cpOf(Game.from(passed)) + now > 100) return undefined;
  return glancedAt(turn, 30).find(
    (move) => bestCapture(position.play(move)) === 0 && cpOf(turn.game.play(move)) + now >= 100 * PIECE,
  );
}

/** It plays the first move that it sees. */
const driftsIf =
  (test: (turn: Turn) => boolean): Fault['move'] =>
  (turn) =>
    test(turn) ? glancedAt(turn, 1)[0] : undefined;

const carelessIf =
  (test: (turn: Turn) => boolean): Fault['move'] =>
  (turn) =>
    test(turn) ? careless(turn) : undefined;

export const FAULTS: Readonly<Record<HabitId, Fault>> = {
  hanging: { share: 0.25, move: hang },
  threat: { share: 0.9, move: carryOn },
  tactic: { share: 0.9, move: lookAway },
  exchange: { share: 0.15, move: miscount },
  'allowed-tactic': { share: 0.9, move: walkIn },
  conversion: { share: 0.8, move: driftsIf(({ hasBeenWinning }) => hasBeenWinning) },
  ending: { share: 0.5, move: driftsIf(({ game }) => phaseOf(game.position) === 'endgame') },
  repertoire: { share: 1, move: carelessIf(({ isUnprepared }) => isUnprepared) },
  haste: { share: 0.6, move: carelessIf(({ isRushed }) => isRushed) },
  'time-trouble': { share: 0.9, move: carelessIf(({ isShortOfTime }) => isShortOfTime) },
};
