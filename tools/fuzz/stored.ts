import assert from 'node:assert';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openHome } from '../library/open-home.ts';
import { assertPlain, type Target } from './target.ts';

export const FIXTURE_HOME = 'test/fixtures/home-0.1.0';

/** The names and texts of the fixture's files. */
export const FIXTURE_FILES = readdirSync(FIXTURE_HOME, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.json'))
  .sort()
  .map((name) => ({ name, text: readFileSync(join(FIXTURE_HOME, name), 'utf8') }));

/** Opens the fixture with one file's text replaced. The text must survive, in place or set aside with a notice. */
export async function openWith(name: string, text: string): Promise<string[]> {
  const home = mkdtempSync(join(tmpdir(), 'chess-coach-'));
  try {
    cpSync(FIXTURE_HOME, home, { recursive: true });
    writeFileSync(join(home, name), text);
    const { notices } = await openHome(home, new Date(2030, 0, 1));
    const aside = join(home, 'damaged', name.replace(/[\\/]/g, '-'));
    const path = existsSync(aside) ? aside : join(home, name);
    assert(readFileSync(path).equals(Buffer.from(text)), 'the text was lost');
    assert(path !== aside || notices.some((notice) => notice.includes(aside)), 'it was set aside in silence');
    notices.forEach(assertPlain);
    return notices;
  } finally {
    rmSync(home, { recursive: true });
  }
}

/** The first line of an input picks the file. */
export const stored: Target = {
  samples: FIXTURE_FILES.map(({ text }, index) => `${index}\n${text}`),
  async read(input) {
    const { name } = FIXTURE_FILES[Number.parseInt(input, 10)] ?? FIXTURE_FILES[0];
    await openWith(name, input.slice(input.indexOf('\n') + 1));
  },
};
