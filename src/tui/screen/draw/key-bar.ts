import type { Command, View } from '../../../app/view.ts';
import { needsEnter } from '../input/press.ts';
import { gap, joined, type Line, lineWidth } from './line.ts';
import type { Look } from './look.ts';

const KEY_NAMES: Readonly<Record<string, string>> = {
  pageup: 'PgUp',
  pagedown: 'PgDn',
  home: 'Home',
  end: 'End',
  left: '←',
  right: '→',
};
/** Keys that the screen itself gives to commands. */
const SCREEN_KEYS: Readonly<Record<string, string>> = { menu: 'Tab', back: 'Esc' };

function keyName({ name, key }: Command, view: View, look: Look): string | undefined {
  if (key === undefined) return SCREEN_KEYS[name];
  if (!needsEnter(key, view)) return KEY_NAMES[key] ?? key;
  return key + (look.charset === 'unicode' ? '↵' : '+Enter');
}

/** A command without a key is shown by its name, which is what to type. */
function entryOf(command: Command, view: View, look: Look): Line {
  const target = { kind: 'command', command: command.name } as const;
  const key = { text: keyName(command, view, look) ?? command.name, pen: look.accent.bold, target };
  return key.text === command.label ? [key] : [key, { text: ` ${command.label}`, pen: look.quiet, target }];
}

/** As many keys as fit, and always the last, which leads to all the rest. */
export function keyBar(view: View, width: number, look: Look): Line {
  const entries = view.commands.filter(({ label }) => label).map((command) => entryOf(command, view, look));
  while (entries.length > 1 && lineWidth(joined(entries, gap(2))) > width) entries.splice(-2, 1);
  return joined(entries, gap(2));
}
