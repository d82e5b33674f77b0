import type { Settings } from '../records/settings.ts';
import type { Step } from './activity.ts';
import { refusal } from './effects.ts';
import { type Command, GROUPS } from './view.ts';

export interface NamedCommand extends Command {
  readonly aliases?: readonly string[];
}

/** An entry of the table from which an activity's parser, help, menu and keys are all made. */
export interface CommandEntry<State, Result> extends NamedCommand {
  /** Whether it works now. Without this, it always does. */
  when?(state: State): boolean;
  /** Ends the sentence that refuses it at other times: "is for a game that is over". */
  readonly unless?: string;
  run(state: State, argument: string, now: number, settings: Settings): Result;
}

export type CommandTable<State, Result> = readonly CommandEntry<State, Result>[];

/** The commands that work now, for `View.commands`. */
export function offered<State, Result>(table: CommandTable<State, Result>, state: State): CommandTable<State, Result> {
  return table.filter((command) => command.when?.(state) ?? true);
}

export interface CommandGroup<C> {
  readonly title: string;
  readonly commands: readonly C[];
}

/** The groups that have any of these commands, in the order of `GROUPS`. */
export function grouped<C extends Command>(commands: readonly C[]): CommandGroup<C>[] {
  return Object.entries(GROUPS)
    .map(([id, title]) => ({ title, commands: commands.filter(({ group = 'here' }) => group === id) }))
    .filter((group) => group.commands.length > 0);
}

function argumentOf(command: NamedCommand, line: string): string | undefined {
  const lower = line.toLowerCase();
  const names = [command.name, ...(command.aliases ?? [])];
  // The name of a key is no word for its command: `home` goes home, and the Home key to the first move.
  const isKey = lower.length === 1 && lower === command.key?.toLowerCase();
  if (isKey || names.includes(lower)) return '';
  const name = command.argument && names.find((word) => lower.startsWith(`${word} `));
  return name ? line.slice(name.length + 1) : undefined;
}

/** The first command that `text` names, by its name, an alias or its key, in either case. */
export function findCommand<C extends NamedCommand>(
  commands: readonly C[],
  text: string,
): { command: C; argument: string } | undefined {
  const line = text.trim().replace(/\s+/g, ' ');
  for (const command of commands) {
    const argument = argumentOf(command, line);
    if (argument === undefined) continue;
    // The spaces in a file's name count.
    const isPath = argument !== '' && /^\[?FILE/.test(command.argument ?? '');
    return { command, argument: isPath ? text.trim().replace(/^\S+\s+/, '') : argument };
  }
  return undefined;
}

/** Undefined when `text` is not a command that works now. */
export function runCommand<State, Result>(
  table: CommandTable<State, Result>,
  state: State,
  text: string,
  now: number,
  settings: Settings,
): Result | undefined {
  const found = findCommand(offered(table, state), text);
  return found?.command.run(state, found.argument, now, settings);
}

/** As `runCommand`, but a command that does not work just now is refused as one, so that it is not taken for a move. */
export function runOrRefuse<State, Event>(
  table: CommandTable<State, Step<State, Event>>,
  state: State,
  text: string,
  now: number,
  settings: Settings,
): Step<State, Event> | undefined {
  const step = runCommand(table, state, text, now, settings);
  const idle = step ? undefined : findCommand(table, text)?.command;
  return idle ? { state, effects: [refusal(`\`${idle.name}\` ${idle.unless ?? 'does nothing just now'}.`)] } : step;
}
