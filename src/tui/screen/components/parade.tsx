import { Box } from 'ink';
import type { ReactElement } from 'react';
import { BISHOP, BLACK, KING, KNIGHT, PAWN, pieceOf, QUEEN, ROOK, WHITE } from '../../../chess/rules/piece.ts';
import { Picture } from '../board/picture.ts';
import type { Scale } from '../board/scale.ts';
import { drawSquare } from '../board/square.ts';
import { areaOf } from '../board/squares.ts';
import { useScene } from './hooks.ts';
import { Painted } from './painted.tsx';

const PIECES = [
  ...([ROOK, KNIGHT, PAWN, KING] as const).map((role) => pieceOf(WHITE, role)),
  ...([QUEEN, PAWN, BISHOP, ROOK] as const).map((role) => pieceOf(BLACK, role)),
];

/** A rank of large pieces in the theme's colours, in the middle of `width`. */
export function Parade({ scale, width }: { readonly scale: Scale; readonly width: number }): ReactElement {
  const picture = new Picture({ width: 8 * scale.width, height: scale.height }, useScene().look);
  for (const [x, piece] of PIECES.entries())
    drawSquare(picture, areaOf({ x, y: 0 }, scale), scale, { piece, isLight: x % 2 === 1, marks: [] });
  return (
    <Box paddingLeft={(width - picture.size.width) >> 1} flexShrink={0}>
      <Painted lines={picture.toLines()} width={picture.size.width} />
    </Box>
  );
}
