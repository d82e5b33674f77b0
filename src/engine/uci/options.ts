import { InputError } from '../../chess/errors.ts';
import { MAX_THREADS } from '../analyser.ts';
import { LEVEL_IDS, LEVELS } from '../levels/levels.ts';
import { RATINGS } from '../levels/strength.ts';

type Option =
  | { readonly type: 'spin'; readonly default: number; readonly min: number; readonly max: number }
  | { readonly type: 'check'; readonly default: boolean }
  | { readonly type: 'combo'; readonly default: string; readonly choices: readonly string[] };

const OPTIONS = {
  Hash: { type: 'spin', default: 16, min: 1, max: 1024 },
  Threads: { type: 'spin', default: 1, min: 1, max: MAX_THREADS },
  /** Has `bestmove` name the answer to ponder on. */
  Ponder: { type: 'check', default: false },
  MultiPV: { type: 'spin', default: 1, min: 1, max: 256 },
  OwnBook: { type: 'check', default: false },
  Level: { type: 'combo', default: 'Master', choices: LEVEL_IDS.map((id) => LEVELS[id].name) },
  /** Plays at `UCI_Elo`, whatever `Level` is. */
  UCI_LimitStrength: { type: 'check', default: false },
  UCI_Elo: { type: 'spin', default: 1500, min: RATINGS.least, max: RATINGS.most },
  /** 0 draws a new seed for each game. */
  Seed: { type: 'spin', default: 0, min: 0, max: 2 ** 31 - 1 },
  UCI_Chess960: { type: 'check', default: false },
  'Move Overhead': { type: 'spin', default: 30, min: 0, max: 5000 },
} satisfies Record<string, Option>;

export type Options = {
  [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name] extends { type: 'check' }
    ? boolean
    : (typeof OPTIONS)[Name]['default'];
};

const ENTRIES: [string, Option][] = Object.entries(OPTIONS);
const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const DEFAULT_OPTIONS = Object.fromEntries(ENTRIES.map(([name, option]) => [name, option.default])) as Options;

export function optionLines(): string[] {
  return ENTRIES.map(([name, option]) => {
    const start = `option name ${name} type ${option.type} default ${option.default}`;
    if (option.type === 'spin') return `${start} min ${option.min} max ${option.max}`;
    return option.type === 'combo' ? [start, ...option.choices].join(' var ') : start;
  });
}

function parseValue(name: string, option: Option, text: string): number | boolean | string {
  if (option.type === 'spin') {
    if (/^\d+$/.test(text) && Number(text) >= option.min && Number(text) <= option.max) return Number(text);
    throw new InputError(`${name} is a whole number from ${option.min} to ${option.max}, not "${text}"`);
  }
  const choices = option.type === 'check' ? ['true', 'false'] : option.choices;
  const choice = choices.find((candidate) => isSame(candidate, text));
  if (choice === undefined) throw new InputError(`${name} is one of ${choices.join(', ')}, not "${text}"`);
  return option.type === 'check' ? choice === 'true' : choice;
}

/** Reads the words after `setoption`. */
export function parseSetOption(words: readonly string[]): Partial<Options> {
  const valueAt = words.includes('value') ? words.indexOf('value') : words.length;
  const wanted = words.slice(1, valueAt).join(' ');
  const [name, option] = ENTRIES.find(([candidate]) => isSame(candidate, wanted)) ?? [];
  if (!name || !option)
    throw new InputError(`there is no option "${wanted}". The options are ${Object.keys(OPTIONS).join(', ')}`);
  return { [name]: parseValue(name, option, words.slice(valueAt + 1).join(' ')) };
}
