export type ColorDepth = 'none' | 'basic' | 'indexed' | 'true';

/** `console` is what the Linux console's font has: half blocks and square corners, but no chess pieces. */
export type Charset = 'ascii' | 'console' | 'unicode';

export interface Capabilities {
  readonly depth: ColorDepth;
  readonly charset: Charset;
  /** The Linux console has eight backgrounds, no alternate screen and no mouse reports. */
  readonly isConsole: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

const DEPTHS: readonly ColorDepth[] = ['none', 'basic', 'indexed', 'true'];

function termDepth({ TERM = '', COLORTERM = '', WT_SESSION }: Environment): ColorDepth {
  if (/^vt\d/.test(TERM)) return 'none';
  if (TERM.startsWith('linux')) return 'basic';
  if (/^(truecolor|24bit)$/.test(COLORTERM) || /direct|kitty|ghostty|alacritty|wezterm|foot/.test(TERM)) return 'true';
  if (WT_SESSION) return 'true';
  return TERM.includes('256') || TERM === '' ? 'indexed' : 'basic';
}

/** Chalk's own guess is no use here: it ignores `NO_COLOR`, and takes `CI` to mean a log file. */
function depthOf(env: Environment): ColorDepth {
  const { FORCE_COLOR: forced, NO_COLOR } = env;
  if (!forced) return NO_COLOR ? 'none' : termDepth(env);
  if (/^[0-3]$/.test(forced)) return DEPTHS[Number(forced)];
  if (forced === 'false') return 'none';
  return termDepth(env) === 'none' ? 'basic' : termDepth(env);
}

function isUtf8(env: Environment, platform: string): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale ? /utf-?8/i.test(locale) : platform === 'win32';
}

export function capabilitiesOf(env: Environment, platform: string, isAscii: boolean): Capabilities {
  const isConsole = env.TERM?.startsWith('linux') ?? false;
  const richest = isConsole ? 'console' : 'unicode';
  return { depth: depthOf(env), charset: isAscii || !isUtf8(env, platform) ? 'ascii' : richest, isConsole };
}
