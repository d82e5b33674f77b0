import { quoted } from './fault.ts';
import { beyond, LIMITS } from './limits.ts';
import type { Splitter } from './splitter.ts';
import { parseTag, startsTag } from './tags.ts';
import { isProse, parseResult, RESULT } from './words.ts';

/** Byte order marks turn up inside files that were joined, and old editors end a file with Ctrl-Z. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: see above
const SPACE = /[\s,\u200b-\u200f\x00\x1a]*/y;
const RESULT_HERE = new RegExp(RESULT, 'y');
const NUMBER = /(?:[1-9]\d*|0(?=\.))(?: ?[.…]+){0,4}/y;
const WORD =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: as in SPACE
  /\(e\.?p\.?\)|\$\d+|[^(][^\s,(){};[$*\u200b-\u200f\x00\x1a]*(?:(?<=[18])(?<![A-Z][-a-hx\d]{2,5})\([A-Z]\)[+#!?]*)?/y;
const COMMAND = /\[%[^\][]*\]/y;
const TAG_LINE = /^\s*\[\w+ +".*"\]\s*$/;
const MAX_TAG_LINES = 5;

/** A comment or tag that did not end on the line where it began. */
interface Unfinished {
  readonly line: number;
  readonly lines: string[];
  length: number;
}

function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** Cuts lines into tokens for a `Splitter`. */
export class Lexer {
  private line = 0;
  private comment: Unfinished | undefined;
  private tag: Unfinished | undefined;
  /** Where the first line that looks like a tag is among the open comment's, or 0. */
  private tagInComment = 0;

  constructor(private readonly games: Splitter) {}

  readLine(text: string): void {
    this.line++;
    if (text.length > LIMITS.line) {
      this.comment = this.tag = undefined;
      this.games.fault(this.line, `the line has ${beyond(LIMITS.line, 'bytes')}`);
    } else if (this.comment) this.continueComment(this.comment, text);
    else if (this.tag) this.continueTag(this.tag, text);
    else this.startLine(text);
  }

  end(): void {
    while (this.comment) this.abandonComment(this.comment, 'a comment opens with { and is never closed');
    if (this.tag) this.abandonTag(this.tag);
  }

  private startLine(text: string): void {
    const start = matchEnd(SPACE, text, 0);
    this.games.startLine(start === text.length);
    if (!text.startsWith('%')) this.scan(text, start);
  }

  private scan(text: string, start: number): void {
    let at = start;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      const next = code === 32 ? at + 1 : code > 44 && code < 127 ? at : matchEnd(SPACE, text, at);
      at = next > at ? next : this.readToken(text, at);
    }
  }

  /** Returns where the token ends, as do the methods below. */
  private readToken(text: string, at: number): number {
    const first = text[at];
    if (first === '{') return this.openComment(text, at + 1);
    if (first === ';') return this.readComment(text.slice(at + 1), this.line, text.length);
    if (first === '[' && startsTag(text.slice(at))) return this.readTag(text, at);
    if (this.games.allowsProse() && isProse(text.slice(at))) return this.readProse(text, at);
    const commandEnd = first === '[' ? matchEnd(COMMAND, text, at) : at;
    if (commandEnd > at) return this.readComment(text.slice(at, commandEnd), this.line, commandEnd);
    const figureEnd = first <= '9' || first === '½' ? this.readFigure(text, at) : at;
    if (figureEnd > at) return figureEnd;
    const end = first === ')' ? at + 1 : Math.max(at + 1, matchEnd(WORD, text, at));
    this.games.word(text.slice(at, end), this.line);
    return end;
  }

  /** A result or a move number, if there is one here. */
  private readFigure(text: string, at: number): number {
    // Most figures are move numbers, and no result starts with 2 to 9, or with 1 and a digit or a dot.
    const isNumber = text[at] === '1' ? '0123456789.'.includes(text[at + 1]) : text[at] > '1' && text[at] <= '9';
    const resultEnd = isNumber ? at : matchEnd(RESULT_HERE, text, at);
    if (resultEnd > at) {
      this.games.result(parseResult(text.slice(at, resultEnd)) as string, this.line);
      return resultEnd;
    }
    const end = matchEnd(NUMBER, text, at);
    if (end > at) this.games.moveNumber(text.slice(at, end));
    return end;
  }

  private readProse(text: string, at: number): number {
    const length = text.slice(at).search(/.\[\w+ +"/);
    const end = length < 0 ? text.length : at + length + 1;
    this.games.prose(text.slice(at, end).trim(), this.line);
    return end;
  }

  private readTag(text: string, at: number): number {
    const rest = text.slice(at);
    const tag = parseTag(rest);
    if (tag) this.games.tag(tag, this.line);
    else this.tag = { line: this.line, lines: [rest], length: rest.length };
    return tag ? at + tag.length : text.length;
  }

  private continueTag(open: Unfinished, text: string): void {
    if (/^\s*(\[|$)/.test(text) || open.lines.length === MAX_TAG_LINES || open.length > LIMITS.tag) {
      this.abandonTag(open);
      this.startLine(text);
      return;
    }
    open.lines.push(text.trim());
    open.length += text.length;
    const joined = open.lines.join(' ');
    const tag = parseTag(joined);
    if (!tag) return;
    this.tag = undefined;
    this.games.tag(tag, open.line);
    this.scan(joined, tag.length);
  }

  private abandonTag({ line, lines, length }: Unfinished): void {
    this.tag = undefined;
    const fault = length > LIMITS.tag ? `has ${beyond(LIMITS.tag, 'characters')}` : 'is not like [Name "value"]';
    this.games.badTag(line, `the tag ${quoted(lines[0])} ${fault}`);
  }

  private readComment(text: string, line: number, end: number): number {
    if (text.length > LIMITS.comment) this.games.fault(line, `a comment has ${beyond(LIMITS.comment, 'characters')}`);
    else this.games.comment(text.trim().replace(/\s\s+|[^\S ]/g, ' '), line);
    return end;
  }

  private openComment(text: string, start: number): number {
    const close = text.indexOf('}', start);
    if (close >= 0) return this.readComment(text.slice(start, close), this.line, close + 1);
    this.comment = { line: this.line, lines: [text.slice(start)], length: text.length - start };
    this.tagInComment = 0;
    return text.length;
  }

  private continueComment(open: Unfinished, text: string): void {
    const brace = text.search(this.tagInComment ? /[{}]/ : /}/);
    if (text[brace] === '}') {
      this.comment = undefined;
      this.scan(text, this.readComment([...open.lines, text.slice(0, brace)].join(' '), open.line, brace + 1));
      return;
    }
    if (!this.tagInComment && TAG_LINE.test(text.slice(0, LIMITS.tag))) this.tagInComment = open.lines.length;
    open.lines.push(text);
    open.length += text.length + 1;
    if (this.tagInComment && (brace >= 0 || open.length > LIMITS.comment)) {
      this.abandonComment(open, 'a comment opens with { and is never closed');
    } else if (open.length > LIMITS.comment) {
      this.abandonComment(open, `a comment has ${beyond(LIMITS.comment, 'characters')}`);
    }
  }

  /** A comment that was never closed has swallowed the games after it: they are read again, from their first tag. */
  private abandonComment({ line, lines }: Unfinished, cause: string): void {
    const swallowed = this.tagInComment ? lines.slice(this.tagInComment) : [];
    this.comment = undefined;
    this.games.fault(line, cause);
    this.line -= swallowed.length;
    for (const text of swallowed) this.readLine(text);
  }
}
