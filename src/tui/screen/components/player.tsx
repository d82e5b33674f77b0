import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { BoardView } from '../../../app/view.ts';
import { opposite } from '../../../chess/rules/piece.ts';
import { playerLines } from '../text/player.ts';
import { useScene } from './hooks.ts';
import { Lines } from './lines.tsx';

interface PlayerProps {
  readonly board: BoardView;
  readonly place: 'top' | 'bottom';
  readonly width: number;
  readonly height?: 1 | 2;
}

/** A player's name, captures and clock. A board without players has the view's title above it. */
export function Player({ board, place, width, height = 1 }: PlayerProps): ReactElement {
  const { view, look } = useScene();
  const { players, orientation, position } = board;
  const color = place === 'top' ? opposite(orientation) : orientation;
  const title = place === 'top' ? [[{ text: view.title, pen: look.plain.bold }]] : [];
  const lines = players ? playerLines(players[color], color, color === position.turn, { width, height }, look) : title;
  return (
    <Box height={height} flexShrink={0}>
      <Lines lines={lines} width={width} />
    </Box>
  );
}
