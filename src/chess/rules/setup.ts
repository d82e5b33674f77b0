import type { Color, Piece } from './piece.ts';
import type { Square } from './square.ts';

/** A position as written down, not yet checked. `Position.from` checks it. */
export interface Setup {
  /** 64 entries, by square. */
  readonly pieces: readonly Piece[];
  readonly turn: Color;
  /** The squares of the rooks that may still castle. */
  readonly castlingRooks: readonly Square[];
  /** The square that a pawn has just passed over. */
  readonly epSquare?: Square;
  /** Plies since the last capture or pawn move. */
  readonly halfmoves: number;
  readonly fullmoves: number;
}
