import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp, type Size } from '../geometry.ts';
import type { Target } from '../input/target.ts';
import { inkColour } from '../look.ts';
import type { Line } from '../text/line.ts';
import { useRegions } from './hooks.ts';
import { Lines } from './lines.tsx';

interface PaneProps extends Size {
  /** Those in sight. */
  readonly lines: readonly Line[];
  /** How many lines are above those, and how many there are in all. */
  readonly offset: number;
  readonly total: number;
  /** What the mouse wheel reaches here. */
  readonly target: Target;
}

/** The first line in sight: `wanted`, or as near to it as fills the pane. */
export const offsetFor = (wanted: number, total: number, height: number): number => clamp(wanted, 0, total - height);

/** Part of a longer text, inside a `Titled` box. A thumb on that box's border shows which part. */
export function Pane({ lines, offset, total, width, height, target }: PaneProps): ReactElement {
  const ref = useRegions((size) => [{ x: 0, y: 0, ...size, target }]);
  const length = clamp(Math.round((height * height) / total), 1, height - 1);
  const top = Math.round(((height - length) * offset) / (total - height));
  return (
    <Box ref={ref} width={width} height={height} flexShrink={0} flexDirection="column">
      <Lines lines={lines} width={width} />
      {total > height && height > 0 && (
        <Box position="absolute" marginLeft={width + 1} marginTop={top} width={1}>
          <Text color={inkColour('accent')}>{Array(length).fill('┃').join('\n')}</Text>
        </Box>
      )}
    </Box>
  );
}
