import { findCommand } from '../../../app/commands.ts';
import type { BoardView, View } from '../../../app/view.ts';
import { parseSan } from '../../../chess/notation/san.ts';
import { typedInEnglish } from '../../../chess/notation/typed-letters.ts';
import type { Square } from '../../../chess/rules/square.ts';
import { canPickUp, emptyHanded, touch } from './board-input.ts';
import type { Mouse } from './key.ts';
import { focused, focusOf } from './menu-input.ts';
import { withText } from './prompt.ts';
import { scrolled } from './scrolling.ts';
import type { Reaction, ScreenState, Situation } from './state.ts';
import { type Target, targetsAt } from './target.ts';

const LINES_PER_NOTCH = 2;

function wheel(state: ScreenState, step: number, targets: readonly Target[], situation: Situation): ScreenState {
  const { view } = situation;
  const target = targets.find(({ kind }) => kind === 'menu' || kind === 'pane');
  if (target?.kind === 'menu') return focused(state, view, focusOf(state, view) + step);
  return scrolled(
    state,
    situation.regions(),
    target?.kind === 'pane' ? target.name : 'panel',
    () => step * LINES_PER_NOTCH,
  );
}

function pressSquare(state: ScreenState, board: BoardView, square: Square): Reaction {
  if (board.edited) return touch(state, board, square);
  const wasHeld = state.held === square;
  const reaction = wasHeld ? { state } : touch(state, board, square);
  const drag = reaction.state.held === square ? { over: square, wasHeld } : undefined;
  return { ...reaction, state: { ...reaction.state, drag, isCursorShown: false } };
}

function drop(state: ScreenState, board: BoardView, square: Square | undefined): Reaction {
  if (square === undefined) return { state: emptyHanded(state) };
  if (square === state.held) return { state: state.drag?.wasHeld ? emptyHanded(state) : { ...state, drag: undefined } };
  const reaction = touch(state, board, square);
  return canPickUp(board, square) ? { ...reaction, state: emptyHanded(reaction.state) } : reaction;
}

const isMoveToPlay = (text: string, { board, isAnalysis, letters = 'en' }: View): boolean =>
  isAnalysis === true && board !== undefined && parseSan(board.position, typedInEnglish(text, letters)) !== undefined;

/** A command is carried out, and so is a move on the analysis board. An example, or one with a blank to fill such as `save FILE`, goes to the prompt. */
function follow(state: ScreenState, text: string, { view }: Situation): Reaction {
  const stem = text.replace(/(?<= )\[?[A-Z]{2,}.*|(?<= )N$/, '');
  const isWhole = stem === text && (findCommand(view.commands, text) !== undefined || isMoveToPlay(text, view));
  return isWhole ? { state, send: text } : { state: { ...state, prompt: withText(state.prompt, stem) } };
}

export function point(state: ScreenState, mouse: Mouse, situation: Situation): Reaction {
  const { view } = situation;
  const { action } = mouse;
  const targets = targetsAt(situation.regions(), mouse);
  const [top] = targets;
  const square = top?.kind === 'square' ? top.square : undefined;
  if (action === 'wheel-up' || action === 'wheel-down') {
    return { state: wheel(state, action === 'wheel-up' ? -1 : 1, targets, situation) };
  }
  if (action === 'press' && top?.kind === 'command') {
    return { state: top.row === undefined ? state : focused(state, view, top.row), send: top.command };
  }
  if (action === 'press' && top?.kind === 'link') return follow(state, top.text, situation);
  if (!view.board) return { state };
  if (action === 'press' && square !== undefined) {
    return view.question ? { state, send: 'back' } : pressSquare(state, view.board, square);
  }
  if (action === 'press' || !state.drag) return { state };
  return action === 'drag'
    ? { state: { ...state, drag: { ...state.drag, over: square } } }
    : drop(state, view.board, square);
}
