/** What a key does. Typing and keys share one prompt, so most keys mean one thing on an empty line, another in a word. */

import { kindOfPaste } from '../../../app/shell/paste.ts';
import type { View } from '../../../app/view.ts';
import { LETTERS } from '../../../chess/notation/letters.ts';
import { printable } from '../../../chess/text.ts';
import { cursorOf, emptyHanded, moveCursor, moverOf, touch } from './board-input.ts';
import type { Key, KeyName } from './key.ts';
import { pressInMenu, pressInQuestion } from './menu-input.ts';
import { point } from './mouse-input.ts';
import { picked, pressInPalette, withPalette } from './palette.ts';
import { edited, fits, inserted, type Prompt, submitted, textOf, withText } from './prompt.ts';
import { SCROLL_KEYS, scrolled } from './scrolling.ts';
import type { Reaction, ScreenState, Situation } from './state.ts';
import { completed } from './suggestions.ts';

/** Whether a command's key could be the start of a move or a word, and so must be followed by Enter. */
export const needsEnter = (key: string, { letters = 'en' }: View): boolean =>
  /^[a-z0-9NBRQKOP]$/.test(key) || [...LETTERS[letters]].includes(key);

const typing = (state: ScreenState, prompt: Prompt): Reaction => ({ state: { ...state, prompt } });

function commandOn(state: ScreenState, key: string, { commands }: View): Reaction | undefined {
  const command = commands.find((entry) => entry.key === key || entry.otherKey === key);
  // Stepping through a game puts the cursor away, so that left and right step too.
  return command && { state: { ...state, isCursorShown: state.isCursorShown && key.length === 1 }, send: command.name };
}

function pressOnBoard(state: ScreenState, key: KeyName, { board, menu }: View): Reaction | undefined {
  if (!board || menu) return undefined;
  if (key === 'enter') return touch({ ...state, isCursorShown: true }, board, cursorOf(state, board));
  const isArrow = key === 'up' || key === 'down' || key === 'left' || key === 'right';
  return isArrow && moverOf(board) !== undefined ? { state: moveCursor(state, board, key) } : undefined;
}

function pressToScroll(state: ScreenState, key: KeyName, situation: Situation): Reaction {
  const scroll = SCROLL_KEYS[key];
  return { state: scroll ? scrolled(state, situation.regions(), ...scroll) : state };
}

/** Where Esc leads once it has nothing to cancel. A front page is as far back as there is. */
export function wayBack({ commands, isFrontPage }: View): 'back' | 'home' | undefined {
  return commands.some(({ name }) => name === 'back') ? 'back' : isFrontPage ? undefined : 'home';
}

/** Each Esc undoes one thing: the question, the piece in hand, the cursor. */
function pressEscape(state: ScreenState, view: View): Reaction {
  if (view.question) return { state, send: 'back' };
  if (state.held !== undefined) return { state: emptyHanded(state) };
  const isCursorInUse = state.isCursorShown && !view.menu && view.board?.isMovable;
  return { state: { ...state, isCursorShown: false }, send: isCursorInUse ? undefined : wayBack(view) };
}

function pressOnEmptyLine(state: ScreenState, key: KeyName, situation: Situation): Reaction {
  const { view } = situation;
  if (key === 'escape') return pressEscape(state, view);
  if (key === 'ctrl-d') return { state, send: 'quit' };
  if (key === 'ctrl-p' || key === 'ctrl-n') return typing(state, edited(state.prompt, key) ?? state.prompt);
  return (
    (view.question && pressInQuestion(state, key, view.question.choices)) ??
    (key === 'tab' ? { state, send: 'menu' } : undefined) ??
    (state.isCursorShown ? pressOnBoard(state, key, view) : undefined) ??
    commandOn(state, key, view) ??
    (view.menu && pressInMenu(state, key, view, view.menu)) ??
    pressOnBoard(state, key, view) ??
    pressToScroll(state, key, situation)
  );
}

function pressInLine(state: ScreenState, key: KeyName, situation: Situation): Reaction {
  const { prompt } = state;
  if (key === 'enter') {
    return { state: { ...emptyHanded(state), prompt: submitted(prompt), isCursorShown: false }, send: textOf(prompt) };
  }
  if (key === 'escape') return typing(state, withText({ ...prompt, recalled: -1 }, ''));
  if (key === 'tab' || key === 'down') return typing(state, completed(situation.view, prompt, 1));
  if (key === 'shift-tab' || key === 'up') return typing(state, completed(situation.view, prompt, -1));
  const next = edited(prompt, key);
  return next ? typing(state, next) : pressToScroll(state, key, situation);
}

/** On a page that is only for reading, Space turns it. */
const spaceIn = ({ board, menu, question }: View): KeyName => (board || menu || question ? 'enter' : 'pagedown');

/** One line goes to the prompt and waits for Enter, as a path or a name must, unless it is chess and stands alone. */
function paste(state: ScreenState, pasted: string, { board, letters }: View): Reaction {
  const text = pasted.replace(/\r\n?/g, '\n');
  const line = text.trim();
  if (line === '') return { state };
  if (line.includes('\n') || !fits(state.prompt, text)) return { state, paste: text };
  const found = textOf(state.prompt) === '' ? kindOfPaste(line, letters) : undefined;
  const isChess = found && (board || found.kind !== 'moves' || found.isNumbered);
  return isChess ? { state, paste: text } : typing(state, inserted(state.prompt, printable(text.replaceAll('\n', ''))));
}

function pressOutsidePalette(state: ScreenState, key: Key, situation: Situation): Reaction {
  if (key.type === 'mouse') return point(state, key, situation);
  if (key.type === 'paste') return paste(state, key.text, situation.view);
  const isEmpty = textOf(state.prompt) === '';
  if (key.type === 'named') return (isEmpty ? pressOnEmptyLine : pressInLine)(state, key.name, situation);
  if (isEmpty && key.text === ' ') return pressOnEmptyLine(state, spaceIn(situation.view), situation);
  const command =
    isEmpty && !needsEnter(key.text, situation.view) ? commandOn(state, key.text, situation.view) : undefined;
  return command ?? typing(state, inserted(state.prompt, key.text));
}

export function press(state: ScreenState, key: Key, situation: Situation): Reaction {
  if (state.isPaletteOpen && key.type !== 'paste') {
    const view = withPalette(situation.view, state);
    return key.type === 'mouse'
      ? picked(point(state, key, { ...situation, view }), view)
      : pressInPalette(state, key, view);
  }
  const reaction = pressOutsidePalette({ ...state, isPaletteOpen: false }, key, situation);
  return reaction.send === 'menu' ? { state: { ...emptyHanded(reaction.state), isPaletteOpen: true } } : reaction;
}
