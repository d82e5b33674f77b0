import type { Arrow, Key, KeyName, Mouse } from '../input/key.ts';
import { looksPasted, PASTE_START, Paste } from './paste.ts';

/** In milliseconds: how long an escape waits for the rest of its sequence. A slow link can part them. */
const ESCAPE_WAIT = 120;
/** And how long a paste that has stalled waits for its end mark. */
const PASTE_WAIT = 5000;

const ESC = '\u001b';
const CONTROLS: Readonly<Record<string, KeyName>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\u007f': 'backspace',
};
const ARROWS: Readonly<Record<string, Arrow>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const FINALS: Readonly<Record<string, KeyName>> = { H: 'home', F: 'end', Z: 'shift-tab', M: 'enter' };
const NUMBERED: Readonly<Record<string, KeyName>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};
const WITH_ALT: ReadonlyMap<string, KeyName> = new Map([
  [`${ESC}b`, 'word-left'],
  [`${ESC}f`, 'word-right'],
  [`${ESC}d`, 'word-delete'],
  [`${ESC}\u007f`, 'ctrl-w'],
]);

// These follow an escape: an old mouse report, a function key of the Linux console, CSI, or SS3.
const SEQUENCE = /^(?:\[M[^\0]{3}|\[\[[A-E]|\[(?![M[])[0-?]{0,32}[ -/]?[@-~]|O[A-DFHMP-S])/;
const UNFINISHED = /^(?:\[M[^\0]{0,2}|\[\[|\[[0-?]{0,32}[ -/]?|O|)$/;
/** The rest of a sequence whose escape came so much earlier that it was taken for the key. */
const LATE_TAIL = /^(?:\[[A-D]|\[[\d<][\d;]*[~A-DMm])/;

const named = (name: KeyName | undefined): Key[] => (name ? [{ type: 'named', name }] : []);

function mouseAction(button: number, isRelease: boolean): Mouse['action'] | undefined {
  const unmodified = button & ~0b11100;
  if (unmodified === 64 || unmodified === 65) return unmodified === 64 ? 'wheel-up' : 'wheel-down';
  if (unmodified === 32) return 'drag';
  if (unmodified === 3 || (unmodified === 0 && isRelease)) return 'release';
  return unmodified === 0 ? 'press' : undefined;
}

function mouse([button, column, row]: readonly number[], isRelease: boolean): Key[] {
  const action = mouseAction(button, isRelease);
  return action && column > 0 && row > 0 ? [{ type: 'mouse', action, x: column - 1, y: row - 1 }] : [];
}

function arrow(direction: Arrow, modifier = '1'): KeyName {
  if (modifier === '1') return direction;
  return modifier !== '2' && (direction === 'left' || direction === 'right')
    ? `word-${direction}`
    : `shift-${direction}`;
}

function keysOfSequence(sequence: string): Key[] {
  const final = sequence.slice(-1);
  if (sequence.startsWith('[[')) return [];
  if (sequence.startsWith('[<')) return mouse(sequence.slice(2, -1).split(';').map(Number), final === 'm');
  if (sequence.startsWith('[M')) {
    const report = [2, 3, 4].map((index) => sequence.charCodeAt(index) - 32);
    return mouse(report, false);
  }
  const [number, modifier] = sequence.slice(1, -1).split(';');
  if (final === '~') return named(NUMBERED[number]);
  return named(final in ARROWS ? arrow(ARROWS[final], modifier) : FINALS[final]);
}

function keysOfCharacter(text: string): Key[] {
  if (text in CONTROLS) return named(CONTROLS[text]);
  if (text < ' ') return named(`ctrl-${String.fromCharCode(text.charCodeAt(0) + 96)}`);
  return text >= '\u0080' && text < '\u00a0' ? [] : [{ type: 'character', text }];
}

/** Turns what a terminal sends into keys, however it is cut into chunks. */
export class KeyDecoder {
  private pending = '';
  private previous = '';
  private paste: Paste | undefined;

  /** Milliseconds of silence after which to `flush`, where only time can tell that a key or a paste is whole. */
  get patience(): number | undefined {
    if (this.paste) return this.paste.awaitsMark ? PASTE_WAIT : ESCAPE_WAIT;
    return this.pending === ESC || this.pending === `${ESC}O` ? ESCAPE_WAIT : undefined;
  }

  decode(chunk: string): Key[] {
    if (!this.paste && this.pending === '' && !chunk.includes(PASTE_START) && looksPasted(chunk))
      this.paste = new Paste(false);
    if (this.paste) return this.readPaste(this.paste, chunk);
    // Within a longer chunk, the same two characters are Esc and the start of a move.
    if (this.pending === '' && WITH_ALT.has(chunk)) return named(WITH_ALT.get(chunk));
    const isLate = this.previous === ESC && this.pending === '' && LATE_TAIL.test(chunk);
    return this.read((isLate ? ESC : this.pending) + chunk, false);
  }

  /** Takes an undecided escape for the Esc key, and ends a paste. */
  flush(): Key[] {
    const { paste } = this;
    this.paste = undefined;
    if (paste) return paste.isInterrupted ? named('ctrl-c') : [{ type: 'paste', text: paste.text }];
    return this.patience ? this.read(this.pending, true) : [];
  }

  private readPaste(paste: Paste, chunk: string): Key[] {
    const rest = paste.add(chunk);
    if (rest === undefined) return [];
    this.paste = undefined;
    return [{ type: 'paste', text: paste.text }, ...this.read(rest, false)];
  }

  private read(text: string, isFinal: boolean): Key[] {
    const keys: Key[] = [];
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
        keys.push(...(token === ESC ? named('escape') : keysOfSequence(token.slice(1))));
      } else if (token !== '\n' || this.previous !== '\r') keys.push(...keysOfCharacter(token));
      this.previous = token;
      index += token.length;
    }
    this.pending = text.slice(index);
    return keys;
  }
}
