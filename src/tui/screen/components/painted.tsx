import { Box, Transform } from 'ink';
import type { ReactElement } from 'react';

/**
 * Lines that are styled already, none wider than `width`. They go through `Transform`, because Ink measures the string of a `Text` and
 * keeps each one for good, and a long session would never stop growing.
 */
export function Painted({ lines, width }: { readonly lines: readonly string[]; readonly width: number }): ReactElement {
  return (
    <Box width={width} height={lines.length} flexShrink={0}>
      <Transform transform={(_, row) => lines[row]}>{lines.map(() => '.').join('\n')}</Transform>
    </Box>
  );
}
