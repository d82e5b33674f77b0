import { onTestFinished } from 'vitest';
import { PtyTerminal, type TerminalOptions } from '../../tools/screen/pty-terminal.ts';
import { PROGRAM, tempFolder } from './program.ts';

export { KEYS } from '../../tools/screen/keys.ts';

export type Options = TerminalOptions & { home?: string };

/** Any command in a pty, with a home of its own. It is ended when the test is. */
export function openTerminal(command: string[], { home = tempFolder(), ...options }: Options = {}) {
  const terminal = new PtyTerminal(command, { ...options, env: { CHESS_COACH_HOME: home, ...options.env } });
  onTestFinished(async () => {
    terminal.kill();
    await terminal.exited;
  });
  return terminal;
}

/** The built program, once its first frame is whole. */
export async function openScreen(args: string[], options: Options = {}) {
  const terminal = openTerminal([process.execPath, PROGRAM, ...args], options);
  await terminal.until('? help');
  return terminal;
}
