import { PgnFault, quoted } from './fault.ts';
import { beyond, LIMITS } from './limits.ts';
import type { Tag } from './tags.ts';

export interface Token {
  readonly isComment: boolean;
  /** A comment's text, a bracket, or a word for `readWord`. */
  readonly text: string;
  readonly line: number;
  /** The move number written before a word of the main line. */
  readonly number?: number;
}

/** A game as written, its moves not yet played. */
export class RawGame {
  readonly tags = new Map<string, string>();
  readonly tagLines = new Map<string, number>();
  readonly tokens: Token[] = [];
  readonly notes: string[] = [];
  /** The result that ends the movetext, as `parseResult` spells it. */
  result: string | undefined;
  /** The number before the first move. */
  firstNumber: number | undefined;
  fault: PgnFault | undefined;
  /** In characters. */
  size = 0;

  constructor(public line: number) {}

  addTag({ name, value }: Tag, line: number): void {
    const first = this.tags.get(name);
    if (first === value) return;
    if (first !== undefined) {
      this.add({ isComment: true, text: `${name}: ${value}`.trim(), line });
      this.note(`the second ${quoted(name)} tag, on line ${line}, is kept as a comment`);
    } else if (this.tags.size === LIMITS.tags) {
      this.fault ??= new PgnFault(line, `the game has ${beyond(LIMITS.tags, 'tags')}`);
    } else if (this.fits(name.length + value.length, line)) {
      this.tags.set(name, value);
      this.tagLines.set(name, line);
    }
  }

  add(token: Token): void {
    if (this.fits(token.text.length, token.line) && !this.fault && this.tokens.push(token) > LIMITS.tokens) {
      this.fault = new PgnFault(token.line, `the game has ${beyond(LIMITS.tokens, 'moves and annotations')}`);
    }
  }

  note(text: string): void {
    if (!this.fault) this.notes.push(text);
  }

  private fits(characters: number, line: number): boolean {
    this.size += characters;
    if (this.size > LIMITS.game) this.fault ??= new PgnFault(line, `the game has ${beyond(LIMITS.game, 'characters')}`);
    return this.size <= LIMITS.game;
  }
}
