import type { LevelId } from './levels.ts';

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
  /** How strongly habit pulls, in percent. */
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
    sight: 0,
    lapses: 70,
    habit: 100,
    doubt: 16,
    makesPlans: false,
  },
  casual: {
    bookMoves: 3,
    playsRiskyOpenings: true,
    mateMoves: 2,
    nodes: 2000,
    depth: 2,
    sight: 0,
    lapses: 35,
    habit: 100,
    doubt: 12,
    makesPlans: false,
  },
  club: {
    bookMoves: 5,
    playsRiskyOpenings: true,
    mateMoves: 3,
    nodes: 2500,
    depth: 4,
    sight: 2,
    lapses: 24,
    habit: 100,
    doubt: 12,
    makesPlans: true,
  },
  strong: {
    bookMoves: 8,
    playsRiskyOpenings: false,
    mateMoves: 4,
    nodes: 4000,
    depth: 5,
    sight: 5,
    lapses: 16,
    habit: 80,
    doubt: 12,
    makesPlans: false,
  },
  expert: {
    bookMoves: 12,
    playsRiskyOpenings: false,
    mateMoves: 6,
    nodes: 6000,
    depth: 7,
    sight: 9,
    lapses: 8,
    habit: 60,
    doubt: 6,
    makesPlans: false,
  },
};
