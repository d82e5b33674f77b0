import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../geometry.ts';
import { useScene } from './hooks.ts';

/** A column of this size in the middle of the window. The margins are whole cells, which Ink's own centring's are not. */
export function Centred({ width, height, children }: Size & { readonly children: ReactNode }): ReactElement {
  const { size } = useScene();
  return (
    <Box {...size} flexShrink={0} paddingLeft={(size.width - width) >> 1} paddingTop={(size.height - height) >> 1}>
      <Box flexDirection="column" width={width} height={height}>
        {children}
      </Box>
    </Box>
  );
}
