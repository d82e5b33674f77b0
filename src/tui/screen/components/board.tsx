import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { BoardView } from '../../../app/view.ts';
import { WHITE } from '../../../chess/rules/piece.ts';
import { fileName, fileOf, rankOf, SQUARES } from '../../../chess/rules/square.ts';
import { boardSize, type Scale } from '../board/scale.ts';
import { middleOf } from '../board/square.ts';
import { playersMarks } from '../board/square-marks.ts';
import { areaOf, EIGHT, type Hand, placeOf, squareAtPlace, squareLines } from '../board/squares.ts';
import { cursorOf, moverOf } from '../input/board-input.ts';
import type { Region } from '../input/target.ts';
import { RANKS_WIDTH } from '../layout.ts';
import { inkColour } from '../look.ts';
import type { Scene } from '../scene.ts';
import { EvaluationBar } from './evaluation-bar.tsx';
import { useRegions } from './hooks.ts';
import { Live } from './live.tsx';

interface BoardProps {
  readonly board: BoardView;
  readonly scale: Scale;
  /** Without one, the files' letters go inside. */
  readonly hasFileRow?: boolean;
  /** Only to look at: the cursor and the mouse don't reach it. */
  readonly isPreview?: boolean;
}

function handOf(scene: Scene, board: BoardView): Hand {
  const { state, view } = scene;
  const { held, drag } = state;
  const isCursorInUse = state.isCursorShown && !view.menu && moverOf(board) !== undefined;
  return {
    marks: playersMarks(scene, board),
    cursor: isCursorInUse ? cursorOf(state, board) : undefined,
    drag: held === undefined || drag?.over === undefined ? undefined : { from: held, over: drag.over },
  };
}

function squareRegions(board: BoardView, { width, height, isStaggered }: Scale): Region[] {
  return SQUARES.map((square) => {
    const { x, y } = placeOf(square, board);
    const lastRow = isStaggered && y === 7 ? 1 : 0;
    return { x: x * width, y: y * height, width, height: height + lastRow, target: { kind: 'square', square } };
  });
}

const namedLines = ({ hides }: BoardView): number[] => (hides === 'coordinates' ? [] : EIGHT);

function Ranks({ board, scale }: BoardProps): ReactElement {
  const rows = Array<string>(boardSize(scale).height).fill('');
  for (const y of namedLines(board))
    rows[y * scale.height + (scale.height >> 1)] = ` ${rankOf(squareAtPlace({ x: 0, y }, board)) + 1}`;
  return (
    <Box width={RANKS_WIDTH} flexShrink={0}>
      <Text color={inkColour('quiet')}>{rows.join('\n')}</Text>
    </Box>
  );
}

function Files({ board, scale }: BoardProps): ReactElement {
  const letters = namedLines(board).reduce(
    (row, x) =>
      row.padEnd(middleOf(areaOf({ x, y: 0 }, scale)).x) + fileName(fileOf(squareAtPlace({ x, y: 0 }, board))),
    '',
  );
  return (
    <Box paddingLeft={RANKS_WIDTH}>
      <Text color={inkColour('quiet')}>{letters || ' '}</Text>
    </Box>
  );
}

export function Board({ board, scale, hasFileRow = true, isPreview }: BoardProps): ReactElement {
  const ref = useRegions(() => (isPreview ? [] : squareRegions(board, scale)));
  const draw = (scene: Scene): string[] =>
    squareLines(board, isPreview ? { marks: [] } : handOf(scene, board), scale, scene.look, hasFileRow);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box>
        <Ranks board={board} scale={scale} />
        <Box ref={ref} flexShrink={0}>
          <Live follows="hand" draw={draw} width={boardSize(scale).width} />
        </Box>
        {board.chances !== undefined && (
          <EvaluationBar chances={board.chances} scale={scale} isWhiteBelow={board.orientation === WHITE} />
        )}
      </Box>
      {hasFileRow && <Files board={board} scale={scale} />}
    </Box>
  );
}
