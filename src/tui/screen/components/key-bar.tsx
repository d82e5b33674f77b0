import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Command, View } from '../../../app/view.ts';
import { needsEnter, wayBack } from '../input/press.ts';
import type { Look } from '../look.ts';
import { firstFitting, gap, joined, type Line, lineWidth } from '../text/line.ts';
import { useScene } from './hooks.ts';
import { Lines } from './lines.tsx';

const KEY_NAMES: Readonly<Record<string, string>> = {
  pageup: 'PgUp',
  pagedown: 'PgDn',
  home: 'Home',
  end: 'End',
  left: '←',
  right: '→',
};
/** These have the right of the bar on every screen. */
const ALWAYS = { menu: 'Tab', help: '?', quit: '^C' };

function keyEntry(key: string, label: string, command: string, look: Look): Line {
  const target = { kind: 'command', command } as const;
  return [
    { text: key, pen: look.accent.bold, target },
    { text: ` ${label}`, pen: look.quiet, target },
  ];
}

function keyName({ name, key }: Command, view: View, look: Look): string | undefined {
  if (key === undefined) return name === wayBack(view) ? 'Esc' : undefined;
  if (!needsEnter(key, view)) return KEY_NAMES[key] ?? key;
  return key + (look.charset === 'unicode' ? '↵' : '+Enter');
}

/** Keys first, and then after "type" the commands that have none. */
function ownLine(commands: readonly Command[], view: View, look: Look): Line {
  const keys = commands.flatMap((command) => {
    const key = keyName(command, view, look);
    return key ? [keyEntry(key, command.label ?? '', command.name, look)] : [];
  });
  const words = commands
    .filter((command) => !keyName(command, view, look))
    .map(({ name }): Line => [{ text: name, pen: look.accent, target: { kind: 'command', command: name } }]);
  const typed = [{ text: 'type ', pen: look.quiet }, ...joined(words, { text: ', ', pen: look.quiet })];
  return joined(words.length > 0 ? [...keys, typed] : keys, gap(2));
}

/** As many of the screen's commands as fit, the way back first among them, and always the menu and the way out. */
export function KeyBar({ width }: { readonly width: number }): ReactElement {
  const { view, look } = useScene();
  const [menu, help, quit] = Object.entries(ALWAYS).map(([name, key]) => keyEntry(key, name, name, look));
  const right = firstFitting([joined([menu, help, quit], gap(2)), joined([menu, quit], gap(2))], width);
  const room = width - lineWidth(right);
  const way = wayBack(view);
  const own = view.commands
    .map((command) => (command.name === way && way === 'home' ? { ...command, label: way } : command))
    .filter(({ name, label }) => label && !(name in ALWAYS));
  while (own.length > 0 && lineWidth(ownLine(own, view, look)) + 2 > room)
    own.splice(
      own.findLastIndex(({ name }) => name !== way),
      1,
    );
  return (
    <Box flexShrink={0}>
      {room > 0 && <Lines lines={[ownLine(own, view, look)]} width={room} />}
      <Lines lines={[right]} width={width - Math.max(0, room)} />
    </Box>
  );
}
