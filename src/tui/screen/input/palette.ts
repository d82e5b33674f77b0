/** The commands as a short menu beside the board, which the prompt filters. */
import { grouped } from '../../../app/commands.ts';
import type { Choice, Command, Group, View } from '../../../app/view.ts';
import type { Key } from './key.ts';
import { focusOf, pressInMenu } from './menu-input.ts';
import { edited, inserted, submitted, textOf, withText } from './prompt.ts';
import type { Reaction, ScreenState } from './state.ts';

/** These are listed only when the filter finds them, as each has a key or a page that leads to it. */
const SELDOM: readonly (Group | undefined)[] = ['step', 'board', 'settings', 'help'];
const ALWAYS = ['settings', 'help'];

function commandsFor({ commands }: View, filter: string): Command[] {
  if (filter === '') return commands.filter(({ name, group }) => !SELDOM.includes(group) || ALWAYS.includes(name));
  const named = commands.filter(({ name }) => ` ${name}`.includes(` ${filter}`));
  return named.length > 0
    ? named
    : commands.filter(({ summary }) => ` ${summary.toLowerCase()}`.includes(` ${filter}`));
}

export function withPalette(view: View, { isPaletteOpen, prompt }: ScreenState): View {
  if (!isPaletteOpen) return view;
  const filter = textOf(prompt).trim().toLowerCase();
  const rows = grouped(commandsFor(view, filter)).flatMap(({ title, commands }) =>
    commands.map(
      ({ name, key, summary }, index): Choice => ({
        label: key?.length === 1 ? `${name} (${key})` : name,
        detail: summary.replaceAll('`', ''),
        command: name,
        section: index === 0 ? title : undefined,
      }),
    ),
  );
  const blocks = rows.length > 0 ? [] : [{ kind: 'text', text: 'No command has that name.', tone: 'quiet' } as const];
  // A filter that is a command's whole name has that command in focus.
  const initial = Math.max(
    0,
    rows.findIndex(({ command }) => command === filter),
  );
  return {
    ...view,
    title: `Menu ${filter}`,
    moves: undefined,
    panel: { title: 'Menu', tag: '', blocks },
    menu: { rows, initial },
  };
}

const closed = (state: ScreenState, text = ''): ScreenState => ({
  ...state,
  isPaletteOpen: false,
  prompt: withText(state.prompt, text),
});

/** A command that needs more words waits for them at the prompt. */
export function picked({ state, send }: Reaction, { commands }: View): Reaction {
  if (send === undefined) return { state };
  const argument = commands.find(({ name }) => name === send)?.argument;
  return argument && !argument.startsWith('[') ? { state: closed(state, `${send} `) } : { state: closed(state), send };
}

/** `view` has the palette as its menu. */
export function pressInPalette(
  state: ScreenState,
  key: Extract<Key, { type: 'character' | 'named' }>,
  view: View,
): Reaction {
  if (key.type === 'character') return { state: { ...state, prompt: inserted(state.prompt, key.text) } };
  if (key.name === 'escape' || key.name === 'tab') return { state: closed(state) };
  if (key.name === 'enter' && !view.menu?.rows[focusOf(state, view)])
    return { state: closed({ ...state, prompt: submitted(state.prompt) }), send: textOf(state.prompt) };
  const reaction = view.menu && pressInMenu(state, key.name, view, view.menu);
  return reaction
    ? picked(reaction, view)
    : { state: { ...state, prompt: edited(state.prompt, key.name) ?? state.prompt } };
}
