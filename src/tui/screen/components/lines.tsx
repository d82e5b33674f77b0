import { Box } from 'ink';
import type { ReactElement } from 'react';
import { widthOf } from '../../cells.ts';
import type { Region } from '../input/target.ts';
import { type Line, styled, truncated } from '../text/line.ts';
import { useRegions } from './hooks.ts';
import { Painted } from './painted.tsx';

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
    <Box ref={ref} flexShrink={0} width={Math.max(1, width)}>
      <Painted lines={shown.map(styled)} width={Math.max(1, width)} />
    </Box>
  );
}
