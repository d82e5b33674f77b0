/** Stockfish's verdict on the quiet positions of a game. */
import { makeFen, startPosition } from '../../src/chess/notation/fen.ts';
import { parseUciMove } from '../../src/chess/notation/uci-move.ts';
import { isPromotion, type Move } from '../../src/chess/rules/move.ts';
import { EMPTY } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import type { Peer } from '../lib/peer.ts';

/** Earlier positions are much the same in every game. */
const FIRST_PLY = 6;

function isQuiet(position: Position, played: Move): boolean {
  if (position.isCheck() || position.victimOf(played) !== EMPTY || isPromotion(played)) return false;
  return !position.legalMoves().some((move) => position.victimOf(move) !== EMPTY && position.exchange(move) > 1);
}

/**
 * Each position as `FEN,cp`, seen by White. The verdict is the static one: a search of a few hundred nodes
 * costs more, and flatters the side to move by most of a pawn.
 */
export async function labelled(peer: Peer, moves: readonly string[]): Promise<string[]> {
  let position = startPosition();
  const fens = moves.flatMap((uci, ply) => {
    const [before, move] = [position, parseUciMove(position, uci) as Move];
    position = position.play(move);
    return ply >= FIRST_PLY && isQuiet(before, move) ? makeFen(before) : [];
  });
  const output = await peer.ask([...fens.map((fen) => `position fen ${fen}\neval`), 'isready'].join('\n'), 'readyok');
  const pawns = output.flatMap((line) => /^Final evaluation +([-+][\d.]+)/.exec(line)?.[1] ?? []);
  if (pawns.length !== fens.length) throw new Error(`${pawns.length} verdicts came for ${fens.length} positions`);
  return fens.map((fen, index) => `${fen},${Math.round(100 * Number(pawns[index]))}`);
}
