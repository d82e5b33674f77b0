import { InputError } from '../../chess/errors.ts';
import { makeFen, START_FEN } from '../../chess/notation/fen.ts';
import { makeUciMove } from '../../chess/notation/uci-move.ts';
import { isChess960 } from '../../chess/rules/chess960.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { Analyser, Analysis, AnalysisRequest, Limits } from '../analyser.ts';
import {
  EngineFault,
  excerpt,
  type Greeting,
  parseAnalysis,
  parseBestMove,
  parseGreeting,
  type Words,
} from './engine-output.ts';
import { EngineProcess } from './engine-process.ts';

/** How long to wait for an engine, in milliseconds. */
export interface Patience {
  /** For it to start, and to say that it is ready. */
  readonly ready: number;
  /** For its move, once its time is up and it has been told to stop. */
  readonly stop: number;
}

/** In milliseconds. UCI has no word for a delay, and an engine that took one for an increment would count on saving it. */
export interface Clocks {
  /** By colour. */
  readonly remaining: readonly [number, number];
  readonly increment: number;
  /** Until the mover gets more time. */
  readonly movesToGo?: number;
}

export interface OutsideLimits extends Omit<Limits, 'clock'> {
  readonly clocks?: Clocks;
}

const PATIENCE: Patience = { ready: 10_000, stop: 5000 };
const QUIT_PATIENCE = 300;
/** In milliseconds: an engine with no limit of time is told to stop after this long. */
const LONGEST_THOUGHT = 30_000;

function positionCommand({ start, moves }: Game): string {
  const fen = makeFen(start);
  const chess960 = isChess960(start);
  const played = moves.map((move) => ` ${makeUciMove(move, chess960)}`).join('');
  return `position ${fen === START_FEN ? 'startpos' : `fen ${fen}`}${played && ` moves${played}`}`;
}

function goCommand({ clocks, ...fixed }: OutsideLimits): string {
  const [wtime, btime] = clocks?.remaining.map((left) => Math.max(1, left)) ?? [];
  const limits = {
    wtime,
    btime,
    winc: clocks?.increment,
    binc: clocks?.increment,
    movestogo: clocks?.movesToGo,
    ...fixed,
  };
  const words = Object.entries(limits).flatMap(([name, value]) => (value ? [name, Math.ceil(Math.max(1, value))] : []));
  return words.length > 0 ? `go ${words.join(' ')}` : 'go infinite';
}

/** With a clock, a third of what is left, or more just before a control: more than an engine plans for, and a hung one is found before its flag falls. */
function timeAllowed({ movetime, clocks }: OutsideLimits, mover: Color): number {
  if (!clocks) return movetime ?? LONGEST_THOUGHT;
  const left = clocks.remaining[mover];
  const share = Math.max(1 / 3, 0.9 / (clocks.movesToGo ?? Infinity));
  return Math.min(movetime ?? left, share * left + clocks.increment);
}

/**
 * Another UCI engine as an opponent or an analyser. Whatever it does wrong is an `InputError` that names the cause; the engine is
 * then killed, and the next request starts it afresh.
 */
export class OutsideEngine implements Analyser {
  private process: EngineProcess | undefined;
  private greeting: Greeting = { name: undefined, playsChess960: false };
  private lastGame: Game | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  /** `command` is a path, or a program with its arguments, such as `gnuchess --uci`. Nothing runs yet. */
  constructor(
    private readonly command: string,
    private readonly patience: Patience = PATIENCE,
  ) {}

  /** What the engine calls itself once it has started, and its command until then. Safe to print. */
  get name(): string {
    return this.greeting.name ?? excerpt(this.command);
  }

  /** Starts the engine ahead of its first move, to learn its name or that it does not work. */
  async start(signal?: AbortSignal): Promise<void> {
    await this.enqueue(() => this.running(), signal);
  }

