/** Quick games between our levels, watched by our engine for moves that let the other side win. */

import { startPosition } from '../../src/chess/notation/fen.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { fromSquare, type Move, toSquare } from '../../src/chess/rules/move.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { clampedCp } from '../../src/chess/score.ts';
import type { Line } from '../../src/engine/analyser.ts';
import { chooseMove } from '../../src/engine/levels/choose.ts';
import type { LevelId } from '../../src/engine/levels/levels.ts';
import { findCheckingMate } from '../../src/engine/search/checking-mate.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { findCombination } from './forcing.ts';

const PLAYERS: readonly LevelId[] = ['beginner', 'casual', 'casual', 'club'];
const BOOK_PLIES = 8;
const MAX_PLIES = 150;
const MOVE_NODES = 250;
/** Most games are watched with a glance, which finds the short tactics; some for longer. */
const WATCH_NODES = [400, 400, 800];
const SIFT_NODES = 800;
const THREAT_NODES = 1200;
const THREAT_PLIES = 5;
const COMBINATION_DEPTH = 2;
const PLIES_BETWEEN_THREATS = 5;
const MATE_NODES = 700;
/** A mating net tends to stand for several moves. */
const PLIES_BETWEEN_MATES = 4;
const WINNING_CP = 220;
const LEVEL_CP = 170;
const DECIDED_CP = 380;
const DECIDED_PLIES = 4;
const FEWEST_MEN = 6;

export interface Candidate {
  /** One move long: the slip. */
  readonly game: Game;
  /** How our engine would punish it. */
  readonly line: Line;
}

const searcher = new Searcher();

const naturalMoves = (position: Position): Move[] =>
  position.legalMoves().filter((move) => position.exchange(move) >= 0);

/** Mates are rare in level games, so every move that looks safe is tried for one. The longest comes first. */
function matingSlips({ position }: Game): Candidate[] {
  const slips = naturalMoves(position).flatMap((move) => {
    const game = Game.from(position, [move]);
    const line = findCheckingMate(game, { nodes: MATE_NODES });
    return line ? [{ game, line }] : [];
  });
  const interest = ({ game, line }: Candidate): number => 10 * line.moves.length + position.exchange(game.moves[0]);
  return slips.sort((a, b) => interest(b) - interest(a));
}

/** The safe-looking move that allows the longest combination, unless that one has been met in this game. */
function tacticalSlip({ position }: Game, met: Set<Move>): Candidate | undefined {
  const board = position.toBoard();
  const slips = naturalMoves(position).flatMap((slip) => {
    board.make(slip);
    const found = findCombination(board, COMBINATION_DEPTH);
    board.unmake();
    return found && found.depth > 0 && !met.has(found.move) ? [{ slip, ...found }] : [];
  });
  const [best] = slips.sort((a, b) => b.depth - a.depth || position.exchange(b.slip) - position.exchange(a.slip));
  if (!best) return undefined;
  met.add(best.move);
  const game = Game.from(position, [best.slip]);
  const [line] = searcher.search({ game, only: [best.move], limits: { nodes: THREAT_NODES } }).lines;
  return clampedCp(line.score) >= WINNING_CP ? { game, line } : undefined;
}

function isPlayable(game: Game, moves: readonly Move[]): boolean {
  let { position } = game;
  for (const move of moves) {
    if (!position.isLegal(move)) return false;
    position = position.play(move);
  }
  return true;
}

/** If a combination is threatened: one of the safe-looking moves that seem to ignore it. */
function heedlessSlip(game: Game, seed: number): Candidate | undefined {
  const { position } = game;
  const passed = position.pass();
  if (!passed?.legalMoves().length) return undefined;
  const [line] = searcher.search({ game: Game.from(passed), limits: { nodes: THREAT_NODES } }).lines;
  const isPlain = passed.exchange(line.moves[0]) > 1;
  if (isPlain || clampedCp(line.score) < WINNING_CP) return undefined;
  const start = line.moves.slice(0, THREAT_PLIES);
  const only = position
    .legalMoves()
    .filter((move) => position.exchange(move) >= 0 && !start.some((next) => toSquare(next) === fromSquare(move)))
    .filter((move) => isPlayable(Game.from(position, [move]), start));
  if (only.length === 0) return undefined;
  const slip = Game.from(position, [pick(seededRandom(seed, game.moves.length), only)]);
  return { game: slip, line: isPlayable(slip, line.moves) ? line : { ...line, moves: start } };
}

/** The cheap filter: whether our engine sees one winning move, and no second. */
export function looksUnique({ game, line }: Candidate): boolean {
  const { position } = game;
  const only = position.legalMoves().filter((move) => move !== line.moves[0] && !position.play(move).isCheckmate());
  if (only.length === 0) return false;
  const [second] = searcher.search({ game, only, limits: { nodes: SIFT_NODES } }).lines;
  return clampedCp(second.score) <= LEVEL_CP;
}

/**
 * The slips of one game. Each is taken back and a sound move played instead, so that the game stays level, and
 * goes on giving slips into the ending.
 */
export function* slipsOf(seed: number): Generator<Candidate> {
  const random = seededRandom(seed);
  const levels = [pick(random, PLAYERS), pick(random, PLAYERS)];
  const nodes = pick(random, WATCH_NODES);
  const watch = (game: Game): Line => searcher.search({ game, limits: { nodes } }).lines[0];
  const played = (game: Game, level: LevelId): Game =>
    game.play(chooseMove(searcher, { game, level, seed, limits: { nodes: MOVE_NODES } }).move);
  let game = Game.from(startPosition());
  while (game.moves.length < BOOK_PLIES) game = played(game, 'strong');
  let sound = watch(game);
  const met = new Set<Move>();
  let lastMate = BOOK_PLIES;
  for (let decided = 0; game.moves.length < MAX_PLIES && decided < DECIDED_PLIES; ) {
    const { position } = game;
    if (position.squaresOf(0).length + position.squaresOf(1).length < FEWEST_MEN) return;
    const isOpen = game.moves.length >= lastMate + PLIES_BETWEEN_MATES && -clampedCp(sound.score) <= LEVEL_CP;
    const [mate] = isOpen ? matingSlips(game) : [];
    if (mate) {
      lastMate = game.moves.length;
      yield mate;
    }
    if (Math.abs(clampedCp(sound.score)) <= LEVEL_CP) {
      const isThreatDue = game.moves.length % PLIES_BETWEEN_THREATS === 0;
      for (const slip of [tacticalSlip(game, met), isThreatDue && heedlessSlip(game, seed)]) if (slip) yield slip;
    }
    let next = played(game, levels[position.turn]);
    if (outcomeOf(next)) return;
    let line = watch(next);
    const [before, after] = [-clampedCp(sound.score), clampedCp(line.score)];
    if (after >= WINNING_CP && before <= LEVEL_CP) {
      yield { game: Game.from(position, next.moves.slice(-1)), line };
      next = game.play(sound.moves[0]);
      if (outcomeOf(next)) return;
      line = watch(next);
    }
    [game, sound] = [next, line];
    decided = Math.abs(clampedCp(line.score)) >= DECIDED_CP ? decided + 1 : 0;
  }
}
