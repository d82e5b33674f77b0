import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Score } from '../../src/chess/score.ts';

export const STOCKFISH = process.env.STOCKFISH ?? '/usr/games/stockfish';

export interface PeerAnswer {
  /** In UCI notation; undefined when the game is over. */
  move: string | undefined;
  /** Seen by the side to move. */
  score: Score;
  pv: string[];
}

/** A trusted UCI engine that a tool measures against. One question at a time. */
export class Peer {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;

  constructor(command = STOCKFISH, options: Record<string, string | number | boolean> = {}) {
    const [program, ...args] = command.split(' ');
    this.child = spawn(program, args);
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    this.send('uci');
    for (const [name, value] of Object.entries(options)) this.send(`setoption name ${name} value ${value}`);
  }

  send(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  /** Sends `command`, and returns the output up to and including the line that starts with `last`. */
  async ask(command: string, last: string): Promise<string[]> {
    this.send(command);
    const output: string[] = [];
    while (!output.at(-1)?.startsWith(last)) {
      const next = await this.lines.next();
      if (next.done) throw new Error(`the peer ended before answering "${command}"`);
      output.push(next.value);
    }
    return output;
  }

  /** `position` and `limits` are the words that follow UCI's `position` and `go`. */
  async search(position: string, limits: string): Promise<PeerAnswer> {
    const output = await this.ask(`position ${position}\ngo ${limits}`, 'bestmove');
    const scored = output.filter((line) => line.includes(' score '));
    const info = scored.findLast((line) => !line.includes('bound')) ?? scored.at(-1) ?? '';
    const [, unit, value] = / score (cp|mate) (-?\d+)/.exec(info) ?? ['', 'cp', '0'];
    return {
      move: /^bestmove ([a-h]\d\S+)/.exec(output.at(-1) ?? '')?.[1],
      score: unit === 'mate' ? { mate: Number(value) } : { cp: Number(value) },
      pv: / pv (.*)/.exec(info)?.[1].trim().split(' ') ?? [],
    };
  }

  quit(): void {
    this.child.stdin.end('quit\n');
  }
}
