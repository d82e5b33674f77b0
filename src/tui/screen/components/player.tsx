import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { BoardView } from '../../../app/view.ts';
import { opposite } from '../../../chess/rules/piece.ts';
import type { Scene } from '../scene.ts';
import { styled, truncated } from '../text/line.ts';
import { playerLines } from '../text/player.ts';
import { Live } from './live.tsx';

interface PlayerProps {
  readonly board: BoardView;
  readonly place: 'top' | 'bottom';
  readonly width: number;
  readonly height?: 1 | 2;
}

/** A player's name, captures and clock. A board without players has the view's title above it. */
export function Player({ board, place, width, height = 1 }: PlayerProps): ReactElement {
  const color = place === 'top' ? opposite(board.orientation) : board.orientation;
  const draw = ({ view, look }: Scene): string[] => {
    const player = view.board?.players?.[color];
    const title = place === 'top' ? [[{ text: view.title, pen: look.plain.bold }]] : [];
    const lines = player ? playerLines(player, color, color === board.position.turn, { width, height }, look) : title;
    return lines.map((line) => styled(truncated(line, width)));
  };
  return (
    <Box height={height} flexShrink={0}>
      <Live follows="clock" draw={draw} width={Math.max(1, width)} />
    </Box>
  );
}
