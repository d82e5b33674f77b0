import { LIMITS } from '../club/limits.ts';
import type { Link } from './link.ts';

const END_OF_LINE = /\r\n?|\n/;
/** Ctrl-C and Ctrl-D. */
const LEAVING = ['\u0003', '\u0004'];
const ERASING = ['\b', '\u007f'];

/** Reads a link's input one line at a time, and no further than it is asked to. */
export class LineReader {
  private unread = '';
  private hasEnded = false;
  /** The last line ended with a carriage return, whose line feed may be still to come. */
  private isAfterReturn = false;
  private wake = (): void => {};
  private readonly onData = (chunk: string): void => {
    this.unread += chunk;
    this.link.input.pause();
    this.wake();
  };

  constructor(private readonly link: Link) {
    const onEnd = (): void => {
      this.hasEnded = true;
      this.wake();
    };
    link.input.setEncoding('utf8').pause().on('data', this.onData).on('end', onEnd);
    void link.closed.then(onEnd);
  }

  /** Undefined at the end of input. A line that is too long ends the link. */
  async next(): Promise<string | undefined> {
    let line = '';
    while (this.link.isOpen) {
      if (this.isAfterReturn && this.unread !== '')
        [this.unread, this.isAfterReturn] = [this.unread.replace(/^\n/, ''), false];
      const end = END_OF_LINE.exec(this.unread);
      const piece = this.unread.slice(0, end?.index);
      this.unread = this.unread.slice(piece.length + (end?.[0].length ?? 0));
      if (line.length + piece.length > LIMITS.line) {
        this.link.end(`A line has at most ${LIMITS.line} characters, so the club has closed this connection.`);
        break;
      }
      const hasPty = this.link.terminal.size !== undefined;
      if (hasPty && LEAVING.some((key) => piece.includes(key))) break;
      line = hasPty ? this.edited(line, piece, end !== null) : line + piece;
      this.isAfterReturn ||= end?.[0] === '\r';
      if (end || (this.hasEnded && line !== '')) return line;
      if (this.hasEnded) break;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        this.link.input.resume();
      });
    }
    return undefined;
  }

  /** Without a pty the question has a line of its own, since no echo ends it. */
  ask(question: string): Promise<string | undefined> {
    this.link.print(this.link.terminal.size ? question : `${question.trimEnd()}\n`);
    return this.next();
  }

  /** Leaves the input to another reader. */
  release(): void {
    this.link.input.pause().off('data', this.onData);
  }

  /** With a pty, the far end neither echoes nor edits. */
  private edited(line: string, keys: string, isEnded: boolean): string {
    const characters = [...line];
    let echo = '';
    // biome-ignore lint/suspicious/noControlCharactersInRegex: arrows and the like are left out
    for (const key of keys.replace(/\u001b(\[[\d;]*|O)?.?/g, '')) {
      if (ERASING.includes(key)) echo += characters.pop() ? '\b \b' : '';
      else if (!/\p{C}/u.test(key)) {
        characters.push(key);
        echo += key;
      }
    }
    if (echo || isEnded) this.link.print(isEnded ? `${echo}\n` : echo);
    return characters.join('');
  }
}
