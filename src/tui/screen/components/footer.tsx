import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../geometry.ts';
import { KeyBar } from './key-bar.tsx';
import { Notice } from './notice.tsx';
import { Prompt } from './prompt.tsx';

/** The prompt and the keys, below any rows that are kept for a notice. */
export function Footer({ width, height }: Size): ReactElement {
  return (
    <Box flexDirection="column" justifyContent="flex-end" height={height} flexShrink={0}>
      <Notice width={width} />
      <Box flexDirection="column" paddingLeft={1} flexShrink={0}>
        <Prompt width={width - 1} />
        <KeyBar width={width - 1} />
      </Box>
    </Box>
  );
}
