import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { widthOf } from '../../cells.ts';
import type { Region } from '../input/target.ts';
import { type Line, styled, truncated } from '../text/line.ts';
import { useRegions } from './hooks.ts';

function regionsOf(line: Line, y: number): Region[] {
  let x = 0;
  return line.flatMap(({ text, target }) => {
    const width = widthOf(text);
    x += width;
    return target ? [{ x: x - width, y, width, height: 1, target }] : [];
  });
}

/** Lines that are broken already, each cut to `width`. A span with a target can be clicked. */
export function Lines({ lines, width }: { readonly lines: readonly Line[]; readonly width: number }): ReactElement {
  const shown = lines.map((line) => truncated(line, width));
  const ref = useRegions(() => shown.flatMap(regionsOf));
  return (
    <Box ref={ref} flexDirection="column" flexShrink={0} width={Math.max(1, width)}>
      {shown.map((line, y) => (
        <Text key={y} wrap="truncate">
          {styled(line) || ' '}
        </Text>
      ))}
    </Box>
  );
}
