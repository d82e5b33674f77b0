/** What the lessons, the endgame drills and the opening trainer show and say alike. */

import type { Effect, Opener, Step, Task } from '../app/activity.ts';
import { type CommandTable, findCommand, runCommand } from '../app/commands.ts';
import { refusal, textBlock } from '../app/effects.ts';
import { diagram, piecesInWords } from '../app/shell/board-words.ts';
import type { BoardView, Message } from '../app/view.ts';
import { makeSan } from '../chess/notation/san.ts';
import type { Game } from '../chess/rules/game.ts';
import { fromSquare, landingSquare, type Move } from '../chess/rules/move.ts';
import { type Color, colorName, roleName, roleOf } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { type Square, squareName } from '../chess/rules/square.ts';
import type { Settings } from '../records/settings.ts';
import { playerLines } from './board-view.ts';

export interface Hint extends Message {
  readonly marks: readonly Square[];
}

/** The topic that follows the one in hand. */
export interface Sequel {
  readonly title: string;
  readonly open: Opener;
}

export const THINKING: Message = { text: 'Thinking...', tone: 'quiet' };
export const HINT_COMMAND = {
  name: 'hint',
  summary: 'The idea, then the piece, then the move',
  key: 'H',
  label: 'hint',
};
export const HINT_RUNGS = 3;

/** "the knight on f3". */
export const pieceOn = (position: Position, square: Square): string =>
  `the ${roleName(roleOf(position.pieceAt(square)))} on ${squareName(square)}`;

/** The ladder's step for a player who has had `given` hints on this move. */
export function hintAfter(given: number, idea: string, position: Position, move: Move): Hint {
  const from = fromSquare(move);
  const rung = Math.min(given, HINT_RUNGS - 1);
  const step = [
    { text: idea, marks: [] },
    { text: `Move ${pieceOn(position, from)}.`, marks: [from] },
    { text: `Play ${makeSan(position, move)}.`, marks: [from, landingSquare(move)] },
  ][rung];
  return { heading: `Hint ${rung + 1} of ${HINT_RUNGS}`, tone: 'hint', ...step };
}

export function boardOf(game: Game, you: Color, opponent: string): Omit<BoardView, 'marks' | 'isMovable'> {
  return {
    position: game.position,
    orientation: you,
    lastMove: game.lastMove,
    players: playerLines(game, (color) => ({ name: color === you ? 'You' : opponent, detail: colorName(color) })),
  };
}

/** For line mode, where a new position has to be given before anything can be asked of it. */
export function sayBoard(position: Position, you: Color, { words }: Settings): Effect<never> {
  return { type: 'say', blocks: [words ? textBlock({ text: piecesInWords(position) }) : diagram(position, you)] };
}

export const markFinished = (topic: string): Task<never> => ({
  type: 'task',
  id: 'finished',
  async run({ store }) {
    store.finished.add(topic);
    return undefined;
  },
});

/** The ways out of a topic. */
export function sequelCommands<State extends { readonly sequel?: Sequel }>(
  isEnded: (state: State) => boolean,
): CommandTable<State, Step<State, never>> {
  return [
    {
      name: 'next',
      summary: 'The next topic',
      when: (state) => isEnded(state) && state.sequel !== undefined,
      run: (state) => ({ state, effects: state.sequel && [{ type: 'replace', activity: state.sequel.open }] }),
    },
    { name: 'done', summary: 'Leave', run: (state) => ({ state, effects: [{ type: 'close' }] }) },
  ];
}

/** As `runCommand`, but a command that does not work just now is refused as one, and not taken for a move. */
export function obey<State, Event>(
  table: CommandTable<State, Step<State, Event>>,
  state: State,
  text: string,
  now: number,
  settings: Settings,
): Step<State, Event> | undefined {
  const step = runCommand(table, state, text, now, settings);
  const idle = step ? undefined : findCommand(table, text)?.command;
  return idle ? { state, effects: [refusal(`\`${idle.name}\` ${idle.unless ?? 'does nothing just now'}.`)] } : step;
}
