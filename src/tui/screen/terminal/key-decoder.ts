import type { Mouse, Pasted } from '../input/key.ts';
import { looksPasted, PASTE_START, Paste } from './paste.ts';

/** In milliseconds: how long an escape waits for the rest of its sequence. A slow link can part them. */
const ESCAPE_WAIT = 120;
/** And how long a paste that has stalled waits for its end mark. */
const PASTE_WAIT = 5000;

const ESC = '\u001b';
const CTRL_C = '\u0003';

/** One key's bytes, in a form that Ink reads rightly when they come alone. */
export interface Keystroke {
  readonly type: 'keystroke';
  readonly bytes: string;
}

export type Received = Keystroke | Mouse | Pasted;

/** Ink would join a bare escape to the next key, take Backspace for Delete, and not know the other forms of Enter. */
const FOR_INK: Readonly<Record<string, string>> = {
  [ESC]: `${ESC}[27u`,
  '\u007f': '\b',
  '\n': '\r',
  [`${ESC}OM`]: '\r',
  [`${ESC}\u007f`]: '\u0017',
};
const WITH_ALT = ['b', 'f', 'd', '\u007f'].map((key) => ESC + key);
/** The sequences, less their escape, of the keys that the screen has a use for. */
const USED = /^(?:\[(?:1;\d)?[A-DHF]|O[A-DHFM]|\[Z|\[[13-8](?:;\d)?~)$/;

// These follow an escape: an old mouse report, a function key of the Linux console, CSI, or SS3.
const SEQUENCE = /^(?:\[M[^\0]{3}|\[\[[A-E]|\[(?![M[])[0-?]{0,32}[ -/]?[@-~]|O[A-DFHMP-S])/;
const UNFINISHED = /^(?:\[M[^\0]{0,2}|\[\[|\[[0-?]{0,32}[ -/]?|O|)$/;
/** The rest of a sequence whose escape came so much earlier that it was taken for the key. */
const LATE_TAIL = /^(?:\[[A-D]|\[[\d<][\d;]*[~A-DMm])/;

const keystroke = (bytes: string): Received[] => [{ type: 'keystroke', bytes: FOR_INK[bytes] ?? bytes }];

function mouseAction(button: number, isRelease: boolean): Mouse['action'] | undefined {
  const unmodified = button & ~0b11100;
  if (unmodified === 64 || unmodified === 65) return unmodified === 64 ? 'wheel-up' : 'wheel-down';
  if (unmodified === 32) return 'drag';
  if (unmodified === 3 || (unmodified === 0 && isRelease)) return 'release';
  return unmodified === 0 ? 'press' : undefined;
}

function mouse([button, column, row]: readonly number[], isRelease: boolean): Received[] {
  const action = mouseAction(button, isRelease);
  return action && column > 0 && row > 0 ? [{ type: 'mouse', action, x: column - 1, y: row - 1 }] : [];
}

function keysOfSequence(sequence: string): Received[] {
  const final = sequence.slice(-1);
  if (sequence.startsWith('[<')) return mouse(sequence.slice(2, -1).split(';').map(Number), final === 'm');
  if (sequence.startsWith('[M')) {
    const report = [2, 3, 4].map((index) => sequence.charCodeAt(index) - 32);
    return mouse(report, false);
  }
  return USED.test(sequence) ? keystroke(ESC + sequence) : [];
}

/** Parts what a terminal sends into single keys, mouse reports and pastes, however it is cut into chunks. */
export class KeyDecoder {
  private pending = '';
  private previous = '';
  private paste: Paste | undefined;

  /** Milliseconds of silence after which to `flush`, where only time can tell that a key or a paste is whole. */
  get patience(): number | undefined {
    if (this.paste) return this.paste.awaitsMark ? PASTE_WAIT : ESCAPE_WAIT;
    return this.pending === ESC || this.pending === `${ESC}O` ? ESCAPE_WAIT : undefined;
  }

  decode(chunk: string): Received[] {
    if (!this.paste && this.pending === '' && !chunk.includes(PASTE_START) && looksPasted(chunk))
      this.paste = new Paste(false);
    if (this.paste) return this.readPaste(this.paste, chunk);
    // Within a longer chunk, the same two characters are Esc and the start of a move.
    if (this.pending === '' && WITH_ALT.includes(chunk)) return keystroke(chunk);
    const isLate = this.previous === ESC && this.pending === '' && LATE_TAIL.test(chunk);
    return this.read((isLate ? ESC : this.pending) + chunk, false);
  }

  /** Takes an undecided escape for the Esc key, and ends a paste. */
  flush(): Received[] {
    const { paste } = this;
    this.paste = undefined;
    if (paste) return paste.isInterrupted ? keystroke(CTRL_C) : [{ type: 'paste', text: paste.text }];
    return this.patience ? this.read(this.pending, true) : [];
  }

  private readPaste(paste: Paste, chunk: string): Received[] {
    const rest = paste.add(chunk);
    if (rest === undefined) return [];
    this.paste = undefined;
    return [{ type: 'paste', text: paste.text }, ...this.read(rest, false)];
  }

  private read(text: string, isFinal: boolean): Received[] {
    const keys: Received[] = [];
    let index = 0;
    while (index < text.length) {
      let token = String.fromCodePoint(text.codePointAt(index) ?? 0);
      if (token === ESC) {
        const rest = text.slice(index + 1, index + 40);
        if (!isFinal && UNFINISHED.test(rest)) break;
        token += SEQUENCE.exec(rest)?.[0] ?? '';
        if (token === PASTE_START) {
          [this.pending, this.previous, this.paste] = ['', token, new Paste(true)];
          return [...keys, ...this.readPaste(this.paste, text.slice(index + token.length))];
        }
        keys.push(...(token === ESC ? keystroke(ESC) : keysOfSequence(token.slice(1))));
      } else if (token !== '\n' || this.previous !== '\r') keys.push(...keystroke(token));
      this.previous = token;
      index += token.length;
    }
    this.pending = text.slice(index);
    return keys;
  }
}
