import type { Pulls } from './habits.ts';
import type { LevelId } from './levels.ts';
import PULLS from './pulls.json' with { type: 'json' };

/** How a level below Master plays. All whole numbers, so that every machine plays the same game. */
export interface Style {
  /** It knows the book up to this move of the game. */
  readonly bookMoves: number;
  readonly playsRiskyOpenings: boolean;
  /** The longest mate by checks that it looks for. */
  readonly mateMoves: number;
  readonly nodes: number;
  /** In plies. */
  readonly depth: number;
  /** From this ply on it thinks of nothing but the obvious, such as taking back. */
  readonly horizon?: number;
  /** It never overlooks a move with this much `obscurity` or less. */
  readonly sight: number;
  /** The chance of overlooking a move, in 1024ths for each point of `obscurity` beyond that. */
  readonly lapses: number;
  /** The chance, in percent, that a turn is played in haste: see `inHaste`. */
  readonly haste: number;
  readonly pulls: Pulls;
  /** How strongly they pull, in percent. */
  readonly habit: number;
  /** It can't tell apart moves that are within this many centipawns. */
  readonly doubt: number;
  readonly makesPlans: boolean;
}

export const STYLES: Readonly<Record<Exclude<LevelId, 'master'>, Style>> = {
  beginner: {
    bookMoves: 0,
    playsRiskyOpenings: true,
    mateMoves: 1,
    nodes: 2000,
    depth: 2,
    horizon: 2,
    sight: 1,
    lapses: 120,
    haste: 80,
    pulls: PULLS.beginner,
    habit: 60,
    doubt: 30,
    makesPlans: false,
  },
  casual: {
    bookMoves: 3,
    playsRiskyOpenings: true,
    mateMoves: 2,
    nodes: 2000,
    depth: 2,
    sight: 3,
    lapses: 95,
    haste: 60,
    pulls: PULLS.casual,
    habit: 80,
    doubt: 30,
    makesPlans: false,
  },
  club: {
    bookMoves: 5,
    playsRiskyOpenings: true,
    mateMoves: 3,
    nodes: 2500,
    depth: 3,
    sight: 4,
    lapses: 65,
    haste: 60,
    pulls: PULLS.club,
    habit: 90,
    doubt: 20,
    makesPlans: true,
  },
  strong: {
    bookMoves: 8,
    playsRiskyOpenings: false,
    mateMoves: 4,
    nodes: 4000,
    depth: 4,
    sight: 9,
    lapses: 37,
    haste: 42,
    pulls: PULLS.strong,
    habit: 120,
    doubt: 25,
    makesPlans: false,
  },
  expert: {
    bookMoves: 12,
    playsRiskyOpenings: false,
    mateMoves: 6,
    nodes: 6000,
    depth: 5,
    sight: 15,
    lapses: 16,
    haste: 28,
    pulls: PULLS.expert,
    habit: 110,
    doubt: 16,
    makesPlans: false,
  },
};

const HASTY_LAPSES = 3;

/** The same player on a turn when its own idea fills its mind: it looks half as far, and misses more. */
export function inHaste(style: Style): Style {
  return {
    ...style,
    depth: Math.max(2, Math.ceil(style.depth / 2)),
    lapses: HASTY_LAPSES * style.lapses,
  };
}
