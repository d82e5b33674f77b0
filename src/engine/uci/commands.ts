/** Reads the arguments of `position` and `go`. */

import { InputError } from '../../chess/errors.ts';
import { FenError, makeFen, parseFen, startPosition } from '../../chess/notation/fen.ts';
import { parseUciMove } from '../../chess/notation/uci-move.ts';
import { isChess960 } from '../../chess/rules/chess960.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { BLACK, COLORS, WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, parseSquare } from '../../chess/rules/square.ts';
import type { Limits } from '../analyser.ts';

const MAX_PERFT_DEPTH = 16;
const NULL_MOVE = '0000';
/** The search looks less deeply at unlikely moves, so `go mate` gives up only this many plies past the mate's length. */
const PLIES_PAST_MATE = 8;

export interface Go {
  /** Undefined when none is given. */
  readonly limits?: Limits;
  readonly isInfinite: boolean;
  readonly ponders: boolean;
  readonly only?: readonly Move[];
  readonly perft?: number;
}

/** Whether both sides may castle, and with kings and rooks that face each other as they do at the start. */
function hasMatchingRights(position: Position): boolean {
  const [fewer, more] = COLORS.map((color) => position.castlingRooks(color).map(fileOf)).sort(
    (a, b) => a.length - b.length,
  );
  const isFacing = fileOf(position.kingOf(WHITE)) === fileOf(position.kingOf(BLACK));
  return isFacing && fewer.length > 0 && fewer.every((file) => more.includes(file));
}

/**
 * Position editors leave castling rights and an en passant square that the board no longer bears out, and these are
 * dropped. Outside Chess960, `KQkq` needs the king and the rook on their usual squares, unless the position itself
 * shows that it is Chess960.
 */
function parseStaleFen(fields: readonly string[], chess960: boolean): Position {
  const [board = '', turn = 'w', castling = '-', enPassant = '-', ...rest] = fields;
  const read = (rights: string, square: string): Position => parseFen([board, turn, rights, square, ...rest].join(' '));
  const ifPossible = (rights: string, square: string): Position | undefined => {
    try {
      return read(rights, square);
    } catch (error) {
      if (error instanceof FenError) return undefined;
      throw error;
    }
  };
  const asWritten = ifPossible(castling, '-');
  const isAnyFile = chess960 || (asWritten !== undefined && hasMatchingRights(asWritten));
  const holds = (right: string): boolean => {
    const position = ifPossible(right, '-');
    return position !== undefined && (isAnyFile || /[a-h]/i.test(right) || !isChess960(position));
  };
  const rights = /^[KQA-H]{1,4}$/i.test(castling) ? [...castling].filter(holds).join('') || '-' : castling;
  return ifPossible(rights, enPassant) ?? read(rights, parseSquare(enPassant) === undefined ? enPassant : '-');
}

export function parsePosition(words: readonly string[], chess960 = false): Game {
  // An EPD line's operations may hold the word too, and each ends in a semicolon.
  const found = words.indexOf('moves', words.findLastIndex((word) => word.endsWith(';')) + 1);
  const movesAt = found < 0 ? words.length : found;
  if (words[0] !== 'startpos' && words[0] !== 'fen') throw new InputError('position needs "startpos" or "fen FEN"');
  let start = words[0] === 'fen' ? parseStaleFen(words.slice(1, movesAt), chess960) : startPosition();
  let position = start;
  let moves: Move[] = [];
  for (const word of words.slice(movesAt + 1)) {
    const move = parseUciMove(position, word);
    const next = move === undefined ? word === NULL_MOVE && position.pass() : position.play(move);
    if (!next) throw new InputError(`${word} is not a legal move in ${makeFen(position)}`);
    position = next;
    // A game holds only real moves, so it starts anew after a pass.
    if (move === undefined) [start, moves] = [position, []];
    else moves.push(move);
  }
  return Game.from(start, moves);
}

/** As the protocol asks, what can't be read is passed over. `overhead` is the milliseconds lost on the way. */
export function parseGo(words: readonly string[], position: Position, overhead: number): Go {
  const number = (name: string): number | undefined => {
    const text = words.includes(name) ? words[words.indexOf(name) + 1] : '';
    return /^-?\d+(\.\d+)?$/.test(text) ? Math.max(0, Math.floor(Number(text))) : undefined;
  };
  const count = (name: string): number | undefined => (number(name) === 0 ? 1 : number(name));
  const side = position.turn === WHITE ? 'w' : 'b';
  const remaining = number(`${side}time`);
  const movetime = number('movetime');
  const mate = count('mate');
  const limits: Limits = {
    nodes: count('nodes'),
    depth: count('depth') ?? (mate && 2 * mate + PLIES_PAST_MATE),
    mate,
    movetime: movetime === undefined ? undefined : Math.max(movetime / 2, movetime - overhead),
    clock:
      remaining === undefined
        ? undefined
        : {
            remaining: Math.max(0, remaining - overhead),
            increment: number(`${side}inc`) ?? 0,
            movesToGo: number('movestogo') || undefined,
          },
  };
  const listed = words.includes('searchmoves') ? words.slice(words.indexOf('searchmoves') + 1) : [];
  const only = listed.flatMap((word) => parseUciMove(position, word) ?? []);
  const perft = count('perft');
  if (words.includes('perft') && (perft === undefined || perft > MAX_PERFT_DEPTH)) {
    throw new InputError(`perft needs a depth from 1 to ${MAX_PERFT_DEPTH}`);
  }
  return {
    limits: Object.values(limits).some((limit) => limit !== undefined) ? limits : undefined,
    ponders: words.includes('ponder'),
    isInfinite: words.includes('infinite'),
    only: only.length > 0 ? only : undefined,
    perft,
  };
}
