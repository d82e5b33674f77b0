import type { CliCommand, Flag } from './command.ts';
import { COMMANDS, DEFAULT_COMMAND } from './table.ts';

export const COMMON_FLAGS = {
  help: { summary: 'Show this help' },
  version: { summary: 'Show the version' },
} as const;

function section(title: string, rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return [title, ...rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd())].join('\n');
}

function flagRow([name, flag]: [string, Flag]): [string, string] {
  return [
    `--${name} ${flag.value ?? ''}`.trim(),
    flag.choices ? `${flag.summary}: ${flag.choices.join(', ')}` : flag.summary,
  ];
}

async function otherCommands(): Promise<string> {
  const others = Object.entries(COMMANDS).filter(([name]) => name !== DEFAULT_COMMAND);
  const rows = others.map(async ([name, load]) => [name, (await load()).command.summary] as const);
  return section('Commands (each has its own --help)', await Promise.all(rows));
}

export async function helpText(name: string, command: CliCommand): Promise<string> {
  const isDefault = name === DEFAULT_COMMAND;
  const usage = ['Usage: chess-coach', isDefault ? '[COMMAND]' : name, command.operands, '[flags]'];
  const parts = [
    command.summary,
    usage.filter(Boolean).join(' '),
    section('Flags', Object.entries({ ...command.flags, ...COMMON_FLAGS }).map(flagRow)),
    isDefault && (await otherCommands()),
    ['Examples', ...command.examples].join('\n  '),
  ];
  return parts.filter(Boolean).join('\n\n');
}
