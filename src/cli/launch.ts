import type { Opener } from '../app/activity.ts';
import { activityOf } from '../app/router.ts';
import { Runtime } from '../app/runtime.ts';
import { THEMES } from '../records/settings.ts';
import type { FlagValues } from './command.ts';
import { printNotices } from './output.ts';
import { LETTERS_FLAG } from './read-flags.ts';
import { ROUTES } from './routes.ts';
import { createServices, type ServiceOptions } from './services.ts';

/** The flags of every command that shows an activity. */
export const VIEW_FLAGS = {
  plain: { summary: 'Line mode: plain text, one move or command to a line' },
  ascii: { summary: 'Letters for pieces' },
  theme: { summary: 'Colours', value: 'NAME', choices: THEMES },
  ...LETTERS_FLAG,
} as const;

export type LaunchFlags = Partial<FlagValues<typeof VIEW_FLAGS>> & ServiceOptions;

export function isLineMode({ plain }: LaunchFlags): boolean {
  return plain === true || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

/** Runs an activity, on the screen or in line mode, until the player leaves. Returns the exit code. */
export async function launch(first: Opener, flags: LaunchFlags): Promise<number> {
  const { services, close } = createServices(flags, isLineMode(flags));
  // The last save may fail when there is no screen left to say so on.
  process.once('exit', () => printNotices(services.store));
  try {
    const activity = await activityOf(first, ROUTES, services);
    const runtime = new Runtime(
      services,
      ROUTES,
      flags.letters ? { letters: flags.letters } : {},
      isLineMode(flags) ? undefined : { to: 'home' },
    );
    if (isLineMode(flags)) {
      const { runOnStdio } = await import('../tui/line/stdio.ts');
      await runOnStdio(runtime, activity, services.isGuest);
    } else {
      const { runScreen } = await import('../tui/screen/run-screen.ts');
      runtime.open(activity);
      await runScreen(runtime, { ascii: flags.ascii, theme: flags.theme, isGuest: services.isGuest });
    }
    return 0;
  } finally {
    await close();
  }
}
