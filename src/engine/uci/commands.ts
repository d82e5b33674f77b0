/** Reads the arguments of `position` and `go`. */

import { InputError } from '../../chess/errors.ts';
import { makeFen, parseFen, startPosition } from '../../chess/notation/fen.ts';
import { parseUciMove } from '../../chess/notation/uci-move.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import type { Limits } from '../analyser.ts';

const MAX_PERFT_DEPTH = 16;

export interface Go {
  /** Undefined when none is given. */
  readonly limits?: Limits;
  readonly isInfinite: boolean;
  readonly only?: readonly Move[];
  readonly perft?: number;
}

export function parsePosition(words: readonly string[]): Game {
  const movesAt = words.includes('moves') ? words.indexOf('moves') : words.length;
  if (words[0] !== 'startpos' && words[0] !== 'fen') throw new InputError('position needs "startpos" or "fen FEN"');
  const start = words[0] === 'fen' ? parseFen(words.slice(1, movesAt).join(' ')) : startPosition();
  let position = start;
  const moves = words.slice(movesAt + 1).map((word) => {
    const move = parseUciMove(position, word);
    if (move === undefined) throw new InputError(`${word} is not a legal move in ${makeFen(position)}`);
    position = position.play(move);
    return move;
  });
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
  const limits: Limits = {
    nodes: count('nodes'),
    depth: count('depth'),
    mate: count('mate'),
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
    isInfinite: words.includes('infinite'),
    only: only.length > 0 ? only : undefined,
    perft,
  };
}
