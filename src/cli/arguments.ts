import meow from 'meow';
import { UsageError } from '../chess/errors.ts';
import type { Flags } from './command.ts';

export interface Arguments {
  readonly flags: Record<string, unknown>;
  readonly operands: string[];
}

/** Spells two things as meow needs them: a choice in lower case, and the value `-` joined to its flag. */
function respelled(argv: readonly string[], flags: Flags): string[] {
  const words = [...argv];
  for (let at = 0; at < words.length && words[at] !== '--'; at++) {
    const flag = flags[/^--([^=]+)/.exec(words[at])?.[1] ?? ''];
    const takesNext = flag?.value && !words[at].includes('=') && /^(-$|[^-])/.test(words[at + 1] ?? '');
    if (takesNext && (flag.choices || words[at + 1] === '-')) words.splice(at, 2, `${words[at]}=${words[at + 1]}`);
    if (flag?.choices) words[at] = words[at].toLowerCase();
  }
  return words;
}

function parse(argv: string[], flags: Flags): Arguments {
  const declared = Object.entries(flags).map(([name, { value, choices, short }]) => [
    name,
    { type: value ? 'string' : 'boolean', ...(choices && { choices }), shortFlag: short },
  ]);
  const options = { pkg: { name: 'chess-coach' }, autoHelp: false, autoVersion: false };
  try {
    const parsed = meow({ ...options, importMeta: import.meta, argv, flags: Object.fromEntries(declared) });
    return { flags: parsed.flags, operands: parsed.input };
  } catch (error) {
    throw new UsageError((error as Error).message.split('\n')[0]);
  }
}

/** meow refuses a wrong choice and a value given twice. It would refuse an unknown flag without naming the known. */
export function parseArguments(argv: readonly string[], flags: Flags): Arguments {
  const parsed = parse(respelled(argv, flags), flags);
  for (const [name, given] of Object.entries(parsed.flags)) {
    if (!Object.hasOwn(flags, name)) {
      const typed = argv.find(
        (word) => word.replaceAll('-', '').toLowerCase().startsWith(name.toLowerCase()) && word[0] === '-',
      );
      throw new UsageError(
        `unknown flag ${typed?.split('=')[0] ?? name}. The flags are --${Object.keys(flags).join(', --')}`,
      );
    }
    const { value, accepts, suggestions } = flags[name];
    if (value && (typeof given !== 'string' || given === '')) throw new UsageError(`--${name} needs a value: ${value}`);
    if (accepts?.(String(given)) === false)
      throw new UsageError(`unknown --${name} "${given}". Common ones are ${suggestions?.join(', ')}`);
  }
  return parsed;
}
