import meow from 'meow';
import { UsageError } from '../chess/errors.ts';
import type { Flag, Flags } from './command.ts';

export interface Arguments {
  readonly flags: Record<string, string | boolean | undefined>;
  readonly operands: string[];
}

const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Checked here, since meow would exit by itself, without naming the choices. */
function checkNames(argv: readonly string[], flags: Flags): void {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const seen = new Set<string>();
  for (const word of argv.slice(0, end).filter((text) => /^-[^\d]/.test(text))) {
    const written = word.split('=')[0];
    if (!written.startsWith('--') || !Object.hasOwn(flags, written.slice(2))) {
      const choices = Object.keys(flags).map((name) => `--${name}`);
      throw new UsageError(`unknown flag ${written}. The flags are ${choices.join(', ')}`);
    }
    if (seen.has(written)) throw new UsageError(`${written} is given twice`);
    seen.add(written);
  }
}

function checkValue(name: string, flag: Flag, value: string): string {
  const choices = flag.choices ? `one of ${flag.choices.join(', ')}` : flag.value;
  if (value === '') throw new UsageError(`--${name} needs a value: ${choices}`);
  if (flag.accepts?.(value) === false)
    throw new UsageError(`unknown --${name} "${value}". Common ones are ${flag.suggestions?.join(', ')}`);
  if (!flag.choices) return value;
  if (!flag.choices.includes(value.toLowerCase())) throw new UsageError(`--${name} is ${choices}, not "${value}"`);
  return value.toLowerCase();
}

/** meow takes a lone `-` for an operand, also where it is a flag's value. */
function withDashValues(argv: readonly string[], flags: Flags): string[] {
  const takesDash = (at: number): boolean =>
    argv[at + 1] === '-' && argv[at]?.startsWith('--') && flags[argv[at].slice(2)]?.value !== undefined;
  return argv.flatMap((word, at) => (takesDash(at) ? `${word}=-` : takesDash(at - 1) ? [] : word));
}

export function parseArguments(argv: readonly string[], flags: Flags): Arguments {
  checkNames(argv, flags);
  const entries = Object.entries(flags);
  const parsed = meow({
    importMeta: import.meta,
    argv: withDashValues(argv, flags),
    // meow names the process after it.
    pkg: { name: 'chess-coach' },
    autoHelp: false,
    autoVersion: false,
    flags: Object.fromEntries(
      entries.map(([name, flag]) => [camelCase(name), flag.value ? { type: 'string' } : { type: 'boolean' }]),
    ),
  });
  const values = entries.map(([name, flag]) => {
    const value = parsed.flags[camelCase(name)] as string | boolean | undefined;
    return [name, typeof value === 'string' ? checkValue(name, flag, value) : value];
  });
  return { flags: Object.fromEntries(values), operands: parsed.input };
}
