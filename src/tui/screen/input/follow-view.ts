import type { Block, View } from '../../../app/view.ts';
import { canPickUp } from './board-input.ts';
import type { ScreenState } from './state.ts';

/** Bars of either kind, and a table's cells, change by themselves, and must not pull the player from what they are reading. */
function isNews(block: Block, earlier: Block | undefined): boolean {
  if (block === earlier || block.kind === 'progress' || (block.kind === 'bars' && block.isOptional)) return false;
  if (block.kind === 'table' && earlier?.kind === 'table' && block.heading && block.heading === earlier.heading)
    return false;
  return JSON.stringify(block) !== JSON.stringify(earlier);
}

function withPanel(state: ScreenState, old: View, view: View): ScreenState {
  const isSamePanel = old.title === view.title && old.panel?.title === view.panel?.title;
  const earlier = isSamePanel ? (old.panel?.blocks ?? []) : [];
  const blocks = view.panel?.blocks ?? [];
  const anchor = blocks.findIndex((block, at) => isNews(block, earlier[at]));
  if (anchor < 0 && isSamePanel) return state;
  return { ...state, anchor: Math.max(0, anchor), scroll: { ...state.scroll, panel: undefined } };
}

function withMoves(state: ScreenState, old: View, view: View): ScreenState {
  return old.moves?.current === view.moves?.current
    ? state
    : { ...state, scroll: { ...state.scroll, moves: undefined } };
}

function withHand(state: ScreenState, old: View, { board }: View): ScreenState {
  const { held } = state;
  if (held === undefined) return state;
  const isThere = board && canPickUp(board, held) && board.position.pieceAt(held) === old.board?.position.pieceAt(held);
  return isThere ? state : { ...state, held: undefined, drag: undefined };
}

function withQuestion(state: ScreenState, old: View, view: View): ScreenState {
  return old.question?.text === view.question?.text ? state : { ...state, answer: 0 };
}

/** Brings what is new into sight, and lets go of what is no longer there. */
export function followView(state: ScreenState, old: View, view: View): ScreenState {
  return [withPanel, withMoves, withHand, withQuestion].reduce((next, follow) => follow(next, old, view), state);
}
