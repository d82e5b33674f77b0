import type { Key as InkKey } from 'ink';
import type { Point } from '../geometry.ts';

export type Arrow = 'up' | 'down' | 'left' | 'right';

export type KeyName =
  | Arrow
  | `shift-${Arrow | 'tab'}`
  | `ctrl-${string}`
  | `word-${'left' | 'right' | 'delete'}`
  | 'enter'
  | 'tab'
  | 'escape'
  | 'backspace'
  | 'delete'
  | 'home'
  | 'end'
  | 'pageup'
  | 'pagedown';

export interface Mouse extends Point {
  readonly type: 'mouse';
  readonly action: 'press' | 'drag' | 'release' | 'wheel-up' | 'wheel-down';
}

export interface Pasted {
  readonly type: 'paste';
  readonly text: string;
}

export type Key =
  | { readonly type: 'character'; readonly text: string }
  | { readonly type: 'named'; readonly name: KeyName }
  | Mouse
  | Pasted;

const ARROWS: readonly Arrow[] = ['up', 'down', 'left', 'right'];
const PLAIN_KEYS = ['escape', 'backspace', 'delete', 'home', 'end', 'pageUp', 'pageDown'] as const;
const WITH_ALT: Readonly<Record<string, KeyName>> = { b: 'word-left', f: 'word-right', d: 'word-delete' };

function nameOf(input: string, key: InkKey): KeyName | undefined {
  const arrow = ARROWS.find((direction) => key[`${direction}Arrow`]);
  const isByWord = key.ctrl || key.meta;
  if (arrow && isByWord && (arrow === 'left' || arrow === 'right')) return `word-${arrow}`;
  if (arrow) return isByWord || key.shift ? `shift-${arrow}` : arrow;
  if (key.return) return 'enter';
  if (key.tab) return key.shift ? 'shift-tab' : 'tab';
  const plain = PLAIN_KEYS.find((name) => key[name]);
  if (plain) return plain.toLowerCase() as KeyName;
  return key.ctrl ? `ctrl-${input}` : key.meta ? WITH_ALT[input] : undefined;
}

/** What Ink's `useInput` reports, as one of the screen's keys. */
export function keyOf(input: string, key: InkKey): Key | undefined {
  const name = nameOf(input, key);
  if (name) return { type: 'named', name };
  return /^\P{Cc}$/u.test(input) ? { type: 'character', text: input } : undefined;
}
