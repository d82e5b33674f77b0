/** Input that could not be used. Its message names the cause, and is for a player to read: exit code 1. */
export class InputError extends Error {}

/** A wrong call of the program, such as an unknown flag or value: exit code 2. */
export class UsageError extends Error {}
