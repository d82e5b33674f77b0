import { Box, useInput } from 'ink';
import { type ReactElement, useCallback, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { scalesFor } from '../board/scale.ts';
import type { Controller } from '../controller.ts';
import { type Key, keyOf } from '../input/key.ts';
import { layoutFor, SMALLEST } from '../layout.ts';
import { paragraphs } from '../text/prose.ts';
import { BoardScreen } from './board-screen.tsx';
import { Centred } from './centred.tsx';
import { LiveContext, RegionContext, SceneContext, useScene } from './hooks.ts';
import { Lines } from './lines.tsx';
import { Page } from './page.tsx';

function TooSmall(): ReactElement {
  const { size, look } = useScene();
  const text = `Please make this window a little larger: chess-coach needs ${SMALLEST.width}x${SMALLEST.height}, and has ${size.width}x${size.height}. Or quit with Ctrl-C and play with --plain.`;
  return (
    <Box {...size} flexShrink={0}>
      <Lines lines={paragraphs(text, size.width, look).slice(0, size.height)} width={size.width} />
    </Box>
  );
}

function Window(): ReactElement {
  const { view, size, look, isFullScreen } = useScene();
  if (size.width < SMALLEST.width || size.height < SMALLEST.height) return <TooSmall />;
  // A menu needs the room that a full-screen board would take.
  const layout = view.board && layoutFor(size, scalesFor(look), isFullScreen && !view.menu);
  if (!view.board || !layout) return <Page />;
  return (
    <Centred width={layout.width} height={layout.height}>
      <BoardScreen board={view.board} layout={layout} />
    </Centred>
  );
}

export interface ScreenProps {
  readonly controller: Pick<Controller, 'scene' | 'subscribe' | 'regionSources' | 'liveParts'>;
  onKey(key: Key): void;
}

export function Screen({ controller, onKey }: ScreenProps): ReactElement {
  const scene = useSyncExternalStore(controller.subscribe, controller.scene);
  useInput(
    useCallback<Parameters<typeof useInput>[0]>(
      (input, flags) => {
        const key = keyOf(input, flags);
        if (key) onKey(key);
      },
      [onKey],
    ),
  );
  // The first render only measures the panes. With no height, it costs Ink nothing to write.
  const [isMeasured, setMeasured] = useState(false);
  useLayoutEffect(() => setMeasured(true), []);
  return (
    <RegionContext value={controller.regionSources}>
      <LiveContext value={controller.liveParts}>
        <SceneContext value={scene}>
          <Box height={isMeasured ? scene.size.height : 0} flexDirection="column">
            <Window />
          </Box>
        </SceneContext>
      </LiveContext>
    </RegionContext>
  );
}
