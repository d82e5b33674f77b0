/** Decides where one game ends and the next begins. It knows nothing of the board. */
import { PgnFault, quoted } from './fault.ts';
import { RawGame } from './raw-game.ts';
import type { Tag } from './tags.ts';

/** `loose` is before anything that is surely a game: there may be a title, or a comment. */
type Stage = 'loose' | 'tags' | 'moves' | 'ended';

export class Splitter {
  private game = new RawGame(1);
  private stage: Stage = 'loose';
  /** Held back, since what trails after the last game of a file belongs to it. */
  private previous: RawGame | undefined;
  private skipped: { text: string; line: number; lastLine: number } | undefined;
  private depth = 0;
  private lastNumber = 0;
  /** A move number that no word has followed yet. */
  private number: number | undefined;
  private isLineStart = true;
  private isAfterBlank = true;

  constructor(private readonly emit: (game: RawGame) => void) {}

  startLine(isBlank: boolean): void {
    this.isLineStart = true;
    if (!isBlank) return;
    this.isAfterBlank = true;
    if (this.stage === 'ended') this.nextGame();
  }

  /** Whether text that is not PGN could be a title here, rather than a fault in a game. */
  allowsProse(): boolean {
    if (this.stage !== 'moves') return this.stage !== 'tags';
    return this.isAfterBlank && this.depth === 0 && !this.game.fault;
  }

  prose(text: string, line: number): void {
    const isTrailing = this.stage === 'ended' && !this.isLineStart;
    if (isTrailing) this.game.note(`${quoted(text)} after the result, on line ${line}, was skipped`);
    if (this.stage !== 'loose') this.nextGame();
    if (!isTrailing) this.skipped = { text, line, ...this.skipped, lastLine: line };
  }

  tag(tag: Tag, line: number): void {
    const isRepeat = this.game.tags.has(tag.name) && (this.isAfterBlank || tag.name === 'Event');
    if (this.stage === 'moves' || isRepeat) this.nextGame();
    this.enter('tags', line);
    this.game.addTag(tag, line);
  }

  badTag(line: number, cause: string): void {
    if (this.stage === 'moves') this.nextGame();
    this.enter('tags', line);
    this.game.fault ??= new PgnFault(line, cause);
  }

  fault(line: number, cause: string): void {
    if (this.stage !== 'ended') this.enter('moves', line);
    this.game.fault ??= new PgnFault(line, cause);
  }

  comment(text: string, line: number): void {
    if (text === '') return;
    this.game.add({ isComment: true, text, line });
    if (text.includes('{')) {
      this.game.note(`the comment on line ${line} holds a {, so a } may be missing before it`);
    }
  }

  /** Games that have neither tags nor results are told apart by a line that starts again at move 1. */
  moveNumber(text: string): void {
    if (this.depth > 0) return;
    const number = Number.parseInt(text, 10);
    const restarts = number === 1 && this.isLineStart && (this.lastNumber > 1 || this.isAfterBlank);
    if (this.stage === 'ended' || (this.stage === 'moves' && restarts && /^1 ?\.?$/.test(text))) this.nextGame();
    if (this.stage !== 'moves') this.game.firstNumber = number;
    this.lastNumber = this.number = number;
    this.isLineStart = this.isAfterBlank = false;
  }

  word(text: string, line: number): void {
    this.enter('moves', line);
    if (text === '(') this.depth++;
    else if (text === ')' && this.depth > 0) this.depth--;
    this.game.add({ isComment: false, text, line, number: this.number });
    this.number = undefined;
  }

  result(result: string, line: number): void {
    if (this.depth > 0) this.comment(result, line);
    else if (this.stage === 'tags' || this.stage === 'moves') {
      this.enter('ended', line);
      this.game.result = result;
    } else if (result !== (this.stage === 'ended' ? this.game : this.previous)?.result) this.prose(result, line);
  }

  /** The rest of the file can't be read. A game that has not come to its result is not taken for a whole one. */
  breakOff(fault: PgnFault): void {
    this.enter('moves', fault.line);
    this.game.fault = fault;
  }

  end(): void {
    if (this.stage !== 'loose') this.nextGame();
    const { previous, game, skipped } = this;
    if (previous) {
      for (const comment of game.tokens) previous.add(comment);
      previous.fault ??= game.fault;
      this.noteSkipped(previous);
      this.emit(previous);
    } else if (skipped ?? game.tokens[0]) {
      const { text, line } = skipped ?? game.tokens[0];
      game.fault = new PgnFault(line, `there is no game here, only text: ${quoted(text)}`);
      this.emit(game);
    }
  }

  private enter(stage: Stage, line: number): void {
    if (this.stage === 'ended') this.nextGame();
    if (this.stage === 'loose') {
      if (this.previous) this.emit(this.previous);
      this.previous = undefined;
      this.game.line = line;
      this.noteSkipped(this.game);
    }
    this.stage = stage;
    this.isLineStart = this.isAfterBlank = false;
  }

  private nextGame(): void {
    this.previous = this.game;
    this.game = new RawGame(this.game.line);
    this.stage = 'loose';
    this.depth = this.lastNumber = 0;
    this.number = undefined;
  }

  private noteSkipped(game: RawGame): void {
    if (!this.skipped) return;
    const { text, line, lastLine } = this.skipped;
    const lines = lastLine > line ? `lines ${line} to ${lastLine}` : `line ${line}`;
    game.note(`the text on ${lines} is not PGN, and was skipped: ${quoted(text)}`);
    this.skipped = undefined;
  }
}
