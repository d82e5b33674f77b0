import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { widthOf } from '../../cells.ts';
import type { Size } from '../geometry.ts';
import { inkColour } from '../look.ts';
import { styled, truncated } from '../text/line.ts';
import { useSize } from './hooks.ts';

/** Shorter than this, a tag says nothing. */
const SHORTEST_TAG = 8;

const label = (text: string, room: number): string => styled(truncated([{ text }], room - 2));

/** A name such as "Sicilian Defence: Najdorf Variation, English Attack" loses whole parts before it is cut. */
function shortened(tag: string, room: number): string {
  const shorter = tag.replace(/[:,][^:,]*$/, '');
  return widthOf(tag) <= room || shorter === tag ? tag : shortened(shorter, room);
}

interface TitledProps extends BoxProps {
  readonly title: string;
  /** At the right of the title. */
  readonly tag?: string;
  /** Is given the room inside. */
  children(size: Size): ReactNode;
}

/** A box with its title on the border. Without a height or width of its own, it takes the room that is left. */
export function Titled({ title, tag, children, ...box }: TitledProps): ReactElement {
  const [ref, size] = useSize();
  const room = size.width - widthOf(title) - 3;
  const sizing = box.height || box.width ? { flexShrink: 0 } : { flexGrow: 1, flexBasis: 0 };
  return (
    <Box borderStyle="round" borderColor={inkColour('quiet')} paddingX={1} {...sizing} {...box}>
      <Box ref={ref} flexDirection="column" flexGrow={1} flexBasis={0}>
        {size.width > 0 && (
          <>
            <Box position="absolute" marginTop={-1} width={size.width} justifyContent="space-between">
              <Text bold> {label(title, size.width)} </Text>
              {tag && room >= SHORTEST_TAG + 2 && (
                <Text color={inkColour('quiet')}> {label(shortened(tag, room - 2), room)} </Text>
              )}
            </Box>
            {children(size)}
          </>
        )}
      </Box>
    </Box>
  );
}

/** On the lower border of the `Titled` box that has this size inside. */
export function Caption({ size, text }: { readonly size: Size; readonly text: string }): ReactElement {
  return (
    <Box position="absolute" marginTop={size.height} width={size.width} justifyContent="flex-end">
      <Text color={inkColour('accent')}> {label(text, size.width)} </Text>
    </Box>
  );
}
