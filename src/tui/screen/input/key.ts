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

export type Key =
  | { readonly type: 'character' | 'paste'; readonly text: string }
  | { readonly type: 'named'; readonly name: KeyName }
  | Mouse;
