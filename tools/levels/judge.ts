import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { makeFen } from '../../src/chess/notation/fen.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { winPercent } from '../../src/chess/score.ts';
import { Peer } from '../lib/peer.ts';

/** With this lead in points, a tenth of the nodes is enough to tell whether the game is as good as over. */
const ROUT = { lead: 5, chances: 95 };

/** Stockfish's opinion of positions at a fixed node count, kept in `cacheFile` from run to run. */
export class Judge {
  private readonly peer = new Peer();
  private readonly known = new Map<string, number>();

  constructor(
    private readonly nodes: number,
    private readonly cacheFile?: string,
  ) {
    if (!cacheFile || !existsSync(cacheFile)) return;
    for (const row of readFileSync(cacheFile, 'utf8').split('\n')) {
      const [key, chances] = row.split('\t');
      this.known.set(key, Number(chances));
    }
  }

  /** Win% of the side to move. */
  async chances(position: Position, nodes = this.nodes): Promise<number> {
    if (position.legalMoves().length === 0) return position.isCheck() ? 0 : 50;
    const fen = makeFen(position);
    const key = `${fen.split(' ', 4).join(' ')} ${nodes}`;
    let chances = this.known.get(key);
    if (chances === undefined) {
      chances = winPercent((await this.peer.search(`fen ${fen}`, `nodes ${nodes}`)).score);
      this.known.set(key, chances);
      if (this.cacheFile) appendFileSync(this.cacheFile, `${key}\t${chances}\n`);
    }
    return chances;
  }

  async isRout(position: Position): Promise<boolean> {
    if (Math.abs(position.materialLead(position.turn)) < ROUT.lead) return false;
    const chances = await this.chances(position, Math.ceil(this.nodes / 10));
    return Math.max(chances, 100 - chances) > ROUT.chances;
  }

  /** The points of Win% that the move gives away. */
  async loss(position: Position, move: Move): Promise<number> {
    const before = await this.chances(position);
    return Math.max(0, before - (100 - (await this.chances(position.play(move)))));
  }

  quit(): void {
    this.peer.quit();
  }
}
