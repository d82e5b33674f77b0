import { once } from 'node:events';
import { InputError } from '../../chess/errors.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { makeUciMove } from '../../chess/notation/uci-move.ts';
import type { Random } from '../../chess/random.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { printable } from '../../chess/text.ts';
import type { Line } from '../analyser.ts';
import { parseLevel } from '../levels/levels.ts';
import { type Strength, strengthAt } from '../levels/strength.ts';
import type { Progress } from '../search/searcher.ts';
import type { WorkerEngine } from '../worker/engine.ts';
import { type Go, parseGo, parsePosition } from './commands.ts';
import { DEFAULT_OPTIONS, type Options, optionLines, parseSetOption } from './options.ts';

export interface UciHost {
  readonly engine: WorkerEngine;
  readonly version: string;
  readonly random: Random;
  write(line: string): void;
}

/** One `go`, with everything as it stood when it was given. */
interface Search extends Go {
  readonly game: Game;
  readonly options: Options;
  readonly seed: number;
  readonly stop: AbortController;
  /** Aborted once the search is on our own time, or is to stop. */
  readonly ponderHit: AbortController;
}

/** The engine's end of UCI. Searches run on the worker, so commands are answered while it thinks. */
export class UciServer {
  private options = DEFAULT_OPTIONS;
  /** Undefined after a `position` that was refused: a move for some other position would be worse than none. */
  private game: Game | undefined = Game.from(startPosition());
  private drawnSeed = 0;
  private readonly searches = new Set<Search>();
  private work: Promise<void> = Promise.resolve();

  private readonly commands: Readonly<Record<string, (words: string[]) => void>> = {
    uci: () => {
      const { version, write } = this.host;
      for (const line of [
        `id name chess-coach ${version}`,
        'id author The chess-coach maintainers',
        ...optionLines(),
        'uciok',
      ])
        write(line);
    },
    isready: () =>
      this.searches.size > 0 ? this.host.write('readyok') : this.enqueue(async () => this.host.write('readyok')),
    setoption: (words) => {
      const change = parseSetOption(words);
      this.options = { ...this.options, ...change };
      if (change.Hash) this.startAfresh();
    },
    ucinewgame: () => this.startAfresh(),
    position: (words) => {
      this.game = undefined;
      this.game = parsePosition(words, this.options.UCI_Chess960);
    },
    go: (words) => this.go(words),
    stop: () => {
      for (const search of this.searches) halt(search);
    },
    debug: () => {},
    ponderhit: () => {
      for (const search of this.searches) search.ponderHit.abort();
    },
    register: () => {},
  };

  constructor(private readonly host: UciHost) {
    this.startAfresh();
  }

  /** Returns false for `quit`. As the protocol asks, unknown words before a command are skipped. */
  receive(line: string): boolean {
    const words = line.match(/\S+/g) ?? [];
    const at = words.findIndex((word) => word === 'quit' || Object.hasOwn(this.commands, word));
    if (words[at] === 'quit') return false;
    try {
      if (at >= 0) this.commands[words[at]](words.slice(at + 1));
      else if (words.length > 0) throw new InputError(`unknown command "${words[0]}"`);
    } catch (error) {
      this.complain(error);
    }
    return true;
  }

  /** Waits for the answers that are owed. Endless searches are stopped first, and with `quit` all are. */
  async finish(isQuitting: boolean): Promise<void> {
    for (const search of this.searches)
      if (isQuitting || search.isInfinite || !search.ponderHit.signal.aborted) halt(search);
    await this.work;
  }

  private complain(error: unknown): void {
    this.host.write(`info string ${printable((error as Error).message).slice(0, 300)}`);
  }

  private enqueue(task: () => Promise<void>): void {
    this.work = this.work.then(task).catch((error) => this.complain(error));
  }

  private startAfresh(): void {
    const hashMegabytes = this.options.Hash;
    this.drawnSeed = Math.floor(this.host.random() * 2 ** 31);
    this.enqueue(() => this.host.engine.run('reset', { hashMegabytes }));
  }

