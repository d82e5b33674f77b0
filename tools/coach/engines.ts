/** Our engine and Stockfish, each behind an optional file of the answers that it has given. */

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { makeFen, startPosition } from '../../src/chess/notation/fen.ts';
import { makeUciMove, parseUciMove } from '../../src/chess/notation/uci-move.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { flipScore, type Score } from '../../src/chess/score.ts';
import type { Analyser, Analysis, AnalysisRequest } from '../../src/engine/analyser.ts';
import type { Choice, ChoiceRequest } from '../../src/engine/levels/choice.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { WorkerEngine } from '../../src/engine/worker/engine.ts';
import { Peer } from '../lib/peer.ts';

export const JUDGE_NODES = 150_000;
const SIGNATURE_NODES = 20_000;

/** JSON Lines, looked up by one field. */
class Ledger<Row extends object> {
  private readonly rows = new Map<unknown, Row>();

  constructor(
    private readonly file: string | undefined,
    field: keyof Row,
  ) {
    const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
    for (const row of lines.map((line): Row => JSON.parse(line))) this.rows.set(row[field], row);
  }

  async get(key: string, make: () => Promise<Row>): Promise<Row> {
    const known = this.rows.get(key);
    if (known) return known;
    const row = await make();
    this.rows.set(key, row);
    if (this.file) appendFileSync(this.file, `${JSON.stringify(row)}\n`);
    return row;
  }
}

/** Stockfish's view of a position: the score of the side to move, and the line in UCI notation. */
export interface Opinion {
  readonly score: Score;
  readonly pv: readonly string[];
}

export class Judge {
  private readonly ledger: Ledger<Opinion & { key: string }>;
  private peer: Peer | undefined;

  constructor(
    file?: string,
    private readonly nodes = JUDGE_NODES,
  ) {
    this.ledger = new Ledger(file, 'key');
  }

  /** With `without`, on the other moves, of which there must be one. */
  async opinion(position: Position, without?: Move): Promise<Opinion> {
    if (position.legalMoves().length === 0) return { score: position.isCheck() ? { mate: 0 } : { cp: 0 }, pv: [] };
    const fen = makeFen(position);
    const others = position
      .legalMoves()
      .filter((move) => move !== without)
      .map((move) => makeUciMove(move));
    const among = without === undefined ? '' : ` searchmoves ${others.join(' ')}`;
    const key = `${this.nodes} ${fen}${among}`;
    return this.ledger.get(key, async () => {
      this.peer ??= new Peer();
      const { score, pv } = await this.peer.search(`fen ${fen}`, `nodes ${this.nodes}${among}`);
      return { key, score, pv };
    });
  }

  async score(position: Position): Promise<Score> {
    return (await this.opinion(position)).score;
  }

  /** The mover's score after a move. Stockfish's own choice has the position's score. */
  async after(position: Position, move: Move): Promise<Score> {
    const { score, pv } = await this.opinion(position);
    if (movesOf(position, pv.slice(0, 1))[0] === move) return score;
    return position.play(move).isCheckmate() ? { mate: 1 } : flipScore(await this.score(position.play(move)));
  }

  close(): void {
    this.peer?.quit();
  }
}

/** Answers are filed under the engine's own answer to a fixed question, so a changed engine is asked anew. */
export class RecordedEngine implements Analyser {
  /** Asked for so far, whether searched or looked up. */
  nodes = 0;
  private readonly engine: WorkerEngine;
  /** On this thread: the worker's runs at a low priority, and would wait for everything else on the machine. */
  private readonly searcher = new Searcher();
  private readonly ledger: Ledger<{ key: string; answer: unknown }>;
  private readonly signature: Promise<string>;

  constructor(file?: string, script?: string) {
    this.engine = new WorkerEngine({ script });
    this.ledger = new Ledger(file, 'key');
    const probe = this.engine.analyse({ game: Game.from(startPosition()), limits: { nodes: SIGNATURE_NODES } });
    this.signature = probe.then(({ lines: [{ moves, score }], nodes }) => JSON.stringify([nodes, score, moves]));
  }

  async analyse(request: AnalysisRequest): Promise<Analysis> {
    const analysis = await this.recorded(request, async () => this.searcher.search(request));
    this.nodes += analysis.nodes;
    return analysis;
  }

  choose(request: ChoiceRequest): Promise<Choice> {
    return this.recorded(request, () => this.engine.choose(request));
  }

  private async recorded<Answer>({ game, ...rest }: { game: Game }, ask: () => Promise<Answer>): Promise<Answer> {
    const key = [await this.signature, makeFen(game.start), game.moves, JSON.stringify(rest)].join(' ');
    return (await this.ledger.get(key, async () => ({ key, answer: await ask() }))).answer as Answer;
  }
}

/** A line in UCI notation, as moves. */
export function movesOf(start: Position, pv: readonly string[]): Move[] {
  let position = start;
  return pv.map((text) => {
    const move = parseUciMove(position, text) ?? 0;
    position = position.play(move);
    return move;
  });
}
