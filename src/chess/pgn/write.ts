/** The standard's export format. */

import { FenError, makeFen, START_FEN, startPosition } from '../notation/fen.ts';
import { playForSan } from '../notation/san.ts';
import type { Board } from '../rules/board.ts';
import { isChess960 } from '../rules/chess960.ts';
import { NO_MOVE } from '../rules/move.ts';
import { WHITE } from '../rules/piece.ts';
import { printable } from '../text.ts';
import type { GameTree, Line, MoveNode } from '../tree/tree.ts';
import { tryFen } from './start.ts';
import { ROSTER } from './tags.ts';
import { makeOrPass, moveNumberOf } from './turns.ts';
import { parseResult, standardResult } from './words.ts';

const LINE_WIDTH = 79;

/** Whether a FEN tag is whole and means the given position, so that it can stay as it was written. */
function spells(tag: string, fen: string): boolean {
  const position = /^(\S+ ){5}[1-9]\d*$/.test(tag) && tryFen(tag);
  return position !== false && !(position instanceof FenError) && makeFen(position) === fen;
}

function exportedTags({ tags, start }: GameTree): Map<string, string> {
  const all = new Map([...ROSTER, ...tags]);
  all.set('Result', standardResult(parseResult(all.get('Result') ?? '')));
  const fen = start === startPosition() ? START_FEN : makeFen(start);
  if (fen !== START_FEN || all.has('FEN')) {
    if (!spells(all.get('FEN') ?? '', fen)) all.set('FEN', fen);
    all.set('SetUp', '1');
    if (isChess960(start) && !all.has('Variant')) all.set('Variant', 'Chess960');
  }
  return all;
}

function makeTags(tags: ReadonlyMap<string, string>): string {
  const others = [...tags.keys()].filter((name) => !ROSTER.has(name)).sort();
  const makeTag = (name: string): string =>
    `[${name.replace(/\W/g, '_')} "${printable(tags.get(name) ?? '').replace(/["\\]/g, '\\$&')}"]\n`;
  return [...ROSTER.keys(), ...others].map(makeTag).join('');
}

/** Squares or arrows, too many for one line. */
const LONG_DRAWING = /\[%(c[as]l) ((?:\w{3,5},){10}[\w,]+)\]/g;
const DRAWN_TO_A_LINE = /(?:\w+,){0,9}\w+/g;

/** For what no line can hold: a break may follow a command's name, and a long drawing becomes several. */
function shorterWords(word: string): string[] {
  const drawings = (_: string, name: string, list: string): string =>
    (list.match(DRAWN_TO_A_LINE) ?? []).map((part) => `[%${name} ${part}]`).join('');
  const pieces = (text: string): string[] => text.split(/(?<!\{) (?![%[}])/);
  return pieces(word).flatMap((piece, at, all) => {
    const name = /\[%c[as]l$/.exec(all[at - 1] ?? '')?.[0];
    if (piece.length <= LINE_WIDTH || !name) return piece;
    return pieces(`${name} ${piece}`.replace(LONG_DRAWING, drawings)).slice(1);
  });
}

/** Adds a comment as the words between which a line may break. */
function addComments(words: string[], comments: readonly string[] = []): void {
  for (const comment of comments) {
    const text = printable(comment).replaceAll('}', ')').trim().replace(/\s+/g, ' ');
    // Other readers take a line that starts with % or [ for an escape or a tag, and look for commands within a line.
    for (const word of text ? `{ ${text} }`.split(/(?<!\[%\w+|\{) (?![%[}])/) : []) {
      for (const piece of word.length > LINE_WIDTH ? shorterWords(word) : [word]) words.push(piece);
    }
  }
}

/** A line's moves, with its continuations as variations that repeat the last move. */
function writableMoves({ moves, continuations = [] }: Line): readonly MoveNode[] {
  const last = moves.at(-1);
  if (!last || continuations.length === 0) return moves;
  const repeated = continuations.map((line) => ({ ...line, moves: [{ move: last.move }, ...line.moves] }));
  return moves.with(-1, { ...last, variations: [...(last.variations ?? []), ...repeated] });
}

function addLine(words: string[], board: Board, line: Line): void {
  addComments(words, line.comments);
  let needsNumber = true;
  for (const { move, nags = [], comments, variations = [] } of writableMoves(line)) {
    if (needsNumber || board.turn === WHITE) words.push(moveNumberOf(board));
    if (move === NO_MOVE) board.pass();
    words.push(move === NO_MOVE ? '--' : playForSan(board, move));
    const length = words.length;
    for (const nag of nags) words.push(`$${nag}`);
    addComments(words, comments);
    for (const variation of variations.filter(({ moves }) => moves.length > 0)) {
      board.unmake();
      addVariation(words, board, variation);
      addComments(words, variation.commentsAfter);
      makeOrPass(board, move);
    }
    needsNumber = words.length > length;
  }
}

function addVariation(words: string[], board: Board, variation: Line): void {
  words.push('(');
  addLine(words, board, variation);
  words.push(')');
  for (const _ of variation.moves) board.unmake();
}

function wrapped(words: readonly string[]): string {
  const lines = [words[0]];
  for (const word of words.slice(1)) {
    if (lines[lines.length - 1].length + 1 + word.length > LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines.join('\n');
}

/** One game, ending in an empty line. Nothing in a tag or comment can break out of it, or steer a terminal. */
export function makePgn(game: GameTree): string {
  const tags = exportedTags(game);
  const words: string[] = [];
  addLine(words, game.start.toBoard(), game);
  words.push(tags.get('Result') as string);
  return `${makeTags(tags)}\n${wrapped(words)}\n\n`;
}
