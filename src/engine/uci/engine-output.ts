/** Reading what another engine prints. It may print anything, cut anywhere. */
import { parseUciMove } from '../../chess/notation/uci-move.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Position } from '../../chess/rules/position.ts';
import { printable } from '../../chess/text.ts';

const MAX_EXCERPT = 120;

/** What an engine did wrong, as the end of a sentence that starts with its name. */
export class EngineFault extends Error {}

export const excerpt = (text: string): string => printable(text.trim().slice(0, MAX_EXCERPT));

/** The words of a line, of which there is at least one. */
export type Words = readonly string[];

/** Returns a function that takes the next piece of output, and gives the lines that it completes. */
export function lineReader(): (text: string) => Words[] {
  let unfinished = '';
  return (text) => {
    const lines = text.split(/[\r\n]/);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    return lines
      .map((line) => line.match(/\S+/g))
      .filter((words) => words !== null)
      .map((words) => [...words]);
  };
}

export interface Greeting {
  /** Safe to print. */
  readonly name: string | undefined;
  readonly playsChess960: boolean;
}

/** `lines` are the answer to `uci`. */
export function parseGreeting(lines: readonly Words[]): Greeting {
  const name = lines.find(([id, field]) => id === 'id' && field === 'name');
  return {
    name: (name && excerpt(name.slice(2).join(' '))) || undefined,
    playsChess960: lines.some(([option, , id]) => option === 'option' && id === 'UCI_Chess960'),
  };
}

/** The legal move that a `bestmove` line names. Throws an `EngineFault` for anything else. */
export function parseBestMove(position: Position, [, text = '']: Words): Move {
  const move = parseUciMove(position, text);
  if (move !== undefined) return move;
  throw new EngineFault(/^(|0000|\(none\))$/.test(text) ? 'gave no move' : `played an illegal move, ${excerpt(text)}`);
}
