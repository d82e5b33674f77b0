#!/usr/bin/env node
import { UsageError } from '../src/chess/errors.ts';
import { printable } from '../src/chess/text.ts';
import { parseArguments } from '../src/cli/arguments.ts';
import type { Flags, FlagValues } from '../src/cli/command.ts';
import { DEFAULT_COMMAND } from '../src/cli/command.ts';
import { allFlags } from '../src/cli/reference/entries.ts';
import { helpText } from '../src/cli/reference/help.ts';
import { COMMANDS, loadEntries } from '../src/cli/table.ts';
import { VERSION } from '../src/cli/version.ts';

async function main(words: readonly string[]): Promise<number> {
  const isNamed = words.length > 0 && !words[0].startsWith('-');
  const name = isNamed ? words[0] : DEFAULT_COMMAND;
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new UsageError(`unknown command "${name}". The commands are ${Object.keys(COMMANDS).join(', ')}`);
  }
  const { command } = await COMMANDS[name]();
  const { flags, operands } = parseArguments(words.slice(Number(isNamed)), allFlags(command));
  if (flags.help || flags.version) {
    console.log(flags.help ? await helpText({ ...command, name }, loadEntries) : VERSION);
    return 0;
  }
  if (operands.length > 0 && !command.operands) {
    throw new UsageError(`unexpected "${operands[0]}". A command comes first, and a value with spaces needs quotes`);
  }
  return command.run(flags as FlagValues<Flags>, operands, loadEntries);
}

function report(error: unknown): number {
  console.error(`chess-coach: ${printable(error instanceof Error ? error.message : String(error))}`);
  return error instanceof UsageError ? 2 : 1;
}

// A reader that has gone (`| head`) or a terminal that has hung up is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' || error.code === 'EIO' ? 0 : report(error));
});
// Only faults are written here, so the work is not whole.
process.stderr.on('error', () => process.exit(1));
// A file that may not grow is reported as any failed write is. conf and Ink would have this signal end the program.
process.on('SIGXFSZ', () => {});
process.on('uncaughtException', (error) => process.exit(report(error)));

main(process.argv.slice(2))
  .catch(report)
  .then((code) => {
    process.exitCode = code;
  });
