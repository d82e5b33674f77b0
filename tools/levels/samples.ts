/** People's turns as `fit-habits.ts` reads them: each legal move with its habits and what it loses. */
import { NO_MOVE } from '../../src/chess/rules/move.ts';
import { casesOf } from '../../src/engine/levels/habits.ts';
import { LEVEL_IDS, LEVELS } from '../../src/engine/levels/levels.ts';
import { glanceAt, sceneOf } from '../../src/engine/levels/scene.ts';
import { RATINGS, strengthAt } from '../../src/engine/levels/strength.ts';
import { Core, createMemory, MEGABYTE } from '../../src/engine/search/core.ts';
import { INFINITE, MAX_PLY } from '../../src/engine/search/value.ts';
import type { People, RatedTurn } from './people.ts';

/** More than any habit has. */
export const MOST_CASES = 1152;
const LAST_MOVE = 45;
const PLIES = 1;
/** Moves that lose more than this are all alike: nobody plays one on purpose. */
const WORST_CP = 600;

export interface Sample {
  /** From -1 at the lowest rating to 1 at the highest. */
  readonly skill: number;
  /** An index of `LEVEL_IDS`. */
  readonly level: number;
  /** The cases of all the legal moves, one move after another, and where each move's end. */
  readonly cases: Uint16Array;
  readonly ends: Uint16Array;
  /** What each move loses against the best, in centipawns. */
  readonly losses: Uint16Array;
  readonly played: number;
}

const core = new Core(createMemory(1));
core.poll = () => Infinity;
core.compiled.setBlindSpots(true, 0, 0, 0, MAX_PLY);

/** One search for each move, which is far quicker than asking a `Searcher` to rank them all. */
function lossesOf({ game }: RatedTurn): number[] {
  const tree = core.compiled;
  core.start({ game, tableBytes: MEGABYTE, era: 1, age: 1, quiescence: true });
  tree.startIteration(PLIES);
  const values = new Map<number, number>();
  let best = WORST_CP - INFINITE;
  for (let move = tree.nextFirstMove(); move !== NO_MOVE; move = tree.nextFirstMove()) {
    const value = tree.valueOfMove(move, 1, PLIES, best - WORST_CP, INFINITE) + tree.worthOfMove(move);
    values.set(move, value);
    best = Math.max(best, value);
  }
  return game.position.legalMoves().map((move) => Math.min(WORST_CP, best - (values.get(move) ?? -INFINITE)));
}

function sampleOf(turn: RatedTurn, level: number): Sample {
  const scene = sceneOf(turn.game);
  const moves = turn.game.position.legalMoves();
  const cases: number[] = [];
  const ends = moves.map((move) => {
    casesOf(glanceAt(scene, move)).forEach((at, habit) => {
      if (at !== false) cases.push(habit * MOST_CASES + at);
    });
    return cases.length;
  });
  return {
    skill: (2 * (Math.min(turn.rating, RATINGS.most) - RATINGS.least)) / (RATINGS.most - RATINGS.least) - 1,
    level,
    cases: new Uint16Array(cases),
    ends: new Uint16Array(ends),
    losses: new Uint16Array(lossesOf(turn)),
    played: moves.indexOf(turn.move),
  };
}

const isChoice = ({ game: { position } }: RatedTurn): boolean =>
  position.fullmoves <= LAST_MOVE && position.legalMoves().length > 1;

/** A move is valued by what the level nearest to the player's rating knows. */
export function samplesOf(people: People): Sample[] {
  const turns = [...people.allTurns()].filter(isChoice);
  return LEVEL_IDS.flatMap((id, level) => {
    core.judgeBy(LEVELS[id].knows);
    core.clearTable(MEGABYTE);
    return turns.filter(({ rating }) => strengthAt(rating).level === id).map((turn) => sampleOf(turn, level));
  });
}
