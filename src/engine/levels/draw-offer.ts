import type { Game } from '../../chess/rules/game.ts';
import { COLORS, type Color, PAWN } from '../../chess/rules/piece.ts';
import { clampedCp, type Score } from '../../chess/score.ts';

export interface DrawAnswer {
  readonly accepts: boolean;
  /** A sentence in the computer's own voice. */
  readonly reason: string;
}

const WORSE_CP = -140;
const BETTER_CP = 85;
const OPENING_MOVES = 15;
const STALLED_PLIES = 30;
const FEW_PIECES = 2;

function isDrawnOut(game: Game): boolean {
  const { position } = game;
  const hasFewPieces = COLORS.every(
    (color) => position.squaresOf(color).length - position.count(color, PAWN) - 1 <= FEW_PIECES,
  );
  return position.halfmoves >= STALLED_PLIES || game.repetitions() > 1 || (hasFewPieces && position.fullmoves >= 40);
}

const decline = (reason: string): DrawAnswer => ({ accepts: false, reason });

/** The answer of the computer, which plays `color`. `score` is the position as that side sees it. */
export function answerDrawOffer(game: Game, color: Color, score: Score): DrawAnswer {
  const cp = clampedCp(score);
  if (cp <= WORSE_CP) return { accepts: true, reason: 'I think I stand worse, so I take the draw.' };
  if (cp >= BETTER_CP) {
    const isAhead = game.position.materialLead(color) > 0;
    return decline(isAhead ? 'I am ahead in material, so I play on.' : 'I think I stand better, so I play on.');
  }
  if (isDrawnOut(game)) return { accepts: true, reason: 'I see no way to make progress, so I take the draw.' };
  const isEarly = game.position.fullmoves <= OPENING_MOVES && game.position.squaresOf(color).length > 10;
  return decline(isEarly ? 'It is too early: the game has hardly begun.' : 'There is still play in this position.');
}
