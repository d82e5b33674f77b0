import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Picture } from '../board/picture.ts';
import { boardSize, type Scale } from '../board/scale.ts';
import { clamp } from '../geometry.ts';
import { useScene } from './hooks.ts';
import { Painted } from './painted.tsx';

interface EvaluationBarProps {
  /** White's, from 0 to 100. */
  readonly chances: number;
  readonly scale: Scale;
  readonly isWhiteBelow: boolean;
}

/** White's share grows from White's side of the board. Neither share vanishes until the game is decided. */
export function EvaluationBar({ chances, scale, isWhiteBelow }: EvaluationBarProps): ReactElement {
  const { look } = useScene();
  const picture = new Picture({ width: 1, height: boardSize(scale).height }, look);
  const [pixels, step] = [16 * scale.height, look.hasPixels ? 1 : 2];
  const margin = chances > 0 && chances < 100 ? step : 0;
  const white = clamp(Math.round((chances / 100) * pixels), margin, pixels - margin);
  for (let y = 0; y < pixels; y += step) {
    const isWhite = isWhiteBelow ? y >= pixels - white : y < white;
    const area = { x: 0, y: y + (scale.isStaggered ? 1 : 0), width: 1, height: step };
    if (look.hasColour) picture.fill(area, look.ink(isWhite ? 'whiteShare' : 'blackShare'));
    else picture.write({ x: 0, y: y >> 1 }, isWhite ? '█' : '│');
  }
  return (
    <Box marginLeft={1} flexShrink={0}>
      <Painted lines={picture.toLines()} width={1} />
    </Box>
  );
}
