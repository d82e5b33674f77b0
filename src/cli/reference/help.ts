import { DEFAULT_COMMAND, type Entry, type LoadEntries } from '../command.ts';
import { allFlags, flagSummary, flagUsage, usageOf } from './entries.ts';

function section(title: string, rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return [title, ...rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd())].join('\n');
}

async function otherCommands(loadEntries: LoadEntries): Promise<string> {
  const others = (await loadEntries()).filter(({ name }) => name !== DEFAULT_COMMAND);
  return section(
    'Commands (each has its own --help)',
    others.map(({ name, summary }) => [name, summary]),
  );
}

export async function helpText(entry: Entry, loadEntries: LoadEntries): Promise<string> {
  const parts = [
    entry.summary,
    `Usage: ${usageOf(entry)}`,
    section(
      'Flags',
      Object.entries(allFlags(entry)).map(([name, flag]) => [flagUsage(name, flag), flagSummary(flag)]),
    ),
    entry.name === DEFAULT_COMMAND && (await otherCommands(loadEntries)),
    ['Examples', ...entry.examples].join('\n  '),
  ];
  return parts.filter(Boolean).join('\n\n');
}
