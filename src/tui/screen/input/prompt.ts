import { clamp } from '../geometry.ts';
import type { KeyName } from './key.ts';

/** The line being typed. */
export interface Prompt {
  /** Either side of the caret. */
  readonly before: string;
  readonly after: string;
  /** Lines sent earlier, the latest first, and which of them is shown: -1 for none. */
  readonly history: readonly string[];
  readonly recalled: number;
  /** What was typed before Tab began to go through its completions. */
  readonly stem?: string;
}

export const EMPTY_PROMPT: Prompt = { before: '', after: '', history: [], recalled: -1 };

/** In UTF-16 units. Room for any path or FEN. */
const LONGEST_LINE = 2000;
const LONGEST_HISTORY = 100;

export const textOf = ({ before, after }: Prompt): string => before + after;

export function withText({ history, recalled }: Prompt, before: string, after = ''): Prompt {
  return { before, after, history, recalled };
}

export const fits = (prompt: Prompt, text: string): boolean => textOf(prompt).length + text.length <= LONGEST_LINE;

export function inserted(prompt: Prompt, text: string): Prompt {
  return fits(prompt, text) ? withText(prompt, prompt.before + text, prompt.after) : prompt;
}

/** Empty again, with the line remembered. */
export function submitted(prompt: Prompt): Prompt {
  const text = textOf(prompt);
  const history = [text, ...prompt.history.filter((line) => line !== text)].slice(0, LONGEST_HISTORY);
  return { ...EMPTY_PROMPT, history };
}

type Edit = (prompt: Prompt) => Prompt;

const LAST = { character: /.$/su, word: /(?<!\S)\S*\s*$/, all: /^.*/s };
const FIRST = { character: /^./su, word: /^\s*\S*/, all: /^.*/s };

function backward(reach: keyof typeof LAST, isErasing: boolean): Edit {
  return (prompt) => {
    const passed = LAST[reach].exec(prompt.before)?.[0] ?? '';
    const before = prompt.before.slice(0, prompt.before.length - passed.length);
    return withText(prompt, before, isErasing ? prompt.after : passed + prompt.after);
  };
}

function forward(reach: keyof typeof FIRST, isErasing: boolean): Edit {
  return (prompt) => {
    const passed = FIRST[reach].exec(prompt.after)?.[0] ?? '';
    return withText(prompt, isErasing ? prompt.before : prompt.before + passed, prompt.after.slice(passed.length));
  };
}

function recall(step: number): Edit {
  return (prompt) => {
    const recalled = clamp(prompt.recalled + step, -1, prompt.history.length - 1);
    return recalled === prompt.recalled ? prompt : withText({ ...prompt, recalled }, prompt.history[recalled] ?? '');
  };
}

const EDITS: Readonly<Partial<Record<KeyName, Edit>>> = {
  left: backward('character', false),
  'ctrl-b': backward('character', false),
  right: forward('character', false),
  'ctrl-f': forward('character', false),
  'word-left': backward('word', false),
  'word-right': forward('word', false),
  home: backward('all', false),
  'ctrl-a': backward('all', false),
  end: forward('all', false),
  'ctrl-e': forward('all', false),
  backspace: backward('character', true),
  delete: forward('character', true),
  'ctrl-d': forward('character', true),
  'ctrl-w': backward('word', true),
  'word-delete': forward('word', true),
  'ctrl-u': backward('all', true),
  'ctrl-k': forward('all', true),
  'ctrl-p': recall(1),
  'ctrl-n': recall(-1),
};

/** Undefined for a key that does not edit. */
export const edited = (prompt: Prompt, key: KeyName): Prompt | undefined => EDITS[key]?.(prompt);
