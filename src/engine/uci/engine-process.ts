import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { wordsOf } from './engine-command.ts';
import { EngineFault, excerpt, lineReader, type Words } from './engine-output.ts';

/** Characters between two questions. A minute of Stockfish's thinking takes about a hundredth of this. */
const MAX_OUTPUT = 4_000_000;

function whyNotStarted({ code, message }: NodeJS.ErrnoException): string {
  if (code === 'ENOENT' || code === 'ENOTDIR') return 'was not found';
  return code === 'EACCES' ? 'is not a program that you may run' : `could not be started: ${excerpt(message)}`;
}

/** Another program, spoken to in lines. It is not trusted to answer, to stay alive or to stop talking. */
export class EngineProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private fault: EngineFault | undefined;
  private listener: { onLine(words: Words): void; onFault(fault: EngineFault): void } | undefined;
  private readonly linesOf = lineReader();
  private lastComplaint = '';
  private output = 0;

  /** No shell is involved. Throws an `EngineFault`, or reports it to the first question. */
  constructor(command: string) {
    const [program, ...args] = wordsOf(command);
    if (!program) throw new EngineFault('was not found');
    try {
      this.child = spawn(program, args, { windowsHide: true });
    } catch (error) {
      throw new EngineFault(whyNotStarted(error as Error));
    }
    const { child } = this;
    const kill = (): boolean => child.kill('SIGKILL');
    process.once('exit', kill);
    child.on('error', (error) => this.fail(whyNotStarted(error)));
    // Writing to a dead engine fails, and its death is reported below.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.receive(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.lastComplaint = excerpt(text) || this.lastComplaint;
      this.count(text);
    });
    this.closed = new Promise((resolve) => {
      child.on('close', (code, signal) => {
        process.off('exit', kill);
        const complaint = this.lastComplaint && `, saying "${this.lastComplaint}"`;
        this.fail(`stopped running (${signal ?? `exit code ${code}`})${complaint}`);
        resolve();
      });
    });
  }

  get isAlive(): boolean {
    return this.fault === undefined;
  }

  send(line: string): void {
    if (this.isAlive) this.child.stdin.write(`${line}\n`);
  }

  /** Sends a line, and gives the words of the `id`, `option` and `pv` lines that come back, and of the `last` one. */
  ask(question: string, last: string): Promise<Words[]> {
    if (this.fault) return Promise.reject(this.fault);
    this.output = 0;
    this.send(question);
    const lines: Words[] = [];
    return new Promise((resolve, onFault) => {
      const onLine = (words: Words): void => {
        if (words[0] === last || words[0] === 'id' || words[0] === 'option' || words.includes('pv')) lines.push(words);
        if (words[0] !== last) return;
        this.listener = undefined;
        resolve(lines);
      };
      this.listener = { onLine, onFault };
    });
  }

  /** Kills the program. The question in hand, and any later one, fails with the first cause given. */
  fail(cause: string): void {
    this.fault ??= new EngineFault(cause);
    this.listener?.onFault(this.fault);
    this.listener = undefined;
    this.child.kill('SIGKILL');
    // A script's own children may hold the pipes open.
    for (const pipe of this.child.stdio) pipe?.destroy();
  }

  /** Asks the program to quit, and kills it if it has not within `patience` milliseconds. */
  async quit(patience: number): Promise<void> {
    this.send('quit');
    const timer = setTimeout(() => this.fail('was closed'), patience);
    await this.closed;
    clearTimeout(timer);
  }

  private count(text: string): void {
    this.output += text.length;
    if (this.output > MAX_OUTPUT) this.fail('flooded its output without answering');
  }

  private receive(text: string): void {
    this.count(text);
    for (const words of this.linesOf(text)) this.listener?.onLine(words);
  }
}
