import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeUciMove, parseUciMove } from '../../src/chess/notation/uci-move.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import type { Line } from '../../src/engine/analyser.ts';
import { Peer, type PeerAnswer } from '../lib/peer.ts';

/** Stockfish's best move among those given, kept in `cacheFile` from run to run. */
export class Stockfish {
  private readonly peer = new Peer();
  private readonly known = new Map<string, PeerAnswer>();

  constructor(private readonly cacheFile?: string) {
    if (!cacheFile || !existsSync(cacheFile)) return;
    for (const row of readFileSync(cacheFile, 'utf8').split('\n').filter(Boolean)) {
      this.known.set(...(JSON.parse(row) as [string, PeerAnswer]));
    }
  }

  async best(game: Game, only: readonly Move[], nodes: number): Promise<Line> {
    const uci = (moves: readonly Move[]): string => moves.map((move) => makeUciMove(move)).join(' ');
    const position = `fen ${makeFen(game.start)} moves ${uci(game.moves)}`;
    const limits = `nodes ${nodes} searchmoves ${uci(only)}`;
    const key = `${position} ${limits}`;
    let answer = this.known.get(key);
    if (!answer) {
      await this.peer.ask('ucinewgame\nisready', 'readyok');
      answer = await this.peer.search(position, limits);
      this.known.set(key, answer);
      if (this.cacheFile) appendFileSync(this.cacheFile, `${JSON.stringify([key, answer])}\n`);
    }
    return { moves: [parseUciMove(game.position, answer.move ?? '') as Move], score: answer.score };
  }

  quit(): void {
    this.peer.quit();
  }
}
