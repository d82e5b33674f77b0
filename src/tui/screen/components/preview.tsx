import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Choice } from '../../../app/view.ts';
import { boardSize, scalesFor } from '../board/scale.ts';
import type { Size } from '../geometry.ts';
import { RANKS_WIDTH } from '../layout.ts';
import { Board } from './board.tsx';
import { linesByBlock } from './coach-panel.tsx';
import { useScene } from './hooks.ts';
import { Lines } from './lines.tsx';
import { Titled } from './titled.tsx';

/** The board leaves this many rows for the words, if they need them. */
const LINES_KEPT = 8;

function Contents({ choice, size }: { readonly choice: Choice; readonly size: Size }): ReactElement {
  const { look } = useScene();
  const { board, blocks = [] } = useMemo(() => choice.preview?.(), [choice]) ?? {};
  const lines = linesByBlock(blocks, size, size.height, look).flat().slice(0, -1);
  const room = size.height - 1 - Math.min(lines.length + 1, LINES_KEPT);
  const scale = scalesFor(look).find(
    (one) => boardSize(one).height <= room && boardSize(one).width + RANKS_WIDTH <= size.width,
  );
  const boardHeight = board && scale ? boardSize(scale).height + 2 : 0;
  return (
    <>
      {board && scale && (
        <Box height={boardHeight} flexShrink={0} paddingLeft={(size.width - boardSize(scale).width - RANKS_WIDTH) >> 1}>
          <Board board={board} scale={scale} isPreview />
        </Box>
      )}
      <Lines lines={lines.slice(0, Math.max(0, size.height - boardHeight))} width={size.width} />
    </>
  );
}

/** What a row of a list leads to. */
export function Preview({ choice }: { readonly choice: Choice }): ReactElement {
  return <Titled title={choice.label}>{(size) => <Contents choice={choice} size={size} />}</Titled>;
}
