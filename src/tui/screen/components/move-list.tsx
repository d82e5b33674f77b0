import type { BoxProps } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { MoveList as Moves } from '../../../app/view.ts';
import type { Size } from '../geometry.ts';
import { moveLines } from '../text/moves.ts';
import { useScene } from './hooks.ts';
import { offsetFor, Pane } from './pane.tsx';
import { Titled } from './titled.tsx';

/** The move on the board is kept in the middle, until the player scrolls. */
function Contents({ moves, width, height }: Size & { readonly moves: Moves }): ReactElement {
  const { state, look } = useScene();
  const lines = useMemo(() => moveLines(moves, width, look), [moves, width, look]);
  const current = lines.findIndex((line) => line.some(({ isCurrent }) => isCurrent));
  const offset = offsetFor(state.scroll.moves ?? current - (height >> 1), lines.length, height);
  return (
    <Pane
      lines={lines.slice(offset, offset + height)}
      offset={offset}
      total={lines.length}
      width={width}
      height={height}
      target={{ kind: 'pane', name: 'moves', offset, limit: Math.max(0, lines.length - height) }}
    />
  );
}

export function MoveList({ moves, ...box }: BoxProps & { readonly moves: Moves }): ReactElement {
  return (
    <Titled title="Moves" tag={moves.tag} {...box}>
      {(size) => <Contents moves={moves} {...size} />}
    </Titled>
  );
}
