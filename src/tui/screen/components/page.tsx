import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Choice } from '../../../app/view.ts';
import { scalesFor } from '../board/scale.ts';
import type { Size } from '../geometry.ts';
import { focusOf, isField } from '../input/menu-input.ts';
import { Centred } from './centred.tsx';
import { CoachPanel, panelHeight } from './coach-panel.tsx';
import { Footer } from './footer.tsx';
import { useScene } from './hooks.ts';
import { Parade } from './parade.tsx';
import { Preview } from './preview.tsx';

const FOOTER_HEIGHT = 3;
const LARGEST = { page: { width: 104, height: 63 }, list: { width: 150, height: 50 } };
const NARROWEST_WITH_PREVIEW = 76;

const within = (window: Size, largest: Size): Size => ({
  width: Math.min(window.width, largest.width),
  height: Math.min(window.height, largest.height),
});

function ListAndPreview({ choice }: { readonly choice: Choice }): ReactElement {
  const { width, height } = within(useScene().size, LARGEST.list);
  return (
    <Centred width={width} height={height}>
      <Box flexGrow={1} flexBasis={0}>
        <CoachPanel width={Math.round(0.52 * width)} />
        <Preview choice={choice} />
      </Box>
      <Footer width={width} height={FOOTER_HEIGHT} />
    </Centred>
  );
}

/** A page with a menu is no taller than it needs. If that leaves room, a form or a front page has pieces above it. */
function WholePage(): ReactElement {
  const scene = useScene();
  const { menu, isFrontPage } = scene.view;
  const { width, height } = within(scene.size, LARGEST.page);
  const room = height - FOOTER_HEIGHT;
  const needed = menu ? Math.min(room, Math.max(3, panelHeight(scene, { width, height: room - 2 }))) : room;
  const scales = isFrontPage || menu?.rows.some(isField) ? scalesFor(scene.look) : [];
  const scale = scales.find((one) => one.sprite && one.height <= room - needed && 8 * one.width <= width);
  return (
    <Centred width={width} height={(scale?.height ?? 0) + needed + FOOTER_HEIGHT}>
      {scale && <Parade scale={scale} width={width} />}
      <CoachPanel />
      <Footer width={width} height={FOOTER_HEIGHT} />
    </Centred>
  );
}

/** A view without a board. */
export function Page(): ReactElement {
  const { view, state, size } = useScene();
  const row = view.menu?.rows[focusOf(state, view)];
  const hasPreviews = size.width >= NARROWEST_WITH_PREVIEW && view.menu?.rows.some((one) => 'preview' in one);
  return hasPreviews && row && !isField(row) ? <ListAndPreview choice={row} /> : <WholePage />;
}
