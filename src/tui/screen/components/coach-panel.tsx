import { Box, type BoxProps } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Block, View } from '../../../app/view.ts';
import type { Size } from '../geometry.ts';
import { focusOf } from '../input/menu-input.ts';
import type { Look } from '../look.ts';
import type { Scene } from '../scene.ts';
import { blockLines } from '../text/blocks.ts';
import type { Line } from '../text/line.ts';
import { MenuLines } from '../text/menu.ts';
import { useScene } from './hooks.ts';
import { Menu } from './menu.tsx';
import { offsetFor, Pane } from './pane.tsx';
import { Caption, Titled } from './titled.tsx';

/** A heading and two bars, with labels that can be read. */
const LEAST_OPTIONAL: Size = { width: 24, height: 3 };

/** Each ends with a blank line. An optional block has what the blocks above it leave of `room`. */
export function linesByBlock(blocks: readonly Block[], inside: Size, room: number, look: Look): Line[][] {
  let left = room;
  return blocks.map((block) => {
    const whole = blockLines(block, inside, look);
    const hasRoom = left >= Math.min(whole.length, LEAST_OPTIONAL.height) && inside.width >= LEAST_OPTIONAL.width;
    const lines = block.kind === 'bars' && block.isOptional ? whole.slice(0, hasRoom ? left : 0) : whole;
    left -= lines.length + 1;
    return lines.length > 0 ? [...lines, []] : [];
  });
}

const menuOf = ({ view, state, look }: Scene, width: number): MenuLines | undefined =>
  view.menu && new MenuLines(view.menu, focusOf(state, view), width, look);

/** The rows that the panel would fill in a box of this size, its border included. */
export function panelHeight(scene: Scene, { width, height }: Size): number {
  const lines = linesByBlock(scene.view.panel?.blocks ?? [], { width: width - 4, height }, height, scene.look).flat();
  return lines.length + (menuOf(scene, width - 4)?.height ?? -1) + 2;
}

/** Whether Page Up and Page Down are free to scroll. */
const hasPageKeys = ({ menu, commands }: View): boolean =>
  !menu && !commands.some(({ key, otherKey }) => [key, otherKey].includes('pagedown'));

/** The blocks scroll, and the menu stays in sight below them. When both are long, each has half the room. */
function Contents({ size }: { readonly size: Size }): ReactElement {
  const scene = useScene();
  const { view, state, look } = scene;
  const menu = menuOf(scene, size.width);
  const free = size.height - (menu ? menu.height + 1 : 0);
  const blocks = useMemo(
    () => linesByBlock(view.panel?.blocks ?? [], size, free, look),
    [view.panel, size, free, look],
  );
  const lines = blocks.flat().slice(0, -1);
  const spacing = Number(menu !== undefined && lines.length > 0 && (size.height > 6 || lines.length <= free));
  const room = size.height - spacing;
  const menuHeight = Math.min(menu?.height ?? 0, Math.max(room - lines.length, room >> 1));
  const height = menu ? Math.min(lines.length, room - menuHeight) : room;
  const offset = offsetFor(state.scroll.panel ?? blocks.slice(0, state.anchor).flat().length, lines.length, height);
  const [down, up] = hasPageKeys(view) ? ['PgDn', 'PgUp'] : ['Ctrl-F', 'Ctrl-B'];
  const word = size.width < 20 ? '' : 'more: ';
  const more = offset + height < lines.length ? `↓ ${word}${down}` : offset > 0 && `↑ ${word}${up}`;
  return (
    <>
      <Pane
        lines={lines.slice(offset, offset + height)}
        offset={offset}
        total={lines.length}
        width={size.width}
        height={height}
        target={{ kind: 'pane', name: 'panel', offset, limit: Math.max(0, lines.length - height) }}
      />
      {menu && (
        <Box marginTop={spacing} flexShrink={0}>
          <Menu menu={menu} width={size.width} height={room - height} />
        </Box>
      )}
      {more && <Caption size={size} text={more} />}
    </>
  );
}

/** The view's panel and menu: the coach's words beside a board, or a whole page. */
export function CoachPanel(box: BoxProps): ReactElement {
  const { view } = useScene();
  const title = view.panel?.title ?? view.title;
  const tag = view.panel?.tag ?? (view.board || view.title === title ? '' : view.title);
  return (
    <Titled title={title} tag={tag} {...box}>
      {(size) => <Contents size={size} />}
    </Titled>
  );
}
