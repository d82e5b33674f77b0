/** The one thing that a connection may open: a session, with or without a pty. ssh2 refuses whatever has no listener. */
import type { ServerChannel, Session } from 'ssh2';
import type { RemoteTerminal } from './link.ts';

const DRAWING = /^(LANG|LC_ALL|LC_CTYPE|COLORTERM|NO_COLOR|FORCE_COLOR)$/;
const LONGEST_VALUE = 64;

/** Calls `onStart` when the client asks for a shell, or with `isCommand` when it asks to run something. */
export function serveSession(
  session: Session,
  onStart: (channel: ServerChannel, terminal: RemoteTerminal, isCommand: boolean) => void,
): void {
  // Windows' client sends no locale, and its terminal knows UTF-8.
  const terminal: RemoteTerminal = { env: { LANG: 'C.UTF-8' } };
  let hasStarted = false;
  // A client that has no window reports none.
  const sizeOf = ({ cols, rows }: { cols: number; rows: number }) => ({ width: cols || 80, height: rows || 24 });
  const start = (channel: ServerChannel | undefined, isCommand: boolean): void => {
    if (!channel) return;
    hasStarted = true;
    onStart(channel, terminal, isCommand);
  };
  session
    .on('env', (accept, _reject, { key, val }) => {
      if (DRAWING.test(key)) terminal.env[key] = val.slice(0, LONGEST_VALUE);
      accept?.();
    })
    .on('pty', (accept, _reject, info) => {
      if (hasStarted) return;
      terminal.env.TERM = String((info as { term?: string }).term).slice(0, LONGEST_VALUE);
      terminal.size = sizeOf(info);
      accept?.();
    })
    .on('window-change', (accept, _reject, info) => {
      terminal.size &&= sizeOf(info);
      terminal.onResize?.();
      accept?.();
    })
    .on('shell', (accept) => start(accept(), false))
    .on('exec', (accept) => start(accept(), true));
}
