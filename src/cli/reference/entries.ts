/** The command table, loaded whole, as help, the man page and shell completion read it. */
import type { CliCommand, Flag, Flags } from '../command.ts';
import { COMMANDS, DEFAULT_COMMAND } from '../table.ts';

export const PROGRAM = 'chess-coach';

export const COMMON_FLAGS = {
  help: { summary: 'Show this help' },
  version: { summary: 'Show the version' },
} as const;

export interface Entry extends CliCommand {
  readonly name: string;
}

export function loadEntries(): Promise<Entry[]> {
  return Promise.all(Object.entries(COMMANDS).map(async ([name, load]) => ({ ...(await load()).command, name })));
}

export const allFlags = ({ flags }: CliCommand): Flags => ({ ...flags, ...COMMON_FLAGS });

export const flagUsage = (name: string, { value }: Flag): string => (value ? `--${name} ${value}` : `--${name}`);

export const flagSummary = ({ summary, choices }: Flag): string =>
  choices ? `${summary}: ${choices.join(', ')}` : summary;

export function usageOf({ name, operands }: Entry): string {
  return [PROGRAM, name === DEFAULT_COMMAND ? '[COMMAND]' : name, operands, '[flags]'].filter(Boolean).join(' ');
}
