/** The positions near a game that may be puzzles: after a move that could have been played, or under a threat. */

import type { Random } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { type Move, NO_MOVE } from '../../src/chess/rules/move.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { clampedCp } from '../../src/chess/score.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { endingOf } from './endings.ts';
import type { Moment } from './games.ts';
import { byAppeal } from './impulse.ts';
import type { Goal } from './referee.ts';
import { type Combination, combinationAfter } from './scout.ts';

/** Of the safe-looking moves of a turn. The others mostly allow the same. */
const SLIPS_TRIED = { forGain: 16, forMate: 30 };
/** More than can be won, so that only a mate is looked for, which is much quicker. */
const MATE_POINTS = 40;
const FIRST_MOVE = 9;
const DEEPEST = 4;
const DEEPEST_THREAT = 2;
const FEWEST_POINTS = 2;
/* In our engine's centipawns. */
const WINNING_CP = 230;
/** Where the solver stands better already, a second move tends to win too. So the side that slips must be ahead. */
const AHEAD_CP = 20;
const DEFENDER_CP = { least: -20, most: 250 };
/** The most that the solver's other moves may score. */
const OTHERS_CP = 110;
const OTHERS_NODES = 500;
const PAWN_ENDING_NODES = 1500;

export interface Candidate extends Combination {
  /** One move long: the opponent's. */
  readonly game: Game;
  readonly goal: Goal;
}

/** Whether a combination in a position is worth the time of a closer look. */
export type Wish = (position: Position, found: Combination, isMate: boolean) => boolean;

const searcher = new Searcher();

const safeMoves = (position: Position): Move[] => position.legalMoves().filter((move) => position.exchange(move) >= 0);
const lastMoveOf = ({ positions, moves }: Game): Game => Game.through(positions.slice(-2), moves.slice(-1));

/** Whether the solver could simply take a piece, or begins by winning something without a check. */
function isPlain(position: Position, move: Move): boolean {
  if (position.exchange(move) > 0 && !position.play(move).isCheck()) return true;
  return position.legalMoves().some((other) => position.victimOf(other) && position.exchange(other) >= FEWEST_POINTS);
}

function looksUnique(game: Game, move: Move): boolean {
  const only = game.position.legalMoves().filter((other) => other !== move);
  const [second] = searcher.search({ game, only, limits: { nodes: OTHERS_NODES } }).lines;
  return second !== undefined && clampedCp(second.score) <= OTHERS_CP;
}

/** Slips that allow one combination and no second. `isWanted` spares the work on those that have been met. */
function* wins({ game, cp }: Moment, random: Random, isWanted: Wish): Generator<Candidate> {
  const { position } = game;
  if (cp < AHEAD_CP || position.materialLead(position.turn) < -1 || position.fullmoves < FIRST_MOVE) return;
  // The further the solver is behind, the more there is to win.
  const gain = Math.max(FEWEST_POINTS, Math.round((WINNING_CP + cp) / 100));
  const safe = safeMoves(position);
  for (const slip of safe) {
    const luck = random() * safe.length;
    if (luck > SLIPS_TRIED.forMate) continue;
    const points = luck > SLIPS_TRIED.forGain ? MATE_POINTS : gain;
    const found = combinationAfter(position, slip, points, DEEPEST);
    if (!found) continue;
    const after = position.play(slip);
    if (!isWanted(after, found, points === MATE_POINTS) || (points === gain && isPlain(after, found.move))) continue;
    if (combinationAfter(position, slip, FEWEST_POINTS, 1, found.move)) continue;
    const allows = (move: Move): boolean => {
      const other = combinationAfter(position, move, points, found.depth);
      const isSame = other?.move === found.move && other.depth === found.depth;
      return isSame && !combinationAfter(position, move, FEWEST_POINTS, 1, found.move);
    };
    // The puzzle starts with the slip that a person would make.
    const natural = byAppeal(game, safe, random).find((move) => move === slip || allows(move)) as Move;
    const slipped = Game.from(position, [natural]);
    if (looksUnique(slipped, found.move)) yield { ...found, game: slipped, goal: 'win' };
  }
}

/** The one move that seems to lose nothing, under a check or a threat. */
function defence({ game, cp }: Moment): Candidate | undefined {
  const { position } = game;
  if (cp < DEFENDER_CP.least || cp > DEFENDER_CP.most) return undefined;
  if (!position.isCheck() && !combinationAfter(position, NO_MOVE, FEWEST_POINTS, 1)) return undefined;
  let safe = position.legalMoves();
  for (let depth = 0; depth <= DEEPEST_THREAT; depth++) {
    safe = safe.filter((move) => !combinationAfter(position, move, FEWEST_POINTS, depth));
    if (safe.length === 1) return { game: lastMoveOf(game), goal: 'hold', move: safe[0], depth };
    if (safe.length === 0 || safe.length > 6) break;
  }
  return undefined;
}

/** Counting material shows nothing in a pawn ending, so there our engine tries one move. */
function* inPawnEnding({ game, cp }: Moment, random: Random): Generator<Candidate> {
  const { position } = game;
  if (Math.abs(cp) > WINNING_CP) return;
  const slip = Game.from(position, [byAppeal(game, position.legalMoves(), random)[0]]);
  const [line] = searcher.search({ game: slip, limits: { nodes: PAWN_ENDING_NODES } }).lines;
  if (!line || clampedCp(line.score) < WINNING_CP) return;
  yield { game: slip, goal: 'win', move: line.moves[0], depth: DEEPEST };
  yield { game: lastMoveOf(game), goal: 'hold', move: slip.moves[0], depth: DEEPEST };
}

export function* candidatesAt(moment: Moment, random: Random, isWanted: Wish): Generator<Candidate> {
  if (endingOf(moment.game.position) === 'pawn-endgame') return yield* inPawnEnding(moment, random);
  yield* wins(moment, random, isWanted);
  const held = defence(moment);
  if (held) yield held;
}
