/** Reading what another engine prints. It may print anything, cut anywhere. */

import { parseUciMove } from '../../chess/notation/uci-move.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Position } from '../../chess/rules/position.ts';
import { printable } from '../../chess/text.ts';
import type { Analysis, AnalysisRequest, Line } from '../analyser.ts';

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

/** As much of a line's `pv` as is legal, with its score. A score that is only a bound is no result. */
function parseLine(position: Position, words: Words): Line | undefined {
  const [kind, value] = words.slice(words.indexOf('score') + 1);
  const moves: Move[] = [];
  let at = position;
  for (const word of words.slice(words.indexOf('pv') + 1)) {
    const move = parseUciMove(at, word);
    if (move === undefined) break;
    moves.push(move);
    at = at.play(move);
  }
  const isExact =
    ['cp', 'mate'].includes(kind) && /^[-+]?\d{1,9}$/.test(value) && !words.some((word) => word.endsWith('bound'));
  return isExact && moves.length > 0
    ? { moves, score: kind === 'cp' ? { cp: Number(value) } : { mate: Number(value) } }
    : undefined;
}

/** `output` is the answer to `go`. Throws an `EngineFault` if it has no line to take. */
export function parseAnalysis({ game, multiPv = 1, only }: AnalysisRequest, output: readonly Words[]): Analysis {
  const figure = (words: Words, name: string): number =>
    Number(words.includes(name) && words[words.indexOf(name) + 1]) || 0;
  const byRank: Line[] = [];
  let [depth, nodes] = [0, 0];
  for (const words of output.filter(([first]) => first === 'info')) {
    const [line, rank] = [parseLine(game.position, words), figure(words, 'multipv') || 1];
    if (!line || rank > multiPv || (only && !only.includes(line.moves[0]))) continue;
    byRank[rank - 1] = line;
    [depth, nodes] = [figure(words, 'depth'), figure(words, 'nodes')];
  }
  // A search that is stopped part-way may leave one move at two ranks.
  const lines = byRank.filter((line, rank) => byRank.findIndex((other) => other?.moves[0] === line.moves[0]) === rank);
  if (lines.length === 0)
    throw new EngineFault("gave no line with a score for the moves that it was asked about, so it can't analyse");
  return { lines, depth, nodes };
}
