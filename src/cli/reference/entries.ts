/** What help, the man page and shell completion all say of a command. */
import { type CliCommand, DEFAULT_COMMAND, type Entry, type Flag, type Flags } from '../command.ts';

export const PROGRAM = 'chess-coach';

export const COMMON_FLAGS = {
  help: { summary: 'Show this help', short: 'h' },
  version: { summary: 'Show the version' },
} as const;

export const allFlags = ({ flags }: CliCommand): Flags => ({ ...flags, ...COMMON_FLAGS });

export const flagUsage = (name: string, { value }: Flag): string => (value ? `--${name} ${value}` : `--${name}`);

export const flagSummary = ({ summary, choices }: Flag): string =>
  choices ? `${summary}: ${choices.join(', ')}` : summary;

export function usageOf({ name, operands }: Entry): string {
  return [PROGRAM, name === DEFAULT_COMMAND ? '[COMMAND]' : name, operands, '[flags]'].filter(Boolean).join(' ');
}
