import type { LevelId } from './levels.ts';

/** What a level below Master has learnt beside its principles. The ratings near it have learnt the same. */
export interface Style {
  /** It knows the book up to this move of the game. */
  readonly bookMoves: number;
  readonly playsRiskyOpenings: boolean;
  /** The longest mate by checks that it looks for. */
  readonly mateMoves: number;
  /** Whether it finds every mate in two. */
  readonly seesQuietMates?: boolean;
  readonly makesPlans: boolean;
}

export const STYLES: Readonly<Record<Exclude<LevelId, 'master'>, Style>> = {
  beginner: { bookMoves: 0, playsRiskyOpenings: true, mateMoves: 1, makesPlans: false },
  casual: { bookMoves: 3, playsRiskyOpenings: true, mateMoves: 2, makesPlans: false },
  club: { bookMoves: 5, playsRiskyOpenings: true, mateMoves: 3, makesPlans: true },
  strong: { bookMoves: 8, playsRiskyOpenings: false, mateMoves: 4, makesPlans: false },
  expert: { bookMoves: 12, playsRiskyOpenings: false, mateMoves: 6, seesQuietMates: true, makesPlans: false },
};