  /** A legal move for a game that has one. Aborting rejects at once, with the signal's reason. */
  move(game: Game, limits: OutsideLimits, signal?: AbortSignal): Promise<Move> {
    return this.enqueue(async () => {
      const process = await this.running();
      await this.prepare(process, game);
      signal?.throwIfAborted();
      const answer = await this.think(process, goCommand(limits), timeAllowed(limits, game.position.turn), signal);
      signal?.throwIfAborted();
      return parseBestMove(game.position, answer.at(-1) ?? []);
    }, signal);
  }

  /** Unlike our own engine's, its answer may depend on what it was asked before. */
  async analyse(request: AnalysisRequest, signal?: AbortSignal): Promise<Analysis> {
    const {
      game,
      limits: { clock, ...limits },
      multiPv = 1,
      only = [],
    } = request;
    if (game.position.legalMoves().length === 0) return { lines: [], depth: 0, nodes: 0 };
    const moves = only.map((move) => ` ${makeUciMove(move, isChess960(game.start))}`).join('');
    return this.enqueue(async () => {
      const process = await this.running();
      process.send(`setoption name MultiPV value ${multiPv}`);
      await this.prepare(process, game);
      signal?.throwIfAborted();
      const go = goCommand(limits) + (moves && ` searchmoves${moves}`);
      const output = await this.think(process, go, timeAllowed(limits, game.position.turn), signal);
      signal?.throwIfAborted();
      return parseAnalysis(request, output);
    }, signal);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.process?.quit(QUIT_PATIENCE);
  }

  /** One request at a time. An aborted one keeps its turn until the engine has stopped, so no stale move is taken. */
  private enqueue<T>(request: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (signal?.aborted) return Promise.reject(signal.reason);
    const answer = this.queue.then(request).catch((error) => {
      if (!(error instanceof EngineFault)) throw error;
      this.process?.fail(error.message);
      throw new InputError(`the engine "${this.name}" ${error.message}`);
    });
    this.queue = answer.catch(() => {});
    return new Promise((resolve, reject) => {
      const onAbort = (): void => reject(signal?.reason);
      signal?.addEventListener('abort', onAbort);
      answer.then(resolve, reject).finally(() => signal?.removeEventListener('abort', onAbort));
    });
  }

  private async running(): Promise<EngineProcess> {
    if (this.isClosed) throw new EngineFault('was closed');
    if (this.process?.isAlive) return this.process;
    const process = new EngineProcess(this.command);
    this.process = process;
    this.lastGame = undefined;
    const lines = await this.askPromptly(process, 'uci', 'uciok', 'did not answer as a UCI engine does');
    this.greeting = parseGreeting(lines);
    return process;
  }

  private async prepare(process: EngineProcess, game: Game): Promise<void> {
    const last = this.lastGame;
    if (last?.position.key !== game.positions[last?.moves.length ?? 0]?.key) {
      const chess960 = isChess960(game.start);
      if (chess960 && !this.greeting.playsChess960) throw new EngineFault('does not play Chess960');
      if (this.greeting.playsChess960) process.send(`setoption name UCI_Chess960 value ${chess960}`);
      process.send('ucinewgame');
    }
    this.lastGame = game;
    await this.askPromptly(process, 'isready', 'readyok', 'stopped answering');
    process.send(positionCommand(game));
  }

  private askPromptly(process: EngineProcess, question: string, last: string, fault: string): Promise<Words[]> {
    const timer = setTimeout(() => process.fail(fault), this.patience.ready);
    return process.ask(question, last).finally(() => clearTimeout(timer));
  }

  private async think(
    process: EngineProcess,
    go: string,
    milliseconds: number,
    signal?: AbortSignal,
  ): Promise<Words[]> {
    const stop = (): void => {
      clearTimeout(timer);
      process.send('stop');
      timer = setTimeout(() => process.fail('hung: it gave no move, even when told to stop'), this.patience.stop);
    };
    let timer = setTimeout(stop, milliseconds);
    signal?.addEventListener('abort', stop);
    try {
      return await process.ask(go, 'bestmove');
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }
}
