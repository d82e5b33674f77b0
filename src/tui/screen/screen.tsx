import { Box, Transform } from 'ink';
import { type ReactElement, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import type { Controller } from './controller.ts';
import type { Frame } from './draw/frame.ts';

export interface ScreenProps {
  readonly controller: Pick<Controller, 'frame' | 'subscribe'>;
  /** The frame that the terminal already shows. */
  readonly shown?: Frame;
}

/** Through `Transform`, because Ink measures the string of a `Text`, and keeps each one for good. */
function Row({ y, text }: { readonly y: number; readonly text: string }): ReactElement {
  return <Transform transform={() => `${y}|${text}`}>{y}</Transform>;
}

/**
 * The rows that differ from the last frame's, each after its number and a bar. Ink's time goes by the cells
 * that it is given, and a whole large window would take longer than a key may.
 */
export function Screen({ controller, shown }: ScreenProps): ReactElement {
  const frame = useSyncExternalStore(controller.subscribe, controller.frame);
  const last = useRef(shown);
  useLayoutEffect(() => {
    last.current = frame;
  });
  const { rows, size } = frame;
  // The terminal is wiped whenever the controller is given a size, even an equal one.
  const kept = size === last.current?.size ? last.current.rows : [];
  const changed = [...rows.keys()].filter((y) => rows[y] !== kept[y]);
  return (
    <Box flexDirection="column">
      {changed.map((y) => (
        <Row key={y} y={y} text={rows[y]} />
      ))}
    </Box>
  );
}
