/** What has to hold of a classic game: that its notes fit the board, and that Stockfish faults the moves it lists. */

import { moveLabel } from '../../src/chess/notation/numbered.ts';
import { makeSan } from '../../src/chess/notation/san.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import { isMating, lossOf } from '../../src/coach/judge.ts';
import { type Classic, gameOfClassic, isDoubtful, winnerOf } from '../../src/syllabus/classics.ts';
import { falsePieces, scoreInWords } from './lessons.ts';
import type { Stockfish } from './stockfish.ts';

/** A short look, and longer ones for as long as Stockfish disagrees. A doubtful move gets only the longest. */
const LOOKS = [15_000, 150_000, 1_000_000];
/** In points of winning chances. A move that loses between the two may be listed or not. */
const [LEAST_DOUBTFUL, MOST_SOUND] = [4, 7];

/** Throws on an illegal move. */
export function noteFaults(classic: Classic): string[] {
  const game = gameOfClassic(classic);
  const labels = game.moves.map((_, ply) => moveLabel(game, ply));
  const { notes, doubtful = [], result } = classic;
  const isWonByLastMover = game.position.turn !== winnerOf(classic);
  return [
    ...(isWonByLastMover ? [] : [`the loser moves last in a game that ends ${result}`]),
    ...[...Object.keys(notes), ...doubtful]
      .filter((label) => !labels.includes(label))
      .map((label) => `${label} is not played`),
    ...labels.flatMap((label, ply) =>
      falsePieces(notes[label] ?? '', game.positions[ply + 1], winnerOf(classic)).map((fault) => `${label}: ${fault}`),
    ),
  ];
}

async function moveFault(classic: Classic, game: Game, ply: number, stockfish: Stockfish): Promise<string | undefined> {
  const [before, move, label] = [game.upTo(ply), game.moves[ply], moveLabel(game, ply)];
  const isListed = isDoubtful(classic, label);
  const promisesMate = /is (a forced mate|mate in)/.test(classic.notes[label] ?? '');
  let fault: string | undefined;
  for (const nodes of isListed ? LOOKS.slice(-1) : LOOKS) {
    const best = await stockfish.best(before, before.position.legalMoves(), nodes);
    const { score } = best.moves[0] === move ? best : await stockfish.best(before, [move], nodes);
    const loss = lossOf(best.score, score);
    if ((isListed ? loss >= LEAST_DOUBTFUL : loss < MOST_SOUND) && (!promisesMate || isMating(score))) return undefined;
    const better = `${makeSan(before.position, best.moves[0])} (${scoreInWords(best.score)})`;
    fault = `${label} (${scoreInWords(score)}) is called ${isListed ? 'doubtful' : 'sound'}, and the best is ${better}`;
  }
  return fault;
}

/** The plies that the player is asked for. */
export function guessedPlies(classic: Classic): number[] {
  const { moves, positions } = gameOfClassic(classic);
  return [...moves.keys()].filter(
    (ply) => positions[ply].turn === winnerOf(classic) && positions[ply].fullmoves >= classic.from,
  );
}

export async function classicFaults(classic: Classic, stockfish: Stockfish): Promise<string[]> {
  const game = gameOfClassic(classic);
  const faults = noteFaults(classic);
  for (const ply of guessedPlies(classic)) {
    const fault = await moveFault(classic, game, ply, stockfish);
    if (fault) faults.push(fault);
  }
  return faults;
}
