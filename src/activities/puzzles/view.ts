/** Until a puzzle is over, its view holds no theme, rating or later move: any of them would give it away. */

import { offered } from '../../app/commands.ts';
import { textBlock } from '../../app/effects.ts';
import type { Choice, Message, View } from '../../app/view.ts';
import { moveListOf, playerLines } from '../../board/board-view.ts';
import { branchInWords } from '../../board/branch.ts';
import { colorName } from '../../chess/rules/piece.ts';
import { type PuzzleTheme, themeIdea, themeTitle } from '../../records/puzzle-themes.ts';
import { COMMANDS } from './commands.ts';
import { type Attempt, plyOf, type Sitting } from './state.ts';
import { closingOf, emptyInWords, questionOf, ratingInWords, tallyInWords } from './words.ts';

type Body = Omit<View, 'title' | 'commands'>;

const LOOKING: Message = { text: 'Looking for a puzzle...', tone: 'quiet' };

function themeRow({ weaknesses }: Sitting, theme: PuzzleTheme | undefined, count: number): Choice {
  if (theme) return { label: themeTitle(theme), detail: `${count}\t${themeIdea(theme)}`, command: `themes ${theme}` };
  const leaning = weaknesses.length > 0 ? ', with more of what you miss in your games' : '';
  return { label: 'Mixed', detail: `${count}\tEvery theme${leaning}.`, command: 'themes mixed' };
}

function themesPage(state: Sitting, counts: NonNullable<Sitting['counts']>): Body {
  const stocked = [...counts].filter(([, count]) => count > 0);
  const rows = stocked.map(([theme, count]) => themeRow(state, theme, count));
  const initial = stocked.findIndex(([theme]) => theme === state.theme);
  return { panel: { title: 'Themes', tag: `Your rating: ${state.rating}`, blocks: [] }, menu: { rows, initial } };
}

function emptyPage(state: Sitting): Body {
  if (state.awaiting) return { panel: { title: 'Puzzles', blocks: [textBlock(LOOKING)] } };
  const rows = [
    { label: 'Choose a theme', command: 'themes' },
    { label: 'Quit', command: 'quit' },
  ];
  const blocks = [textBlock(emptyInWords(state))];
  return { panel: { title: 'Puzzles', tag: tallyInWords(state), blocks }, menu: { rows, submit: 'themes' } };
}

function messagesOf(state: Sitting, attempt: Attempt): Message[] {
  const { messages, isOver, isShowing, line, grade } = attempt;
  if (state.awaiting === 'coach') return [{ text: 'Thinking...', tone: 'quiet' }];
  if (state.awaiting === 'puzzle') return [LOOKING];
  if (isOver) return [...messages, closingOf(state)];
  if (isShowing && line) return [...messages, { heading: 'The line', text: branchInWords(line), tone: 'quiet' }];
  const question = plyOf(attempt) === 0 ? [{ text: questionOf(state) }] : [];
  return [...question, ...messages, ...(grade ? [{ text: ratingInWords(state), tone: 'quiet' } as const] : [])];
}

function boardPage(state: Sitting, attempt: Attempt): Body {
  const { puzzle, isOver } = attempt;
  const line = attempt.isShowing || isOver ? attempt.line : undefined;
  const shown = line?.game.upTo(line.at) ?? attempt.game;
  const you = puzzle.game.position.turn;
  const players = playerLines(shown, (color) =>
    color === you
      ? { name: 'You', detail: `${colorName(color)}, rated ${state.rating}` }
      : { name: 'Opponent', detail: colorName(color) },
  );
  return {
    board: {
      position: shown.position,
      orientation: you,
      lastMove: shown.lastMove,
      // The coach's squares are those of the line's first move.
      marks: line && line.at !== line.fork + 1 ? [] : attempt.marks,
      isMovable: !line && !state.awaiting,
      players,
    },
    moves: { ...moveListOf(line?.game ?? shown, shown.moves.length), tag: state.theme && themeTitle(state.theme) },
    panel: {
      title: `Puzzle ${state.shown.length}`,
      tag: tallyInWords(state),
      blocks: messagesOf(state, attempt).map(textBlock),
    },
    menu: isOver ? { rows: [{ label: 'Next puzzle', command: 'next' }], submit: 'next' } : undefined,
  };
}

export function puzzleView(state: Sitting): View {
  const { collection, theme, counts, attempt } = state;
  const subject = [collection.fileName, theme && themeTitle(theme)].filter(Boolean).join(', ');
  const body = counts ? themesPage(state, counts) : attempt ? boardPage(state, attempt) : emptyPage(state);
  return { ...body, title: subject ? `Puzzles: ${subject}` : 'Puzzles', commands: offered(COMMANDS, state) };
}
