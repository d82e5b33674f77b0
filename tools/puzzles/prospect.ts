/** What one game offers to the miner. It needs no Stockfish, and runs on a thread of its own. */

import { makeFen } from '../../src/chess/notation/fen.ts';
import { seededRandom } from '../../src/chess/random.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { candidatesAt, type Wish } from './candidates.ts';
import { ENDING_TYPES, endingOf } from './endings.ts';
import { momentsOf } from './games.ts';
import type { Goal } from './referee.ts';
import { isObvious } from './solve.ts';

/** The same chance tends to stand for several moves running. It is offered so often. */
const TRIES = 2;

/** Of the games: those searched for easy wins too, and those that are also played out as each type of ending. */
export interface Shares {
  readonly easy: number;
  readonly endings: number;
}

/** A candidate in a form that can pass between threads. */
export interface Prospect {
  readonly fen: string;
  readonly slip: Move;
  readonly goal: Goal;
  readonly move: Move;
}

export function prospectsOf(seed: number, shares: Shares): Prospect[] {
  const random = seededRandom(seed, 1);
  const prospects: Prospect[] = [];
  const isSpent = (move: Move): boolean => prospects.filter((other) => other.move === move).length >= TRIES;
  const [takesEasy, playsEndings] = [random() < shares.easy, random() < shares.endings];
  const isWanted: Wish = (position, { move, depth }, isMate) => {
    if (depth === 0 || isSpent(move)) return false;
    const isQuiet = !position.victimOf(move) && !position.play(move).isCheck();
    const isHard = depth > 1 || (!isMate && (isQuiet || position.exchange(move) < 0));
    return isHard || takesEasy || (playsEndings && endingOf(position) !== undefined);
  };
  for (const moment of momentsOf(seed, playsEndings ? ENDING_TYPES : [])) {
    for (const { game, goal, move, depth } of candidatesAt(moment, random, isWanted)) {
      // A defence is easy if all the other moves lose at once.
      const isDull =
        goal === 'hold' && !endingOf(game.position) && (isObvious(game, move) || (depth === 0 && !takesEasy));
      if (!isDull && !isSpent(move)) prospects.push({ fen: makeFen(game.start), slip: game.moves[0], goal, move });
    }
  }
  return prospects;
}
