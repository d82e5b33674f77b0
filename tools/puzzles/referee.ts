/** Stockfish's word on whether a position has one clearly winning move. */

import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeUciMove, parseUciMove } from '../../src/chess/notation/uci-move.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { clampedCp } from '../../src/chess/score.ts';
import type { Line } from '../../src/engine/analyser.ts';
import { Peer } from '../lib/peer.ts';

/** In centipawns: the least that the winning move scores, and the most that any other does. */
export interface Margin {
  readonly winning: number;
  readonly others: number;
}

function movesOf(start: Position, words: readonly string[]): Move[] {
  let position = start;
  return words.map((word) => {
    const move = parseUciMove(position, word) as Move;
    position = position.play(move);
    return move;
  });
}

export class Referee {
  private readonly peer = new Peer(undefined, { Hash: 4, MultiPV: 2 });

  /** The line of the only winning move. Mates in one count as one move between them. */
  async onlyWin(position: Position, nodes: number, margin: Margin): Promise<Line | undefined> {
    const legal = position.legalMoves();
    const mates = legal.filter((move) => position.play(move).isCheckmate());
    const rest = legal.filter((move) => !mates.includes(move));
    const searched = rest.length > 0 ? await this.lines(position, rest, nodes) : [];
    const [best, second] = mates.length > 0 ? [{ moves: [mates[0]], score: { mate: 1 } }, searched[0]] : searched;
    const isClear = clampedCp(best.score) >= margin.winning && (!second || clampedCp(second.score) <= margin.others);
    return isClear ? best : undefined;
  }

  quit(): void {
    this.peer.quit();
  }

  /** The two best of `moves`, from an empty table, so that the answer is always the same. */
  private async lines(position: Position, moves: readonly Move[], nodes: number): Promise<Line[]> {
    const go = `go nodes ${nodes} searchmoves ${moves.map((move) => makeUciMove(move)).join(' ')}`;
    const output = await this.peer.ask(`ucinewgame\nposition fen ${makeFen(position)}\n${go}`, 'bestmove');
    return [1, 2].flatMap((rank) => {
      const pattern = new RegExp(` multipv ${rank} score (cp|mate) (-?\\d+) nodes .* pv (.*)`);
      const [, unit, value, pv] = output.map((line) => pattern.exec(line)).findLast(Boolean) ?? [];
      if (!pv) return [];
      const score = unit === 'mate' ? { mate: Number(value) } : { cp: Number(value) };
      return [{ moves: movesOf(position, pv.trim().split(' ')), score }];
    });
  }
}
