/** Quick, sharp games by our engine, which looks one move and its captures ahead, and leans toward the other king. */

import { startPosition } from '../../src/chess/notation/fen.ts';
import { type Random, seededRandom } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { fromSquare, type Move, toSquare } from '../../src/chess/rules/move.ts';
import { KING, opposite, PAWN, roleOf } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { distance } from '../../src/chess/rules/square.ts';
import { clampedCp } from '../../src/chess/score.ts';
import { phaseOf } from '../../src/engine/eval/phase.ts';
import { chooseFromBook } from '../../src/engine/levels/book-choice.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { type Ending, tradedDown } from './endings.ts';

const BOOK_PLIES = 12;
const LIMITS = { depth: 1 };
const MAX_PLIES = 110;
/** A game in which nothing is taken and no pawn moves for so many plies is given up. */
const IDLE_PLIES = 16;
const FEWEST_MEN = 6;
/* In centipawns. */
const WHIM = 50;
const STEP_TO_KING = 15;
const TRADE = -25;
const DECIDED = 600;
const DECIDED_PLIES = 4;

/** A turn of a game. */
export interface Moment {
  readonly game: Game;
  /** The mover's score, at a glance. */
  readonly cp: number;
}

const searcher = new Searcher();

const menOn = (position: Position): number => position.squaresOf(0).length + position.squaresOf(1).length;

function isOver(game: Game): boolean {
  const { position } = game;
  const isStale = game.moves.length > MAX_PLIES || position.halfmoves > IDLE_PLIES || game.repetitions() > 1;
  return isStale || menOn(position) < FEWEST_MEN || position.legalMoves().length === 0;
}

/** Pieces stay on and gather round the kings, which is where combinations come from. */
function leaning(position: Position, move: Move, random: Random): number {
  const king = position.kingOf(opposite(position.turn));
  const isKing = roleOf(position.pieceAt(fromSquare(move))) === KING;
  const steps = isKing ? 0 : distance(fromSquare(move), king) - distance(toSquare(move), king);
  const isTrade = roleOf(position.victimOf(move)) > PAWN;
  return Math.round(WHIM * random()) + STEP_TO_KING * Math.sign(steps) + (isTrade ? TRADE : 0);
}

/** Plays on from `start`, and returns the game. */
function* playOn(start: Game, random: Random): Generator<Moment, Game> {
  let game = start;
  for (let decided = 0; decided < DECIDED_PLIES && !isOver(game); ) {
    const { position } = game;
    const leanings = new Map(position.legalMoves().map((move) => [move, leaning(position, move, random)]));
    const rootBonus = (move: Move): number => leanings.get(move) ?? 0;
    const [{ moves, score }] = searcher.search({ game, limits: LIMITS, rootBonus, keepTables: true }).lines;
    const cp = clampedCp(score) - rootBonus(moves[0]);
    if (game.moves.length > 0) yield { game, cp };
    decided = Math.abs(cp) >= DECIDED ? decided + 1 : 0;
    game = game.play(moves[0]);
  }
  return game;
}

function opening(seed: number): Game {
  let game = Game.from(startPosition());
  while (game.moves.length < BOOK_PLIES) {
    const choice = chooseFromBook({ game, seed, level: 'club' }, true);
    if (!choice) break;
    game = game.play(choice.move);
  }
  return game;
}

/** The turns of one game. Few games reach a pure ending, so each of `endings` is also played out from this one. */
export function* momentsOf(seed: number, endings: readonly Ending[]): Generator<Moment> {
  const random = seededRandom(seed);
  searcher.reset(1);
  const { positions } = yield* playOn(opening(seed), random);
  const late = positions.filter((position) => phaseOf(position) !== 'opening' && menOn(position) <= 22).reverse();
  for (const ending of endings) {
    for (const position of late) {
      const traded = tradedDown(position, ending);
      if (!traded || Math.abs(traded.materialLead(0)) > 1 || menOn(traded) <= FEWEST_MEN + 2) continue;
      yield* playOn(Game.from(traded), random);
      break;
    }
  }
}
