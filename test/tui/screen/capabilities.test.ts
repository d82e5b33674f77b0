import { expect, test } from 'vitest';
import { capabilitiesOf } from '../../../src/tui/screen/terminal/capabilities.ts';

test.each([
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', CI: 'true' }, 'true'],
  [{ TERM: 'tmux-256color' }, 'indexed'],
  [{ TERM: 'xterm' }, 'basic'],
  [{ TERM: 'linux', COLORTERM: 'truecolor' }, 'basic'],
  [{ TERM: 'vt100' }, 'none'],
  [{ TERM: 'xterm-256color', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'xterm-256color', NO_COLOR: '' }, 'indexed'],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '0' }, 'none'],
  [{ TERM: 'xterm', FORCE_COLOR: '3', NO_COLOR: '1' }, 'true'],
  [{ TERM: 'vt100', FORCE_COLOR: 'true' }, 'basic'],
])('%j has the colours %s', (env, depth) => {
  expect(capabilitiesOf(env, 'linux', false).depth).toBe(depth);
});

test.each([
  [{ LANG: 'de_DE.utf8' }, 'linux', 'unicode'],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'C' }, 'linux', 'ascii'],
  [{ LANG: 'fr_FR.ISO-8859-1' }, 'linux', 'ascii'],
  [{}, 'linux', 'ascii'],
  [{}, 'win32', 'unicode'],
  [{ LANG: 'C.UTF-8', TERM: 'linux' }, 'linux', 'console'],
])('%j on %s has the glyphs of %s', (env, platform, charset) => {
  expect(capabilitiesOf(env, platform, false).charset).toBe(charset);
  expect(capabilitiesOf(env, platform, true).charset).toBe('ascii');
});
