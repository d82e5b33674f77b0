import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { BoardView } from '../../../app/view.ts';
import { clamp } from '../geometry.ts';
import {
  BAR_WIDTH,
  blockWidth,
  boardColumnHeight,
  boardColumnWidth,
  type Layout,
  NARROWEST_BOX,
  RANKS_WIDTH,
} from '../layout.ts';
import { Board } from './board.tsx';
import { CoachPanel } from './coach-panel.tsx';
import { Footer } from './footer.tsx';
import { useScene } from './hooks.ts';
import { MoveList } from './move-list.tsx';
import { Player } from './player.tsx';

interface Props {
  readonly board: BoardView;
  readonly layout: Layout;
}

/** `children` stand beside the board, between the players' lines. */
function BoardAndPlayers({
  board,
  layout,
  width,
  children,
}: Props & { width: number; children?: ReactElement }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box paddingLeft={RANKS_WIDTH}>
        <Player board={board} place="top" width={width} />
      </Box>
      <Box>
        <Box width={blockWidth(layout.scale)} flexShrink={0}>
          <Board board={board} scale={layout.scale} hasFileRow={layout.hasFileRow} />
        </Box>
        {children}
      </Box>
      <Box paddingLeft={RANKS_WIDTH}>
        <Player board={board} place="bottom" width={width} />
      </Box>
    </Box>
  );
}

function SideBySide({ board, layout }: Props): ReactElement {
  const { moves, panel, menu, isAnalysis } = useScene().view;
  const left = boardColumnWidth(layout.scale);
  const height = layout.height - layout.footerHeight;
  const share = isAnalysis && height >= 30 ? 0.45 : 0.3;
  // Beside a banner, a low window has room for the last move alone.
  const needsAll = height < 30 && panel?.blocks.some((block) => block.kind === 'text' && block.isBanner);
  return (
    <Box height={height} flexShrink={0}>
      <Box width={left} flexShrink={0}>
        <BoardAndPlayers board={board} layout={layout} width={left - RANKS_WIDTH - BAR_WIDTH} />
      </Box>
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        {moves && !(moves.isOptional && height < 30) && (
          <MoveList moves={moves} height={needsAll ? 3 : clamp(Math.round(height * share), 5, 24)} />
        )}
        {(panel || menu) && <CoachPanel />}
      </Box>
    </Box>
  );
}

function Stacked({ board, layout }: Props): ReactElement {
  const { moves, panel, menu } = useScene().view;
  const hasRoomBeside = layout.width - blockWidth(layout.scale) >= NARROWEST_BOX;
  const below = layout.height - layout.footerHeight - boardColumnHeight(layout.scale);
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0}>
      <BoardAndPlayers board={board} layout={layout} width={layout.width - RANKS_WIDTH - 1}>
        {moves && hasRoomBeside ? <MoveList moves={moves} /> : undefined}
      </BoardAndPlayers>
      {moves && !hasRoomBeside && <MoveList moves={moves} height={Math.max(3, Math.floor(below / 3))} />}
      {(panel || menu) && <CoachPanel />}
    </Box>
  );
}

/** The board has the whole height, and all else shares a column beside it. */
function WithSidebar({ board, layout }: Props): ReactElement {
  const width = layout.width - blockWidth(layout.scale);
  return (
    <Box flexGrow={1}>
      <Box width={blockWidth(layout.scale)} flexShrink={0}>
        <Board board={board} scale={layout.scale} hasFileRow={layout.hasFileRow} />
      </Box>
      <Box flexDirection="column" width={width}>
        <Player board={board} place="top" width={width} height={2} />
        <CoachPanel />
        <Player board={board} place="bottom" width={width} height={2} />
        <Footer width={width} height={layout.footerHeight} />
      </Box>
    </Box>
  );
}

/** A view with a board, in the arrangement that suits the window. */
export function BoardScreen({ board, layout }: Props): ReactElement {
  const { kind, scale, width, footerHeight } = layout;
  if (kind === 'sidebar') return <WithSidebar board={board} layout={layout} />;
  return (
    <>
      {kind === 'side by side' && <SideBySide board={board} layout={layout} />}
      {kind === 'stacked' && <Stacked board={board} layout={layout} />}
      {kind === 'alone' && (
        <BoardAndPlayers board={board} layout={layout} width={blockWidth(scale) - RANKS_WIDTH - BAR_WIDTH} />
      )}
      <Footer width={width} height={footerHeight} />
    </>
  );
}
