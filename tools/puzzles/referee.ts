/** Stockfish's word on whether a position has one move that wins, or one that holds. */

import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeUciMove, parseUciMove } from '../../src/chess/notation/uci-move.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { clampedCp } from '../../src/chess/score.ts';
import { mateInOne } from '../../src/coach/verify/captures.ts';
import type { Line } from '../../src/engine/analyser.ts';
import type { Notebook } from '../lib/notebook.ts';
import { Peer } from '../lib/peer.ts';

export type Goal = 'win' | 'hold';

/** In centipawns: the least that the one move scores, the most that any other does, and the least between them. */
interface Margin {
  readonly best: number;
  readonly others: number;
  readonly gap: number;
}

export interface Standard extends Readonly<Record<Goal, Margin>> {
  readonly nodes: number;
  readonly usesNetwork: boolean;
}

/** What every shipped puzzle meets. */
export const STRICT: Standard = {
  nodes: 30_000,
  usesNetwork: true,
  win: { best: 200, others: 150, gap: 150 },
  hold: { best: -100, others: -200, gap: 170 },
};

/** For first looks. Without its network Stockfish is five times as fast, and its scores are smaller. */
export const QUICK: Standard = {
  nodes: 7000,
  usesNetwork: false,
  win: { best: 160, others: 95, gap: 120 },
  hold: { best: -60, others: -170, gap: 130 },
};

const INFO = / multipv (\d) score (cp|mate) (-?\d+) (\w+bound )?nodes .* pv (.*)/;

/** `cp 35 e2e4 e7e5`, for each line of the deepest report in which no score is a mere bound. */
function lastReport(output: readonly string[], count: number): string {
  const infos = output.flatMap((text) => (text.includes(' pv ') ? [INFO.exec(text) as RegExpExecArray] : []));
  const reportAt = (first: number): RegExpExecArray[] => infos.slice(first, first + count);
  const first = infos.findLastIndex((info, at) => info[1] === '1' && reportAt(at).every((each) => !each[4]));
  return reportAt(Math.max(0, first))
    .map(([, , unit, value, , moves]) => `${unit} ${value} ${moves.trim()}`)
    .join(',');
}

function parseLine(start: Position, text: string): Line {
  const [unit, value, ...words] = text.split(' ');
  let position = start;
  const moves = words.map((word) => {
    const move = parseUciMove(position, word) as Move;
    position = position.play(move);
    return move;
  });
  return { moves, score: unit === 'mate' ? { mate: Number(value) } : { cp: Number(value) } };
}

export class Referee {
  private readonly peer: Peer;
  private multiPv = 1;
  /** A turn is often asked about twice running. */
  private last = { question: '', report: '' };

  /** With a notebook, each search starts from an empty table, so that its answer is always the same. */
  constructor(
    readonly standard: Standard,
    private readonly notebook?: Notebook,
  ) {
    this.peer = new Peer(undefined, { Hash: 2, 'Use NNUE': standard.usesNetwork });
  }

  /** The line of the only move that reaches the goal. Mates in one count as one move between them. */
  async onlyMove(position: Position, goal: Goal, nodes = this.standard.nodes): Promise<Line | undefined> {
    const mate = mateInOne(position);
    const rest = position.legalMoves().filter((move) => mate === undefined || !position.play(move).isCheckmate());
    const [best, second] =
      mate === undefined
        ? await this.lines(position, `nodes ${nodes}`, Math.min(2, rest.length))
        : [{ moves: [mate], score: { mate: 1 } }, rest.length > 0 && (await this.bestOf(position, rest, nodes / 2))];
    const margin = this.standard[goal];
    const [score, next] = [clampedCp(best.score), second ? clampedCp(second.score) : -Infinity];
    return score >= margin.best && next <= margin.others && score - next >= margin.gap ? best : undefined;
  }

  /** `limits` are the words that follow UCI's `go`. There must be a legal move. */
  async best(position: Position, limits: string): Promise<Line> {
    return (await this.lines(position, limits, 1))[0];
  }

  bestOf(position: Position, moves: readonly Move[], nodes: number): Promise<Line> {
    return this.best(position, `nodes ${nodes} searchmoves ${moves.map((move) => makeUciMove(move)).join(' ')}`);
  }

  quit(): void {
    this.peer.quit();
  }

  private async lines(position: Position, limits: string, count: number): Promise<Line[]> {
    const fen = makeFen(position);
    const search = async (): Promise<string> => {
      const commands = [
        count !== this.multiPv && `setoption name MultiPV value ${count}`,
        this.notebook && 'ucinewgame',
        `position fen ${fen}`,
        `go ${limits}`,
      ];
      this.multiPv = count;
      return lastReport(await this.peer.ask(commands.filter(Boolean).join('\n'), 'bestmove'), count);
    };
    const question = `${fen} ${count} ${limits}`;
    if (question !== this.last.question)
      this.last = { question, report: await (this.notebook?.answer(question, search) ?? search()) };
    return this.last.report.split(',').map((text) => parseLine(position, text));
  }
}
