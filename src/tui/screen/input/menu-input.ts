import type { Choice, Field, Menu, View } from '../../../app/view.ts';
import { clamp } from '../geometry.ts';
import type { KeyName } from './key.ts';
import type { Reaction, ScreenState } from './state.ts';

const PAGE = 10;

export const isField = (row: Choice | Field): row is Field => 'choices' in row;

/** Tells menus apart, so that a list that is searched or turned to another page starts from its top. */
const nameOf = ({ title, menu }: View): string => `${title}\n${menu?.heading}\n${menu?.isLive || menu?.rows[0]?.label}`;

export function focusOf(state: ScreenState, view: View): number {
  const { rows = [], initial = 0, isLive } = view.menu ?? {};
  const { row = initial, label } = state.focus[nameOf(view)] ?? {};
  const moved = isLive && rows[row]?.label !== label ? rows.findIndex((one) => one.label === label) : -1;
  return clamp(moved < 0 ? row : moved, 0, rows.length - 1);
}

export function focused(state: ScreenState, view: View, row: number): ScreenState {
  const rows = view.menu?.rows ?? [];
  const at = clamp(row, 0, rows.length - 1);
  return { ...state, focus: { ...state.focus, [nameOf(view)]: { row: at, label: rows[at]?.label } } };
}

/** The command that turns a field to its next value, or to the one before. */
export function turned({ choices, selected }: Field, step: 1 | -1): string | undefined {
  return choices.at((selected + step) % choices.length)?.command;
}

function rowAfter(key: KeyName, row: number, count: number): number | undefined {
  const rows: Partial<Record<KeyName, number>> = {
    up: (row + count - 1) % count,
    down: (row + 1) % count,
    pageup: row - PAGE,
    pagedown: row + PAGE,
    home: 0,
    end: count - 1,
  };
  return rows[key];
}

/** Undefined for a key that means nothing to the menu. */
export function pressInMenu(state: ScreenState, key: KeyName, view: View, menu: Menu): Reaction | undefined {
  const focus = focusOf(state, view);
  const row = menu.rows[focus];
  if (!row) return undefined;
  const next = rowAfter(key, focus, menu.rows.length);
  if (next !== undefined) return { state: focused(state, view, next) };
  if (!isField(row)) return key === 'enter' ? { state, send: row.command } : undefined;
  if (key === 'enter') return { state, send: menu.submit ?? turned(row, 1) };
  return key === 'left' || key === 'right' ? { state, send: turned(row, key === 'left' ? -1 : 1) } : undefined;
}

/** Undefined for a key that means nothing to the question. */
export function pressInQuestion(state: ScreenState, key: KeyName, choices: readonly Choice[]): Reaction | undefined {
  if (key === 'enter') return { state, send: choices[state.answer]?.command };
  const isBack = ['left', 'up', 'shift-tab'].includes(key);
  if (!isBack && !['right', 'down', 'tab'].includes(key)) return undefined;
  return { state: { ...state, answer: (state.answer + (isBack ? choices.length - 1 : 1)) % choices.length } };
}
