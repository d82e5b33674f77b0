export const DEFAULT_COMMAND = 'play';

export interface Flag {
  readonly summary: string;
  /** A letter that stands for it after one dash. */
  readonly short?: string;
  /** How its value is shown in help, such as `FEN`. A flag without one is a switch. */
  readonly value?: string;
  /** Its only values, in lower case. */
  readonly choices?: readonly string[];
  /** Values for a shell to complete, where others are allowed too. */
  readonly suggestions?: readonly string[];
  /** Whether a value is allowed, where there are too many to list. */
  readonly accepts?: (value: string) => boolean;
}

export type Flags = Readonly<Record<string, Flag>>;

/** Flags are named as they are typed, less the dashes in front. A name is one word. */
export type FlagValues<F extends Flags> = {
  readonly [Name in keyof F]: F[Name] extends { readonly value: string } ? string | undefined : boolean;
};

/** One entry of the command table, from which parsing, help, the man page and completion are all made. */
export interface CliCommand<F extends Flags = Flags> {
  readonly summary: string;
  /** What follows the command's name, flags aside, such as `FILE...`. Without it, nothing may. */
  readonly operands?: string;
  /** Operands for a shell to complete, besides the lower-case words of `operands`. */
  readonly suggestions?: readonly string[];
  readonly flags: F;
  /** Whole command lines. */
  readonly examples: readonly string[];
  /** Returns the exit code. May throw an `InputError` or a `UsageError`. */
  run(flags: FlagValues<F>, operands: readonly string[], loadEntries: LoadEntries): Promise<number>;
}

export interface Entry extends CliCommand {
  readonly name: string;
}

/** Loads the whole table, for the commands that describe it. */
export type LoadEntries = () => Promise<Entry[]>;

export const defineCommand = <const F extends Flags>(command: CliCommand<F>): CliCommand => command as CliCommand;
