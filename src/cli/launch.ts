import type { AnyActivity, Opener } from '../app/activity.ts';
import { activityOf } from '../app/router.ts';
import { Runtime } from '../app/runtime.ts';
import type { Services } from '../app/services.ts';
import { type Settings, THEMES } from '../records/settings.ts';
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

/** Makes the runtime, and the activity to open it with. */
export type Preparation = (
  services: Services,
  forThisRun: Partial<Settings>,
) => Promise<{ runtime: Runtime; first: AnyActivity }>;

/** Runs an activity, on the screen or in line mode, until the player leaves. Returns the exit code. */
export function launch(opener: Opener, flags: LaunchFlags): Promise<number> {
  return launchWith(flags, async (services, forThisRun) => {
    const first = await activityOf(opener, ROUTES, services);
    return {
      first,
      runtime: new Runtime(services, ROUTES, forThisRun, isLineMode(flags) ? undefined : { to: 'home' }),
    };
  });
}

export async function launchWith(flags: LaunchFlags, prepare: Preparation): Promise<number> {
  const { services, close } = createServices(flags, isLineMode(flags));
  // The last save may fail when there is no screen left to say so on.
  process.once('exit', () => printNotices(services.store));
  try {
    const { runtime, first } = await prepare(services, flags.letters ? { letters: flags.letters } : {});
    if (isLineMode(flags)) {
      const { runOnStdio } = await import('../tui/line/stdio.ts');
      await runOnStdio(runtime, first, services.isGuest);
    } else {
      const { runScreen } = await import('../tui/screen/run-screen.ts');
      runtime.open(first);
      await runScreen(runtime, { ascii: flags.ascii, theme: flags.theme, isGuest: services.isGuest });
    }
    return 0;
  } finally {
    await close();
  }
}