  private go(words: string[]): void {
    const { game, options } = this;
    if (!game) {
      this.enqueue(async () => this.host.write('bestmove 0000'));
      return;
    }
    const go = parseGo(words, game.position, options['Move Overhead']);
    const search = {
      ...go,
      game,
      options,
      seed: options.Seed || this.drawnSeed,
      stop: new AbortController(),
      ponderHit: new AbortController(),
    };
    if (!go.ponders) search.ponderHit.abort();
    this.searches.add(search);
    this.enqueue(() =>
      (go.perft ? this.countMoves(search, go.perft) : this.answer(search)).finally(() => this.searches.delete(search)),
    );
  }

  private async countMoves({ game, options }: Search, depth: number): Promise<void> {
    const counts = await this.host.engine.run('perft', { game, depth });
    for (const [move, count] of counts) this.host.write(`${makeUciMove(move, options.UCI_Chess960)}: ${count}`);
    this.host.write(`\nNodes searched: ${counts.reduce((sum, [, count]) => sum + count, 0)}`);
  }

  private async answer(search: Search): Promise<void> {
    const { game, stop, ponderHit, isInfinite, ponders, options } = search;
    let line: readonly Move[] = [];
    try {
      if (game.position.legalMoves().length > 0) line = await this.think(search);
      else this.host.write(`info depth 0 score ${game.position.isCheck() ? 'mate' : 'cp'} 0`);
    } catch (error) {
      this.complain(error);
    }
    const { signal } = isInfinite ? stop : ponderHit;
    if (!signal.aborted) await once(signal, 'abort');
    const [move = '0000', answer] = line.map((played) => makeUciMove(played, options.UCI_Chess960));
    this.host.write(`bestmove ${move}${answer && (options.Ponder || ponders) ? ` ponder ${answer}` : ''}`);
  }

  /** Master analyses when it is asked for lines or a depth; otherwise each level plays as it does in a game. */
  private async think({
    game,
    limits,
    only,
    isInfinite,
    options,
    seed,
    stop,
    ponderHit,
  }: Search): Promise<readonly Move[]> {
    const { level, rating } = strengthOf(options);
    const tell = (lines: readonly Line[], figures: string): void => {
      for (const [index, line] of lines.entries())
        this.host.write(infoLine(line, index + 1, figures, options.UCI_Chess960));
    };
    const report = ({ lines, depth, reach, nodes, milliseconds }: Progress): void =>
      tell(
        lines,
        `depth ${depth} seldepth ${reach} nodes ${nodes} nps ${Math.round((1000 * nodes) / (milliseconds + 1))} time ${Math.round(milliseconds)}`,
      );
    const control = {
      hurry: stop.signal,
      ponderHit: ponderHit.signal,
      report: level === 'master' ? report : undefined,
    };
    const wantsDepth = (limits?.depth ?? limits?.mate) !== undefined && !options.OwnBook;
    if (level === 'master' && (isInfinite || options.MultiPV > 1 || wantsDepth)) {
      const request = {
        game,
        only,
        multiPv: options.MultiPV,
        threads: options.Threads,
        keepTables: true,
        limits: isInfinite ? {} : (limits ?? { movetime: 1000 }),
      };
      return (await this.host.engine.run('analyse', request, control)).lines[0].moves;
    }
    const choice = await this.host.engine.run(
      'choose',
      { game, level, rating, seed, limits, only, threads: options.Threads, useBook: options.OwnBook },
      control,
    );
    tell([{ moves: choice.line, score: choice.score }], `depth ${choice.depth} nodes ${choice.nodes}`);
    return choice.line;
  }
}

const strengthOf = (options: Options): Strength =>
  options.UCI_LimitStrength ? strengthAt(options.UCI_Elo) : { level: parseLevel(options.Level) ?? 'master' };

function halt({ stop, ponderHit }: Search): void {
  stop.abort();
  ponderHit.abort();
}

function infoLine({ moves, score }: Line, rank: number, figures: string, chess960: boolean): string {
  const value = 'mate' in score ? `mate ${score.mate}` : `cp ${score.cp}`;
  return `info ${figures} multipv ${rank} score ${value} pv ${moves.map((move) => makeUciMove(move, chess960)).join(' ')}`;
}
