import { Box, Transform } from 'ink';
import { type ReactElement, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import type { Controller } from './controller.ts';
import type { Frame } from './draw/frame.ts';
import { changes, type Patch } from './patch.ts';

export interface ScreenProps {
  readonly controller: Pick<Controller, 'frame' | 'subscribe'>;
  /** The frame that the terminal already shows. */
  readonly shown?: Frame;
}

/**
 * Through `Transform`, because Ink measures the string of a `Text`, and keeps each one for good. The last bar keeps
 * Ink from trimming the text.
 */
function PatchLine({ x, y, text }: Patch): ReactElement {
  return <Transform transform={() => `${x},${y}|${text}|`}>{y}</Transform>;
}

/** Reads what Ink makes of a `Screen`. */
export function parsePatches(output: string): Patch[] {
  return [...output.matchAll(/^(\d+),(\d+)\|(.*)\|$/gm)].map(([, x, y, text]) => ({
    x: Number(x),
    y: Number(y),
    text,
  }));
}

/**
 * What differs from the last frame, a patch to a line. Ink's time goes by the cells that it is given, and a whole
 * large window would take longer than a key may.
 */
export function Screen({ controller, shown }: ScreenProps): ReactElement {
  const frame = useSyncExternalStore(controller.subscribe, controller.frame);
  const last = useRef(shown);
  useLayoutEffect(() => {
    last.current = frame;
  });
  // The terminal is wiped whenever the controller is given a size, even an equal one.
  const kept = frame.size === last.current?.size ? last.current.rows : undefined;
  return (
    <Box flexDirection="column">
      {changes(frame.rows, kept).map((patch) => (
        <PatchLine key={`${patch.x},${patch.y}`} {...patch} />
      ))}
    </Box>
  );
}
