/** Until an exercise is over, its view has no later move, evaluation or theme: any of them could give it away. */

import { textBlock } from '../../app/effects.ts';
import type { Message, View } from '../../app/view.ts';
import { colorName } from '../../chess/rules/piece.ts';
import { moveListAt, playerLines } from '../board-view.ts';
import { gameOnBoard } from '../navigator.ts';
import { remarkShapes } from '../shapes.ts';
import { lineMessage } from './lines.ts';
import { attemptOf, footerOf, type Training } from './state.ts';

const THINKING: Message = { text: 'Thinking...', tone: 'quiet' };

function messagesOf(state: Training): Message[] {
  const attempt = attemptOf(state);
  const { exercise, messages, stepping } = attempt;
  if (state.waiting) return [...exercise.prompt, THINKING];
  const text = state.isTextShown ? state.series.text?.text : undefined;
  const said = messages.filter((message) => !exercise.prompt.some((other) => other.text === message.text));
  const parts = stepping?.returnTo
    ? [...messages, lineMessage(attempt)]
    : [...exercise.prompt, ...said, footerOf(attempt)];
  return [...(text ? [{ text }] : []), ...parts.filter((part) => part !== undefined)];
}

export function exerciseView(state: Training): Omit<View, 'commands'> {
  const { page, waiting, isTextShown } = state;
  if (page) return { title: page.title, panel: page.panel, menu: page.menu };
  const { exercise, recall, outcome, marks, advises, stepping, home } = attemptOf(state);
  const { you, end, game, unseen, hides } = exercise;
  const tried = unseen ? undefined : waiting?.move;
  const labels = { ...exercise.labels, ...outcome?.saved?.labels };
  const place = (tried === undefined && stepping) || home;
  const shown = tried === undefined ? gameOnBoard(place) : game.play(tried);
  const isAtHome = String(place.path) === String(home.path);
  const hidesMoves = (labels.hidesMoves || (isTextShown && !labels.needsRoom)) && !stepping;
  const rows = end && !waiting ? exercise.choices(recall) : [];
  const panel = { title: labels.heading, tag: labels.tag, blocks: messagesOf(state).map(textBlock) };
  if (hides === 'board') return { title: labels.title, panel };
  // Squares that were named in a position that is only pictured would point at the wrong pieces.
  const isMarked = isAtHome && !waiting && !unseen;
  return {
    title: labels.title,
    board: {
      position: shown.position,
      place,
      orientation: you,
      lastMove: shown.lastMove,
      marks: isMarked ? [...(exercise.marks ?? []), ...marks] : [],
      shapes: isMarked
        ? [...(exercise.shapes ?? []), ...remarkShapes({ squares: marks, advises }, shown.position, you)]
        : [],
      isMovable: isMarked && !end && !exercise.judgeWords,
      hides,
      players: exercise.judgeWords
        ? undefined
        : playerLines(shown, (color) =>
            color === you
              ? { name: 'You', detail: [colorName(color), labels.detail].filter(Boolean).join(', ') }
              : { name: labels.opponent, detail: colorName(color) },
          ),
    },
    moves: hidesMoves
      ? undefined
      : { ...moveListAt(place), tag: labels.movesTag, isOptional: labels.needsRoom && !stepping },
    panel,
    menu: rows.length > 0 ? { rows, submit: rows[0].command } : undefined,
  };
}
