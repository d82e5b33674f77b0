import { Box, type DOMElement } from 'ink';
import { type ReactElement, useContext, useLayoutEffect, useRef } from 'react';
import type { LivePart } from '../scene.ts';
import { areaOf, LiveContext, useScene } from './hooks.ts';
import { Painted } from './painted.tsx';

interface LiveProps extends Pick<LivePart, 'follows' | 'draw'> {
  readonly width: number;
}

/**
 * Lines that change often and never change their size. When only what they follow has changed, `draw` is called again
 * and its lines go where Ink last put them, at a small part of the cost of a frame.
 */
export function Live({ follows, draw, width }: LiveProps): ReactElement {
  const parts = useContext(LiveContext);
  const ref = useRef<DOMElement>(null);
  const lines = draw(useScene());
  useLayoutEffect(() => {
    const part: LivePart = { follows, draw, lines, area: () => areaOf(ref.current as DOMElement) };
    parts.add(part);
    return () => void parts.delete(part);
  });
  return (
    <Box ref={ref} flexShrink={0} alignSelf="flex-start">
      <Painted lines={lines} width={width} />
    </Box>
  );
}
