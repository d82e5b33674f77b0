import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { cellsOf, widthOf } from '../../cells.ts';
import { moverOf } from '../input/board-input.ts';
import { focusOf, isField } from '../input/menu-input.ts';
import { textOf } from '../input/prompt.ts';
import { inkColour } from '../look.ts';
import type { Scene } from '../scene.ts';
import { gap, joined, type Line, lineWidth, type Span, styled, truncated } from '../text/line.ts';
import { useRegions } from './hooks.ts';
import { Live } from './live.tsx';

const SIGN = '› ';
/** Suggestions start no further left than this, so that they stay put while a move is typed. */
const SUGGESTIONS_COLUMN = 8;
/** Suggested commands are kept this short, so that a letter costs few bytes on a slow link. */
const COMMANDS_WIDTH = 24;

function guidance({ view, state }: Scene): string {
  const { board, menu, question } = view;
  const row = menu?.rows[focusOf(state, view)];
  if (state.isPaletteOpen) return `Type to filter. ${row && !isField(row) ? row.detail : ''}`;
  if (question) return 'Arrows and Enter answer; Esc cancels';
  if (menu) return menu.submit && row && isField(row) ? 'Arrows choose; Enter starts' : 'Arrows and Enter choose';
  if (!board) return 'Arrows scroll; Esc goes back';
  if (board.edited) return 'Type a piece, then pick its squares';
  if (state.held !== undefined) return 'Choose its square; Esc puts it back';
  return moverOf(board) === undefined ? '' : 'Type a move, or use arrows or mouse';
}

/** Whole suggestions only, from a start that keeps the chosen one in sight. */
function suggestionsLine({ suggestions, state, look }: Scene, room: number): Line {
  const width = suggestions[0]?.move ? room : Math.min(room, COMMANDS_WIDTH);
  const chosen = suggestions.findIndex(({ line }) => state.prompt.stem !== undefined && line === textOf(state.prompt));
  const spans = suggestions.map(({ label }, at) => ({
    text: label,
    pen: at === chosen ? look.accent.bold : look.quiet,
  }));
  const lineOf = (shown: readonly Span[]): Line =>
    joined(
      shown.map((span) => [span]),
      gap(2),
    );
  let [start, end] = [0, Math.max(0, chosen) + 1];
  while (start + 1 < end && lineWidth(lineOf(spans.slice(start, end))) > width) start++;
  while (end < spans.length && lineWidth(lineOf(spans.slice(start, end + 1))) <= width) end++;
  return lineOf(spans.slice(start, end));
}

/** A line too long for its row slides to keep the caret in sight. */
const beforeCaret = ({ state }: Scene, room: number): string =>
  cellsOf(state.prompt.before)
    .slice(1 - room)
    .join('');

function promptLine(scene: Scene, room: number): Line {
  const { prompt, isPaletteOpen } = scene.state;
  const text = beforeCaret(scene, room) + prompt.after;
  if (text === '')
    return [{ text: ` ${guidance(scene)}`, pen: scene.look.quiet }].filter(
      (span) => isPaletteOpen || span.text.length <= room,
    );
  const column = Math.max(SUGGESTIONS_COLUMN, widthOf(text) + 2);
  return [{ text }, ...(room > column ? [gap(column - widthOf(text)), ...suggestionsLine(scene, room - column)] : [])];
}

export function Prompt({ width }: { readonly width: number }): ReactElement {
  const room = width - SIGN.length;
  const ref = useRegions((_, scene) => [
    { x: SIGN.length + widthOf(beforeCaret(scene, room)), y: 0, width: 1, height: 1, target: { kind: 'caret' } },
  ]);
  return (
    <Box ref={ref} flexShrink={0}>
      <Text bold color={inkColour('accent')}>
        {SIGN}
      </Text>
      <Live follows="hand" draw={(scene) => [styled(truncated(promptLine(scene, room), room))]} width={room} />
    </Box>
  );
}
