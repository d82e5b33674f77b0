import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../geometry.ts';
import type { MenuLines } from '../text/menu.ts';
import { useScene } from './hooks.ts';
import { Lines } from './lines.tsx';
import { Pane } from './pane.tsx';

/** The view's menu, scrolled to keep its focus in sight. */
export function Menu({ menu, width, height }: Size & { readonly menu: MenuLines }): ReactElement {
  const { view, look } = useScene();
  const heading = height > 2 ? view.menu?.heading : undefined;
  const rows = Math.max(0, height - (heading ? 1 : 0));
  return (
    <Box flexDirection="column" flexShrink={0}>
      {heading && <Lines lines={[[{ text: heading, pen: look.plain.bold }]]} width={width} />}
      <Pane {...menu.inSight(rows)} width={width} height={rows} target={{ kind: 'menu' }} />
    </Box>
  );
}
