/** The whole program, for one member, on one connection's streams. */
import { clubCommands } from '../../activities/club/commands.ts';
import type { AnyActivity, Opener } from '../../app/activity.ts';
import { refusal } from '../../app/effects.ts';
import type { Runtime } from '../../app/runtime.ts';
import { attend } from '../../board/venue/attend.ts';
import type { Visit } from '../../net/club/clubhouse.ts';
import { LIMITS } from '../../net/club/limits.ts';
import type { LineReader } from '../../net/ssh/line-reader.ts';
import type { Link } from '../../net/ssh/link.ts';
import type { Pacer } from '../../net/ssh/pacer.ts';
import { runLine } from '../../tui/line/run-line.ts';
import type { Size } from '../../tui/screen/geometry.ts';
import { openScreen } from '../../tui/screen/open-screen.tsx';
import { capabilitiesOf } from '../../tui/screen/terminal/capabilities.ts';
import type { Received } from '../../tui/screen/terminal/key-decoder.ts';
import { givingBack, takingOver } from '../../tui/screen/terminal/terminal.ts';
import { ROUTES } from '../routes.ts';
import { createServices, type Membership } from '../services.ts';

export interface Connection {
  readonly link: Link;
  readonly reader: LineReader;
  readonly pacer: Pacer;
}

async function inLines(runtime: Runtime, first: AnyActivity, { link, reader, pacer }: Connection): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    for (let line = await reader.next(); line !== undefined; line = await reader.next()) {
      await pacer.turn();
      yield line;
    }
  }
  const isInteractive = link.terminal.size !== undefined;
  await runLine(runtime, first, { lines: lines(), write: (text) => link.print(text), isInteractive });
}

async function onScreen(runtime: Runtime, first: AnyActivity, { link, pacer }: Connection): Promise<void> {
  const capabilities = capabilitiesOf(link.terminal.env, process.platform, false);
  const largest = LIMITS.window;
  const asked = (): Size => link.terminal.size as Size;
  const terminal = {
    input: link.input,
    capabilities,
    write: (text: string) => link.write(text),
    get size(): Size {
      return { width: Math.min(asked().width, largest.width), height: Math.min(asked().height, largest.height) };
    },
  };
  const queue = (work: () => void): void => {
    if (!pacer.queue(work)) link.end('Too many keys at once, so the club has closed this connection.');
  };
  const pace = (received: Received, handle: () => void): void => {
    const isTooLong = received.type === 'paste' && received.text.length > LIMITS.paste;
    queue(
      isTooLong ? () => runtime.hear([refusal(`The club takes a paste of up to ${LIMITS.paste} characters.`)]) : handle,
    );
  };

  runtime.open(first);
  if (runtime.hasQuit) return;
  if (asked().width > largest.width || asked().height > largest.height)
    runtime.hear([refusal(`The club draws at most ${largest.width}x${largest.height} of a window.`)]);
  link.write(takingOver(capabilities));
  link.restore = givingBack(capabilities, terminal.size);
  const screen = openScreen(runtime, terminal, { pace });
  let isRedrawDue = false;
  link.terminal.onResize = () => {
    if (isRedrawDue) return;
    isRedrawDue = true;
    queue(() => {
      isRedrawDue = false;
      screen.redraw();
    });
  };
  link.input.once('end', () => queue(() => runtime.quit()));
  await screen.closed.finally(() => {
    link.terminal.onResize = undefined;
    pacer.clear();
  });
}

/** Resolves when the member has left, or the connection has dropped. */
export async function runVisit(connection: Connection, visit: Visit, member: Membership): Promise<void> {
  const { link, reader } = connection;
  const { club, awaiting } = visit;
  const isLineMode = !link.terminal.size || link.terminal.env.TERM === 'dumb';
  // A member has a guest's services, which reach no file and no outside engine, with a store that lasts.
  const { services } = createServices({ guest: true }, isLineMode, member);
  const unfinished = awaiting ? undefined : member.store.games.unfinished();
  const opener: Opener = awaiting
    ? { to: 'match', venue: club, id: awaiting }
    : unfinished?.game.moves.length
      ? { to: 'play', resume: unfinished }
      : club.entrance;
  const { runtime, first } = await attend(club, services, { routes: ROUTES, commands: clubCommands(club), opener });
  void link.closed.then(() => runtime.quit());
  try {
    if (isLineMode) return await inLines(runtime, first, connection);
    reader.release();
    await onScreen(runtime, first, connection);
  } finally {
    runtime.quit();
  }
}
