/** Looking at moves without playing them: `show`, stepping, `why` and `pgn`. */

import { refusal, say, verbatim } from '../../app/effects.ts';
import type { Message } from '../../app/view.ts';
import { lineInWords } from '../../chess/notation/numbered.ts';
import { makePgn } from '../../chess/pgn/write.ts';
import { WHITE } from '../../chess/rules/piece.ts';
import { withTags } from '../../chess/tree/edit.ts';
import { gameOnBoard, goTo, type Navigator, showLine } from '../navigator.ts';
import { placeInWords } from '../stepping.ts';
import { tell, wait } from './loop.ts';
import { type Attempt, amended, attemptOf, hasMoves, seenGame, type Training, type Turn } from './state.ts';

const SPOILER = 'The reason would give the answer away. Try a move first, or ask for a `hint`.';

export function navigatorOf(state: Training): Navigator | undefined {
  return hasMoves(state) ? (attemptOf(state).stepping ?? attemptOf(state).home) : undefined;
}

export function stepTo(state: Training, stepping: Navigator): Turn {
  return {
    state: { ...amended(state, { stepping }), isTextShown: false },
    effects: [say({ text: placeInWords(stepping) })],
  };
}

/** The judge's line or, at an end that has none, the moves that the player has made. */
export function lineToShow({ line, exercise, turns }: Attempt): Attempt['line'] {
  if (line || !exercise.end || turns.length === 0) return line;
  const plies = Math.min(seenGame(turns[0]).moves.length, exercise.game.moves.length - 1);
  return { plies, moves: exercise.game.moves.slice(plies) };
}

export function lineMessage(attempt: Attempt): Message | undefined {
  const line = lineToShow(attempt);
  const start = line && attempt.exercise.game.positions[line.plies];
  return line && start && { heading: 'The line', text: lineInWords(start, line.moves), tone: 'quiet' };
}

/** Puts the line's first move on the board. */
export function show(state: Training): Turn {
  const attempt = attemptOf(state);
  const [line, message] = [lineToShow(attempt), lineMessage(attempt)];
  if (!line || !message)
    return { state, effects: [refusal('`show` is for after a wrong try, or the end. `answer` gives the solution.')] };
  const { home } = attempt;
  const isInTree = home.tree.moves[line.plies]?.move === line.moves[0];
  const stepping = isInTree ? goTo(home, [line.plies + 1]) : showLine(home, line.moves, line.plies);
  return { state: amended(state, { stepping }), effects: [say(message)] };
}

/** On the player's last move or, with `isOnReply` or while stepping, on the last move on the board. */
export function why(state: Training, isOnReply: boolean): Turn {
  const { exercise, fault, stepping } = attemptOf(state);
  const mayExplain = exercise.end !== undefined || exercise.explainsEarly;
  const isOnFault = fault !== undefined && !(mayExplain && (stepping || isOnReply));
  if (isOnFault) return tell(state, { messages: [{ heading: 'Why', text: fault }] });
  if (!mayExplain) return { state, effects: [refusal(SPOILER)] };
  const board = stepping ? gameOnBoard(stepping) : exercise.game;
  const skipsReply = !stepping && !isOnReply && board.position.turn === exercise.you && board.moves.length > 1;
  const game = skipsReply ? board.upTo(board.moves.length - 1) : board;
  const move = game.lastMove;
  if (move === undefined) return { state, effects: [refusal('No move has been played yet.')] };
  return wait(state, async (context) => {
    const { text, squares } =
      (await exercise.why?.(game, context)) ??
      (await (await context.services.coach()).why(game.upTo(game.moves.length - 1), move, context));
    return tell(state, { messages: [{ heading: 'Why', text }], marks: squares });
  });
}

/** What the move list has, and so nothing that gives the answer away. */
export function pgn(state: Training): Turn {
  const { exercise, stepping, home } = attemptOf(state);
  const { title, opponent } = exercise.labels;
  const [White, Black] = exercise.you === WHITE ? ['You', opponent] : [opponent, 'You'];
  const blocks = [verbatim(makePgn(withTags((stepping ?? home).tree, { Event: title, White, Black })).trimEnd())];
  const page = { title, panel: { title: 'PGN', blocks }, isPassing: true };
  return { state: { ...state, page }, effects: [{ type: 'say', blocks }] };
}
